"""`maurice completion`: the script that gives a shell Tab completion of the commands and options."""

import click
from click.shell_completion import get_completion_class

from referee.cli.command import subcommand
from referee.locale import N_

# A new .zshrc has not started zsh's completion, which click's script counts on.
_START_ZSH = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }"


@subcommand(
    "completion",
    N_("Write the script that gives an installed maurice Tab completion. Load it from your shell's start-up file."),
    "completion bash >> ~/.bashrc",
    "completion zsh >> ~/.zshrc",
    "completion fish > ~/.config/fish/completions/maurice.fish",
)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the Tab completion script for a shell."""
    completion = get_completion_class(shell)
    assert completion
    script = completion(ctx.find_root().command, {}, "maurice", "_MAURICE_COMPLETE").source()
    if shell == "zsh":  # Its first line must stay first, for a file in $fpath.
        script = script.replace("\n", f"\n{_START_ZSH}\n", 1)
    click.echo(script)
