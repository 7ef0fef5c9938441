"""What only a real terminal needs: a line that outlives Ctrl-Z, and a paste that can be dropped."""

import signal
import sys

_PASTE_PAUSE = 0.05  # seconds, since a long paste comes in pieces


class _Continued(Exception):
    """The program is back from Ctrl-Z. Its argument is the line as it stood."""


def typed_line(prompt: str) -> str:
    """After Ctrl-Z, the shell has written over the prompt, so the line is asked for again as it stood.

    A Python that is built on editline shows the prompt again, with an empty line.
    """
    try:
        import readline  # It gives input() line editing and history, but not every Python has it.
    except ImportError:
        return input(prompt)
    if sys.platform == "win32":
        return input(prompt)

    def ask_again(*_signal: object) -> None:
        raise _Continued(readline.get_line_buffer())

    so_far, usual = "", signal.signal(signal.SIGCONT, ask_again)
    readline.set_startup_hook(lambda: readline.insert_text(so_far))
    try:
        while True:
            try:
                return input(prompt)
            except _Continued as continued:
                so_far = continued.args[0]
                sys.stdout.write("\r")
    finally:
        signal.signal(signal.SIGCONT, usual)
        readline.set_startup_hook()


def drop_typed_ahead() -> None:
    """Each system has its own modules for this."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import select
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
        # A terminal that has hung up is always ready, and is no longer a terminal.
        while select.select([sys.stdin], [], [], _PASTE_PAUSE)[0] and sys.stdin.isatty():
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
