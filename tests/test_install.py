"""The wheel, away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pypdf
import pytest

from tests.web.hosts import get, serving

ROOT = Path(__file__).parent.parent


@pytest.mark.slow
def test_the_wheel_plays_prints_and_serves_from_any_folder(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("bloody_inn_maurice-*.whl")
    assert {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist() if "dist-info" not in name} == {
        "referee",
        "printkit",
        "webapp",
    }
    site = tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--target", site, wheel], check=True
    )

    def run(*command, input=""):
        environment = os.environ | {"PYTHONPATH": str(site), "PYTHONIOENCODING": "utf-8"}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, input=input, encoding="utf-8")

    homes = run(sys.executable, "-c", "import referee, printkit; print(referee.__file__, printkit.__file__, sep='\\n')")
    assert [Path(home).parent.parent for home in homes.splitlines()] == [site, site]
    maurice = site / "bin" / "maurice"
    assert "Maurice termine avec 194F" in run(maurice, "play", "--seed", "42", "--lang", "fr", input="\n" * 70)
    assert '"games": 1' in run(maurice, "simulate", "--games", "1", "--bot", "strong", "--workers", "1", "--json")
    (deck,) = run(maurice, "print", "deck", "--lang", "fr").splitlines()
    assert "Archevêque" in "".join(page.extract_text() for page in pypdf.PdfReader(tmp_path / deck).pages)
    with serving([maurice], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}) as server:
        assert "Nouvelle partie" in get(server.printed + "&lang=fr").text
        for path in ("scripts/page.js", "art/cameos/monk.svg", "fonts/bold.ttf", "cards/en/monk.webp"):
            assert get(f"{server.address}{path}?{server.key}").status == 200
    refused = subprocess.run(
        [maurice, "site"], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, capture_output=True, text=True
    )
    assert refused.returncode == 1
    assert "from a checkout" in refused.stderr
