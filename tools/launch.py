"""What ./run, run.cmd and ./check do: keep .venv fresh, then work in it. Only the standard library is at hand."""

import os
import sys
import zlib

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
PACKAGES = ("referee", "printkit", "webapp")
VENV = os.path.join(ROOT, ".venv")
PROGRAMS = os.path.join(VENV, "Scripts" if os.name == "nt" else "bin")
PYTHON = os.path.join(PROGRAMS, "python.exe" if os.name == "nt" else "python")


def call(*command: str, **options: object) -> int:
    import subprocess

    return int(subprocess.call(command, **options))  # type: ignore[arg-type]


def install(requirement: str) -> None:
    # All of it on standard error, and deaf to standard input: both may be a script's pipes.
    print("Setting Maurice up, please wait. / Installation de Maurice, patientez.", file=sys.stderr)
    with open(os.devnull, "rb") as nothing:
        pipes = {"stdin": nothing, "stdout": sys.stderr, "cwd": ROOT}
        usable = os.path.exists(PYTHON) and call(PYTHON, "-c", "import pip", **pipes) == 0
        base = getattr(sys, "_base_executable", sys.executable)
        if not usable and call(base, "-m", "venv", "--clear", VENV, **pipes):
            sys.exit(f"Error: cannot create {VENV}. Check that the folder is writable; on Debian, add python3-venv.")
        if call(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", requirement, **pipes):
            sys.exit("Error: the libraries could not be installed. Check your connection, then try again.")
        point_at_the_checkout()
        call(PYTHON, "-m", "compileall", "-q", *PACKAGES, **pipes)  # as pip would, for a quick start


def point_at_the_checkout() -> None:
    """pip writes its path in UTF-8, and Python 3.11 reads it in Windows' code page. A relative one has no accents."""
    import glob

    for name in glob.glob("[Ll]ib/**/_*bloody_inn_maurice.pth", root_dir=VENV, recursive=True):
        path = os.path.join(VENV, name)
        with open(path, "w", encoding="utf-8") as file:
            file.write(os.path.relpath(ROOT, os.path.dirname(path)) + "\n")


def refresh(requirement: str, stamps: list[str]) -> None:
    """Install again when the project's needs have changed, or its folder has moved."""
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as project:
        mark = f"{zlib.crc32(project.read() + os.fsencode(ROOT)):08x}"
    paths = [os.path.join(VENV, f"{stamp}-{mark}") for stamp in stamps]
    if os.path.exists(PYTHON) and all(map(os.path.exists, paths)):
        return
    install(requirement)
    for name in os.listdir(VENV):
        if name.startswith(("run-", "check-")):
            os.remove(os.path.join(VENV, name))
    for path in paths:
        open(path, "w").close()


def what_to_type() -> str:
    """To start Maurice again from the current folder."""
    if os.path.samefile(os.curdir, ROOT):
        return r".\run" if os.name == "nt" else "./run"
    program = os.path.join(ROOT, "run")
    if all(sign.isalnum() or sign in f"_-.:{os.sep}" for sign in program):
        return program
    if os.name == "nt":  # PowerShell takes no quotes around a command's first word, and cmd needs them
        return f'{os.environ.get("MAURICE_PYTHON", "py")} "{os.path.abspath(__file__)}" run'
    import shlex

    return shlex.quote(program)


def run(arguments: list[str]) -> int:
    refresh(".", ["run"])
    # -P keeps a user's own files in the current folder from shadowing a library.
    command = [PYTHON, "-P", "-m", "referee", *arguments]
    os.environ["MAURICE_COMMAND"] = what_to_type()
    if os.name != "nt":
        os.execv(PYTHON, command)
    import signal

    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to answer.
    return call(*command)


def check(arguments: list[str]) -> int:
    refresh(".[dev]", ["run", "check"])
    steps = [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"]]
    commands = [
        [os.path.join(PROGRAMS, "lint-imports"), "--no-cache", "--no-logo"],
        *([PYTHON, "-m", *step] for step in steps),
    ]
    failed = [call(*command, cwd=ROOT) for command in commands]
    return int(any([*failed, test(arguments), check_scripts()]))


def test(arguments: list[str]) -> int:
    refresh(".[dev]", ["run", "check"])
    return call(PYTHON, "-m", "pytest", "-n", "auto", *arguments, cwd=ROOT)


def check_scripts() -> int:
    import shutil

    npm = shutil.which("npm")
    if npm and os.path.isdir(os.path.join(ROOT, "node_modules", "typescript")):
        return call(npm, "run", "--silent", "check", cwd=ROOT)
    print("Left out: the linter and the type checker for JavaScript. To get them, install Node and run: npm ci")
    return int(bool(os.environ.get("MAURICE_CHECK_ALL")))


if __name__ == "__main__":
    try:
        sys.exit({"run": run, "check": check, "test": test}[sys.argv[1]](sys.argv[2:]))
    except KeyboardInterrupt:
        sys.exit(130)
