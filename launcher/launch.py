"""The launcher behind ./run, run.cmd and ./check, which keeps a virtual environment up to date and runs in it.

It can use only the standard library.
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
# This finds the checkout without pip's .pth file, which iCloud hides from Python.
START = "import sys; sys.path.append(sys.argv.pop(1)); from referee.cli import main; main()"
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
# These would send pip or Python to another place than our environment.
REDIRECTING_VARIABLES = ("PIP_PREFIX", "PIP_PYTHON", "PIP_ROOT", "PIP_TARGET", "PIP_USER", "PYTHONHOME", "PYTHONPATH")


def is_a_stamp(name: str) -> bool:
    """Return whether a file name is that of a stamp: the empty file that marks a finished installation."""
    kind, _dash, checksum = name.partition("-")
    return kind in ("run", "check") and len(checksum) == 8 and not checksum.strip("0123456789abcdef")


def choose_venv_folder() -> str:
    """Return the folder for Maurice's virtual environment: .venv, or .venv-maurice if .venv is someone else's."""
    usual, beside = (os.path.join(ROOT, name) for name in (".venv", ".venv-maurice"))
    for folder in (beside, usual) if os.path.exists(os.path.join(beside, LOCK)) else (usual, beside):
        if not os.path.lexists(folder):
            return folder
        names = os.listdir(folder) if os.path.isdir(folder) else [folder]
        if not names or LOCK in names or any(map(is_a_stamp, names)):
            return folder
    sys.exit(f"Error: Maurice did not make {folder}, and needs that name. Rename it, then try again.")


VENV = choose_venv_folder()
PYTHON = os.path.join(VENV, "Scripts", "python.exe") if os.name == "nt" else os.path.join(VENV, "bin", "python")


def call(*command: str, **options: object) -> int:
    """Run a command, and return its exit status."""
    return int(subprocess.call(command, **options))  # type: ignore[arg-type]


def ensure_installed(requirement: str, kinds: list[str]) -> None:
    """Install the project unless a stamp of each of these kinds shows that its dependencies have not changed.

    Of runs that overlap, one installs and the rest wait.
    """
    with open(os.path.join(ROOT, "pyproject.toml"), encoding="utf-8-sig") as project:
        checksum = f"{zlib.crc32(project.read().partition('[tool.')[0].strip().encode()):08x}"
    stamps = [os.path.join(VENV, f"{kind}-{checksum}") for kind in kinds]
    needed = [PYTHON, os.path.join(VENV, "pyvenv.cfg"), *stamps]
    if all(map(os.path.exists, needed)):
        return
    print("Setting Maurice up, please wait. / Installation de Maurice, patientez.", file=sys.stderr)
    try:
        os.makedirs(VENV, exist_ok=True)
        with open(os.path.join(VENV, LOCK), "ab") as lock:
            acquire_lock(lock.fileno())
            if not all(map(os.path.exists, needed)):
                install(requirement, checksum, lock.fileno())
                for stamp in stamps:
                    open(stamp, "w").close()
    except OSError as error:
        sys.exit(f"Error: cannot set up {VENV}: {error.strerror}. Move Maurice to a folder that you can write to.")


def acquire_lock(lock: int) -> None:
    """Block until this process holds the lock on an open file. The system releases it however the process ends."""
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


def install(requirement: str, checksum: str, lock: int) -> None:
    """Install the project with pip, first creating the virtual environment if it is missing or broken."""
    # The installers write only to standard error and read nothing, since standard input and output may be pipes.
    call_options: dict[str, object] = {"stdin": subprocess.DEVNULL, "stdout": sys.stderr, "cwd": ROOT}
    call_options["env"] = {
        name: value for name, value in os.environ.items() if name.upper() not in REDIRECTING_VARIABLES
    }
    if os.name != "nt":  # pip inherits the lock, so that other runs still wait if it outlives this one.
        call_options["pass_fds"] = [lock]
    probe = "import os, pip, sys; sys.exit(not os.path.samefile(sys.prefix, sys.argv[1]))"
    is_working = os.path.exists(PYTHON) and not call(
        PYTHON, "-c", probe, VENV, stderr=subprocess.DEVNULL, **call_options
    )
    for name in filter(is_a_stamp, os.listdir(VENV)):
        if not (is_working and name.endswith(checksum)):
            os.remove(os.path.join(VENV, name))
    if not is_working:
        base = getattr(sys, "_base_executable", sys.executable)
        base = os.path.realpath(base) if os.path.abspath(base).startswith(VENV) else base
        clear_environment()
        if call(base, "-m", "venv", VENV, **call_options):
            sys.exit(f"Error: cannot create {VENV}. Check that the folder is writable; on Debian, add python3-venv.")
    only_here = ("--require-virtualenv", "--no-user", "--target=", "--prefix", VENV)  # whatever pip's own settings say
    quietly = ("-q", "--disable-pip-version-check", "--no-warn-script-location")
    if call(PYTHON, "-m", "pip", "install", *only_here, *quietly, "--prefer-binary", "-e", requirement, **call_options):
        sys.exit("Error: the libraries could not be installed. Check your connection, then try again.")
    make_pth_relative()
    call(
        PYTHON, "-m", "compileall", "-q", "-x", "node_modules", *PACKAGES, **call_options
    )  # as pip would, for a quick start


def clear_environment() -> None:
    """Delete the venv's programs and libraries. `venv --clear` would also delete the lock and the user's files."""
    for name in ("bin", "Scripts", "lib", "Lib"):
        shutil.rmtree(os.path.join(VENV, name), ignore_errors=True)


def make_pth_relative() -> None:
    """Rewrite pip's .pth file with a relative path to the checkout.

    pip writes the path in UTF-8, and Python 3.11 reads it in Windows' code page. A relative path has no accents.
    """
    for name in glob.glob("[Ll]ib/**/_*bloody_inn_maurice.pth", root_dir=VENV, recursive=True):
        path = os.path.join(VENV, name)
        with open(path, "w", encoding="utf-8") as file:
            file.write(os.path.relpath(ROOT, os.path.dirname(path)) + "\n")


def restart_command() -> str:
    """Return the command that starts Maurice again from the current folder."""
    if os.path.samefile(os.curdir, ROOT):
        return r".\run" if os.name == "nt" else "./run"
    program = os.path.join(ROOT, "run")
    if all(character.isalnum() or character in f"_-.:{os.sep}" for character in program):
        return program
    if os.name == "nt":  # PowerShell takes no quotes around a command's first word, and cmd needs them
        return f'{os.environ.get("MAURICE_PYTHON", "py")} "{os.path.abspath(__file__)}" run'
    return shlex.quote(program)


def run(arguments: list[str]) -> int:
    """Run Maurice with these arguments, installing it first if need be."""
    ensure_installed(".", ["run"])
    # -P keeps a user's own files in the current folder from shadowing a library.
    command = [PYTHON, "-P", "-c", START, ROOT, *arguments]
    os.environ["MAURICE_COMMAND"] = restart_command()
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to answer.
    return call(*command)


def check(arguments: list[str]) -> int:
    """Run the linters, the type checks and the tests, and return 1 if any fails. The arguments go to pytest."""
    ensure_installed(".[dev]", ["run", "check"])
    steps = [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["mypy", "--platform", "win32"]]
    commands = [
        [PYTHON, "-c", LINT_IMPORTS, "--no-cache", "--no-logo"],
        *([PYTHON, "-m", *step] for step in steps),
    ]
    failed = [call(*command, cwd=ROOT) for command in commands]
    return int(any([*failed, test(arguments), check_javascript()]))


def test(arguments: list[str]) -> int:
    """Run pytest with these arguments, and return its exit status."""
    ensure_installed(".[dev]", ["run", "check"])
    return call(PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments, cwd=ROOT)


def check_javascript() -> int:
    """Run the checks of the JavaScript if their tools are installed, and return an exit status."""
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
