"""Maurice's own name in a command line."""

import click


def program() -> str:
    """What the user types to start Maurice."""
    context = click.get_current_context(silent=True)
    return (context and context.find_root().info_name) or "maurice"
