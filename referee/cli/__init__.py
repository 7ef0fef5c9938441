"""The entry point of the `maurice` command."""

import gc
import os

from referee.cli.group import maurice
from referee.terminal.streams import prepare_streams


def main() -> None:
    """Run the `maurice` command on the process's arguments."""
    gc.set_threshold(50_000)  # Loading makes many objects and no garbage, so the usual collections only waste time.
    prepare_streams()
    name = os.environ.pop("MAURICE_COMMAND", "maurice")  # ./run sets it, so that advice can be pasted
    maurice.main(prog_name=name, complete_var="_MAURICE_COMPLETE", windows_expand_args=False)
