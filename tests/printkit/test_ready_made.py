"""The PDFs that are kept in output/."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import ImageChops

from tests.printkit.reading import Pdf
from tools.ready_made import OUTPUT, ready_made

ROOT = OUTPUT.parent
PLACES = [
    f"output/{edition}/{name}.pdf"
    for edition in ("fr-a4", "en-a4", "en-letter")
    for name in ("box-easy", "box-normal", "box-expert", "aid", "maurice-deck")
]


def test_they_say_and_show_what_a_new_print_does(tmp_path):
    """Their bytes need not be equal, since those depend on the release of each library."""
    made = dict(ready_made())
    assert [f"output/{place.as_posix()}" for place in made] == PLACES
    for place, data in made.items():
        if data == (OUTPUT / place).read_bytes():
            continue
        (tmp_path / "new.pdf").write_bytes(data)
        for new, kept in zip(Pdf(tmp_path / "new.pdf"), Pdf(OUTPUT / place), strict=True):
            assert kept.text() == new.text(), f"{place} is stale. Run: python -m tools.ready_made"
            change = ImageChops.difference(kept.picture(per_mm=1), new.picture(per_mm=1)).convert("L")
            assert change.getextrema()[1] < 40, f"{place} is stale. Run: python -m tools.ready_made"


@pytest.mark.parametrize("readme", ["README.md", "README.fr.md"])
def test_the_first_section_of_each_readme_links_them_all(readme):
    first_section = (ROOT / readme).read_text(encoding="utf-8").split("\n## ")[1]
    assert sorted(re.findall(r"\((output/[^)]+)\)", first_section)) == sorted(PLACES)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_git_keeps_them_and_ignores_a_user_s_own_prints(maurice):
    shutil.copy(ROOT / ".gitignore", ".")
    for place in map(Path, PLACES):
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / place, place)
    assert maurice("print", "box", "aid", "maurice-deck").exit_code == 0
    subprocess.run(["git", "init", "-q"], check=True)
    seen = subprocess.check_output(["git", "ls-files", "--others", "--exclude-standard", "output"], text=True)
    assert sorted(seen.split()) == sorted(PLACES)
