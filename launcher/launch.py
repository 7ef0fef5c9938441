"""What ./run, run.cmd and ./check do: keep our own environment fresh, then work in it.

Only the standard library is at hand.
"""

import errno
import glob
import os
import shlex
import shutil
import signal
import subprocess
import sys
import zlib

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
PACKAGES = ("referee", "printkit", "webapp")
LOCK = "maurice.lock"
# It finds the checkout without pip's .pth file, which iCloud hides from Python.
START = "import sys; sys.path.append(sys.argv.pop(1)); from referee.cli import main; main()"
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
# These would send pip or Python to another place than our environment.
DETOURS = ("PIP_PREFIX", "PIP_PYTHON", "PIP_ROOT", "PIP_TARGET", "PIP_USER", "PYTHONHOME", "PYTHONPATH")


def is_a_stamp(name: str) -> bool:
    kind, _dash, mark = name.partition("-")
    return kind in ("run", "check") and len(mark) == 8 and not mark.strip("0123456789abcdef")


def own_environment() -> str:
    """A .venv that the user or an editor made is theirs, so ours then goes beside it."""
    usual, beside = (os.path.join(ROOT, name) for name in (".venv", ".venv-maurice"))
    for folder in (beside, usual) if os.path.exists(os.path.join(beside, LOCK)) else (usual, beside):
        if not os.path.lexists(folder):
            return folder
        names = os.listdir(folder) if os.path.isdir(folder) else [folder]
        if not names or LOCK in names or any(map(is_a_stamp, names)):
            return folder
    sys.exit(f"Error: Maurice did not make {folder}, and needs that name. Rename it, then try again.")


VENV = own_environment()
PYTHON = os.path.join(VENV, "Scripts", "python.exe") if os.name == "nt" else os.path.join(VENV, "bin", "python")


def call(*command: str, **options: object) -> int:
    return int(subprocess.call(command, **options))  # type: ignore[arg-type]


def refresh(requirement: str, kinds: list[str]) -> None:
    """It installs again when the project's needs have changed. Of runs that overlap, one installs and the rest wait."""
    with open(os.path.join(ROOT, "pyproject.toml"), encoding="utf-8-sig") as project:
        mark = f"{zlib.crc32(project.read().partition('[tool.')[0].strip().encode()):08x}"
    stamps = [os.path.join(VENV, f"{kind}-{mark}") for kind in kinds]
    needed = [PYTHON, os.path.join(VENV, "pyvenv.cfg"), *stamps]
    if all(map(os.path.exists, needed)):
        return
    print("Setting Maurice up, please wait. / Installation de Maurice, patientez.", file=sys.stderr)
    try:
        os.makedirs(VENV, exist_ok=True)
        with open(os.path.join(VENV, LOCK), "ab") as lock:
            wait_for(lock.fileno())
            if not all(map(os.path.exists, needed)):
                install(requirement, mark, lock.fileno())
                for stamp in stamps:
                    open(stamp, "w").close()
    except OSError as error:
        sys.exit(f"Error: cannot set up {VENV}: {error.strerror}. Move Maurice to a folder that you can write to.")


def wait_for(lock: int) -> None:
    """The system lets go of a lock when its process ends, however it ends."""
    if sys.platform == "win32":
        import msvcrt

        while True:
            try:
                msvcrt.locking(lock, msvcrt.LK_LOCK, 1)
                break
            except OSError as error:
                if error.errno not in (errno.EDEADLOCK, 0):  # It gives up after ten seconds, and Wine names no cause.
                    raise
    else:
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX)


def install(requirement: str, mark: str, lock: int) -> None:
    # It all goes to standard error, and is deaf to standard input: both may be a script's pipes.
    how: dict[str, object] = {"stdin": subprocess.DEVNULL, "stdout": sys.stderr, "cwd": ROOT}
    how["env"] = {name: value for name, value in os.environ.items() if name.upper() not in DETOURS}
    if os.name != "nt":  # A pip that outlives us still holds the others back.
        how["pass_fds"] = [lock]
    is_ours = "import os, pip, sys; sys.exit(not os.path.samefile(sys.prefix, sys.argv[1]))"
    is_sound = os.path.exists(PYTHON) and not call(PYTHON, "-c", is_ours, VENV, stderr=subprocess.DEVNULL, **how)
    for name in filter(is_a_stamp, os.listdir(VENV)):
        if not (is_sound and name.endswith(mark)):
            os.remove(os.path.join(VENV, name))
    if not is_sound:
        base = getattr(sys, "_base_executable", sys.executable)
        base = os.path.realpath(base) if os.path.abspath(base).startswith(VENV) else base
        clear_environment()
        if call(base, "-m", "venv", VENV, **how):
            sys.exit(f"Error: cannot create {VENV}. Check that the folder is writable; on Debian, add python3-venv.")
    only_here = ("--require-virtualenv", "--no-user", "--target=", "--prefix", VENV)  # whatever pip's own settings say
    quietly = ("-q", "--disable-pip-version-check", "--no-warn-script-location")
    if call(PYTHON, "-m", "pip", "install", *only_here, *quietly, "--prefer-binary", "-e", requirement, **how):
        sys.exit("Error: the libraries could not be installed. Check your connection, then try again.")
    point_at_the_checkout()
    call(PYTHON, "-m", "compileall", "-q", "-x", "node_modules", *PACKAGES, **how)  # as pip would, for a quick start


def clear_environment() -> None:
    """`venv --clear` would also take the lock, and whatever the user has put there."""
    for name in ("bin", "Scripts", "lib", "Lib"):
        shutil.rmtree(os.path.join(VENV, name), ignore_errors=True)


def point_at_the_checkout() -> None:
    """pip writes its path in UTF-8, and Python 3.11 reads it in Windows' code page. A relative one has no accents."""
    for name in glob.glob("[Ll]ib/**/_*bloody_inn_maurice.pth", root_dir=VENV, recursive=True):
        path = os.path.join(VENV, name)
        with open(path, "w", encoding="utf-8") as file:
            file.write(os.path.relpath(ROOT, os.path.dirname(path)) + "\n")


def what_to_type() -> str:
    """Gives the command that starts Maurice again from the current folder."""
    if os.path.samefile(os.curdir, ROOT):
        return r".\run" if os.name == "nt" else "./run"
    program = os.path.join(ROOT, "run")
    if all(sign.isalnum() or sign in f"_-.:{os.sep}" for sign in program):
        return program
    if os.name == "nt":  # PowerShell takes no quotes around a command's first word, and cmd needs them
        return f'{os.environ.get("MAURICE_PYTHON", "py")} "{os.path.abspath(__file__)}" run'
    return shlex.quote(program)


def run(arguments: list[str]) -> int:
    refresh(".", ["run"])
    # -P keeps a user's own files in the current folder from shadowing a library.
    command = [PYTHON, "-P", "-c", START, ROOT, *arguments]
    os.environ["MAURICE_COMMAND"] = what_to_type()
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to answer.
    return call(*command)


def check(arguments: list[str]) -> int:
    refresh(".[dev]", ["run", "check"])
    steps = [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["mypy", "--platform", "win32"]]
    commands = [
        [PYTHON, "-c", LINT_IMPORTS, "--no-cache", "--no-logo"],
        *([PYTHON, "-m", *step] for step in steps),
    ]
    failed = [call(*command, cwd=ROOT) for command in commands]
    return int(any([*failed, test(arguments), check_scripts()]))


def test(arguments: list[str]) -> int:
    refresh(".[dev]", ["run", "check"])
    return call(PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments, cwd=ROOT)


def check_scripts() -> int:
    npm = shutil.which("npm")
    if npm and os.path.isdir(os.path.join(ROOT, "webapp", "node_modules", "typescript")):
        return call(npm, "run", "--silent", "check", cwd=os.path.join(ROOT, "webapp"))
    print("Left out: the checks of the JavaScript. To get them, install Node and run: npm ci --prefix webapp")
    return int(bool(os.environ.get("MAURICE_CHECK_ALL")))


if __name__ == "__main__":
    try:
        sys.exit({"run": run, "check": check, "test": test}[sys.argv[1]](sys.argv[2:]))
    except KeyboardInterrupt:
        sys.exit(130)
