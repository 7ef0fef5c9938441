"""The paper that is used when none is given, and the sizes that are known by name."""

from pathlib import Path

import pytest

from tests.printkit.reading import Pdf
from tests.web.visitor import Html
from webapp.app import App
from webapp.exchange import PythonRuntime, Request

SIZES = {"A4": (210, 297), "Letter": (215.9, 279.4), "230 × 330 mm": (230, 330)}


@pytest.mark.parametrize(
    ("settings", "options", "paper"),
    [
        ("LANG=en_US.UTF-8", "", "Letter"),
        ("LANG=fr_CA", "", "Letter"),
        ("LANG=fr_FR.UTF-8", "", "A4"),
        ("LANG=ca_ES@valencia", "", "A4"),
        ("LANG=C.UTF-8", "", "A4"),
        ("LANG=en_US.UTF-8 LC_PAPER=de_DE.UTF-8", "", "A4"),
        ("LC_PAPER=de_DE.UTF-8 LC_ALL=es_MX.UTF-8", "", "Letter"),
        ("LANG=en_US.UTF-8", "--paper a4", "A4"),
        ("LANG=en_US.UTF-8", "--lang fr", "Letter"),
        ("LANG=en_US.UTF-8", "--paper 230x330", "230 × 330 mm"),
    ],
)
def test_the_paper_is_the_region_s_unless_one_is_given_and_the_advice_names_it(
    maurice, monkeypatch, settings, options, paper
):
    for setting in settings.split():
        monkeypatch.setenv(*setting.split("="))
    result = maurice("print", "score", *options.split())
    (sheet,) = Pdf(Path("output/score.pdf"))
    assert (sheet.width, sheet.height) == pytest.approx(SIZES[paper], abs=0.01)
    assert paper in result.stderr


@pytest.mark.parametrize("page", ["print", "challenge"])
@pytest.mark.parametrize(("region", "paper"), [("en-US", "letter"), ("fr-CA", "letter"), ("ca", "a4"), ("", "a4")])
def test_the_page_s_forms_propose_the_browser_s_paper(page, region, paper):
    html = App(PythonRuntime(in_browser=False)).answer(Request(f"page={page}", region=region)).screen.html
    assert {tag["value"] for tag in Html(html).tags if tag.get("name") == "paper" and "checked" in tag} == {paper}


@pytest.mark.parametrize(
    ("option", "name", "size"),
    [
        ("--paper", "A5", "148x210"),
        ("--paper", "a6", "105x148"),
        ("--card-size", "Tarot", "70x120"),
        ("--card-size", "mini", "44x67"),
    ],
)
def test_a_size_is_known_by_its_name(printed, option, name, size):
    named, measured = (printed("deck", "--only", "duke", option, given).path.read_bytes() for given in (name, size))
    assert named == measured
