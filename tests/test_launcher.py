"""./run, around a tiny project that installs with no network."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.systems import unix_only

pytestmark = [pytest.mark.slow, unix_only]
ROOT = Path(__file__).parent.parent
PROJECT = {
    "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    "backend.py": """
import os, sys, zipfile

def build_editable(folder, *others, **named):
    with open("installs", "a") as log:
        print(sys.prefix, file=log)
    name = "bloody_inn_maurice-1"
    with zipfile.ZipFile(f"{folder}/{name}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("_bloody_inn_maurice.pth", os.getcwd())
        wheel.writestr(f"{name}.dist-info/METADATA", "Metadata-Version: 2.1\\nName: bloody-inn-maurice\\nVersion: 1")
        wheel.writestr(f"{name}.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr(f"{name}.dist-info/RECORD", "")
    return f"{name}-py3-none-any.whl"
""",
    "referee/cli.py": "import sys\ndef main():\n    print(sys.prefix, *sys.argv[1:])\n",
    "printkit/__init__.py": "",
    "webapp/__init__.py": "",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_REQUIRE_VIRTUALENV", "1")  # A failure must harm nothing.
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.delenv("PYTHONPATH")
    folder = tmp_path.resolve() / "l'auberge à Zoé"
    launcher = {name: (ROOT / name).read_text("utf-8") for name in ("run", "launcher/launch.py", "launcher/python.sh")}
    for name, text in (PROJECT | launcher).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def start(folder):
    return subprocess.Popen(["sh", folder / "run", "play"], cwd=folder.parent, stdout=subprocess.PIPE, text=True)


def run(folder):
    return start(folder).communicate()[0]


def installs(folder):
    return (folder / "installs").read_text().splitlines()


def test_of_first_runs_that_overlap_one_installs_and_all_start(folder):
    runs = []
    for pause in (0, 0.3, 1, 2, 0):
        runs.append(start(folder))
        time.sleep(pause)
    assert {each.communicate()[0] for each in runs} == {f"{folder / '.venv'} play\n"}
    assert installs(folder) == [str(folder / ".venv")]


def test_once_set_up_it_starts_with_no_install_when_moved_and_without_its_pth_file(folder):
    run(folder)
    moved = folder.rename(folder.with_name("moved"))
    (pth,) = moved.glob(".venv/lib/*/site-packages/*maurice.pth")
    pth.unlink()
    with (moved / "pyproject.toml").open("a") as project:
        project.write("[tool.ruff]\n")
    assert (run(moved), len(installs(moved))) == (f"{moved / '.venv'} play\n", 1)


def test_a_broken_environment_is_made_again_and_is_never_taken_for_the_users_python(folder):
    run(folder)
    (folder / ".venv" / "pyvenv.cfg").unlink()
    (folder / ".venv" / "notes.txt").write_text("mine")
    assert (run(folder), installs(folder)) == (f"{folder / '.venv'} play\n", [str(folder / ".venv")] * 2)
    assert (folder / ".venv" / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("setting", ["target", "prefix", "user"])
def test_neither_the_users_own_venv_nor_a_place_in_pips_settings_is_written_to(folder, monkeypatch, setting):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / ".venv"], check=True)
    elsewhere, before = folder / "elsewhere", sorted((folder / ".venv").rglob("*"))
    value = "true" if setting == "user" else str(elsewhere)
    (folder / "pip.conf").write_text(f"[install]\n{setting} = {value}\n", "utf-8")
    for name, text in {
        "PIP_CONFIG_FILE": folder / "pip.conf",
        f"PIP_{setting.upper()}": value,
        "PYTHONUSERBASE": elsewhere,
    }.items():
        monkeypatch.setenv(name, str(text))
    assert run(folder) == f"{folder / '.venv-maurice'} play\n"
    assert sorted((folder / ".venv").rglob("*")) == before
    assert not elsewhere.exists()
    assert len(list(folder.glob(".venv-maurice/lib/*/site-packages/*maurice.pth"))) == 1


@pytest.mark.parametrize("name", ["python3.15", "python3.40"])
def test_a_later_python_is_found_by_its_numbered_name_alone(folder, tmp_path, monkeypatch, name):
    (programs := tmp_path / "my programs").mkdir()
    for program, target in {name: sys.executable, "sh": shutil.which("sh"), "dirname": shutil.which("dirname")}.items():
        (programs / program).symlink_to(Path(target).resolve())
    monkeypatch.setenv("PATH", str(programs))
    assert run(folder).endswith(" play\n")
