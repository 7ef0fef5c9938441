"""What a player does on Windows, from run.cmd, and then the tests. tools/wine.sh runs it under Wine.

py tools\\windows_tour.py [STEP…]
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

ROOT = Path(__file__).absolute().parent.parent
RUN = f'"{ROOT / "run.cmd"}"'
Process = subprocess.Popen[bytes]


def start_command(line: str, folder: Path = ROOT) -> Process:
    """Start a command line as if it were typed in cmd."""
    pipe = subprocess.PIPE
    return subprocess.Popen(line, shell=True, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe)


def run_command(line: str, answers: bytes = b"", folder: Path = ROOT, status: int = 0) -> str:
    """Run a command line, check its exit status, and return its output, or its error if `status` is not 0."""
    process = start_command(line, folder)
    shown, error = process.communicate(answers, timeout=900)
    assert process.returncode == status, (line, process.returncode, error)
    assert b"Traceback" not in error, error
    return (error if status else shown).decode("cp1252", "replace")


def wait_for_prompt(process: Process) -> None:
    """Read a process's output until it shows a prompt."""
    assert process.stdout
    shown = b""
    while not shown.endswith(b"> "):
        shown += (more := process.stdout.read(1))
        assert more, shown


def journal(save: Path) -> list[str]:
    """Return the moves in a save."""
    return list(json.loads(save.read_bytes())["journal"])


def install(folder: Path) -> None:
    """Install by three first runs that overlap, as after three double clicks."""
    runs = [start_command(r".\run --version") for _run in range(3)]
    assert all(run.communicate(timeout=900)[0].startswith(b"maurice ") for run in runs)
    assert "--version" in run_command(r".\run --versoin", status=2)


def print_the_kit(folder: Path) -> None:
    files = json.loads(run_command(f'{RUN} print --lang fr --json --out "à imprimer"', folder=folder))["files"]
    assert len(files) > 8
    assert all((folder / file).read_bytes().startswith(b"%PDF") for file in files)
    run_command(f"{RUN} print score --format png", folder=folder)
    assert (folder / "output" / "score.png").read_bytes().startswith(b"\x89PNG")


def play_and_resume(folder: Path) -> None:
    """Play, then resume by pasting the command that was printed on leaving, away from the checkout."""
    shown = run_command(f'{RUN} play --seed 42 --brief --save "ma soirée.json"', b"\r\n" * 5, folder)
    assert "194F" in run_command(shown.splitlines()[-1].strip(), b"\r\n" * 16 + b"34\r\n", folder)
    assert "You win" in run_command(r".\run resume", b"17\r\n\r\n9\r\n\r\n")
    assert [path.name for path in folder.iterdir()] == ["ma soirée.json"]


def answer_in_each_code_page(folder: Path) -> None:
    for encoding in ("cp850", "cp1252", "utf-8-sig", "utf-16"):
        answers = "\r\nrègles cave\r\narrête\r\n\r\n\r\n".encode(encoding)
        shown = run_command(f"{RUN} play --brief --lang fr --save {encoding}.json", answers, folder)
        assert "La cave de Maurice" in shown, shown
        assert "Tour 2" not in shown, shown
        assert "Pour la reprendre" in shown, shown


def hold_the_save_open(folder: Path) -> None:
    """Check that a game is saved while another program has its file open, as an antivirus does."""
    player = start_command(f"{RUN} play --save game.json", folder)
    wait_for_prompt(player)
    assert player.stdin
    with open(folder / "game.json", "rb"):
        player.stdin.write(b"\n")
        player.stdin.flush()
        time.sleep(1)
    assert b"failed" not in player.communicate(timeout=60)[0]
    assert journal(folder / "game.json") == ["ready"]


def race_for_one_save(folder: Path) -> None:
    """Check that no move is lost when two processes play the same save."""
    run_command(f"{RUN} play --brief --save game.json", b"\n", folder)
    players = [start_command(f'set "MAURICE_HOME={folder / home}" && {RUN} resume game.json', folder) for home in "ab"]
    for player in players:
        wait_for_prompt(player)
    for player in players:
        assert player.stdin
        player.stdin.write(b"bury\n" * 30)
        player.stdin.flush()
    played = sum(player.communicate(timeout=120)[0].count(b"Buried: ") for player in players)
    assert journal(folder / "game.json").count("bury") == played >= 30
    assert sorted(path.name for path in folder.iterdir()) == ["a", "b", "game.json"]


def write_csv(folder: Path) -> None:
    run_command(f"{RUN} play --seed été", folder=folder)
    for command in ("history", "simulate --games 4 --bot quick --workers 2 --seed été"):
        run_command(f"{RUN} {command} --csv > table.csv", folder=folder)
        text = (folder / "table.csv").read_text("utf-8")
        assert text.startswith("\ufeff")
        assert [row["seed"] for row in csv.DictReader(text[1:].splitlines())][-1] == "été"


def close_a_pipe(folder: Path) -> None:
    """Check that a command ends quietly when its output is closed."""
    deck = start_command(r".\run deck --json --count 9999")
    assert deck.stdout
    assert deck.stderr
    deck.stdout.readline()
    deck.stdout.close()
    assert deck.stderr.read() == b""


def save_to_a_device(folder: Path) -> None:
    """Check that the names which Windows reserves or forbids are refused for a save."""
    for name in ("NUL", "con.json", "a:b:c", "what?.json"):
        assert "Cannot save" in run_command(f"{RUN} play --save {name}", folder=folder, status=1)
    assert "NUL" in run_command(f"{RUN} resume NUL", status=1)
    assert not list(folder.iterdir())


def serve_the_page(folder: Path) -> None:
    """Serve the page from the file that a player double-clicks, and fetch its parts."""
    opener = f'"{ROOT / "Open-Maurice.cmd"}" --no-browser'
    server = start_command(f"{opener} --port 0", folder)
    assert server.stdout
    try:
        address = server.stdout.readline().decode().strip()
        fetch = build_opener(ProxyHandler({}), HTTPCookieProcessor()).open
        assert "Nouvelle partie" in fetch(f"{address}&page=home&lang=fr", timeout=60).read().decode()
        for path, kind in (
            ("scripts/page.js", "javascript"),
            ("art/cameos/monk.svg", "svg"),
            ("fonts/bold.ttf", "font"),
        ):
            assert kind in fetch(urljoin(address, path), timeout=60).headers["Content-Type"]
        port = urlsplit(address).port
        assert "another program uses it" in run_command(f"{opener} --port {port}", b"\r\n", status=1)
    finally:
        stop(server)


def stop(process: Process) -> None:
    """Stop a process, and the Python that it started."""
    subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)], capture_output=True, check=False)


def run_the_tests(folder: Path) -> None:
    """Run the tests. Those that need a Unix terminal or a browser say that they are left out."""
    subprocess.run([sys.executable, ROOT / "launcher" / "launch.py", "test", "-q"], check=True)


STEPS: tuple[Callable[[Path], None], ...] = (
    install,
    print_the_kit,
    play_and_resume,
    answer_in_each_code_page,
    hold_the_save_open,
    race_for_one_save,
    write_csv,
    close_a_pipe,
    save_to_a_device,
    serve_the_page,
    run_the_tests,
)


def main(wanted: list[str]) -> int:
    if unknown := set(wanted) - {step.__name__ for step in STEPS}:
        sys.exit(f"There is no step {unknown.pop()}. Choose among: {', '.join(step.__name__ for step in STEPS)}.")
    failures = 0
    for step in (step for step in STEPS if not wanted or step.__name__ in wanted):
        with tempfile.TemporaryDirectory(" Mes données", ignore_cleanup_errors=True) as name:
            os.environ["MAURICE_HOME"] = str(Path(name, "maurice"))
            Path(name, "soirée").mkdir()
            try:
                step(Path(name, "soirée"))
                print(f"passed: {step.__name__}", flush=True)
            except (AssertionError, OSError, ValueError, subprocess.SubprocessError):
                failures += 1
                print(
                    f"FAILED: {step.__name__}\n{traceback.format_exc()}".encode("ascii", "replace").decode(), flush=True
                )
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
