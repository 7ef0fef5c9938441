"""The program's own name, for the command lines that it suggests."""

import click


def program() -> str:
    """Return what the user types to start Maurice, such as `maurice` or `./run`."""
    context = click.get_current_context(silent=True)
    return (context and context.find_root().info_name) or "maurice"
