"""Whatever a player meets before the end is the same when the cards that they have not seen are others."""

import re
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from printkit.components import deal_page
from printkit.formats import packs, sheet_documents
from referee.rules import game, real_game
from referee.rules.deals import deal
from referee.storage import save_file, save_format
from referee.storage.folders import data_folder
from tests.printkit.reading import Pdf
from tests.tables import lines
from tests.web.visitor import Html, Visitor


def other_deal(level, seed):
    """Return a seed's deal with every card after the first round's in another order."""
    dealt = deal(level, seed)
    (top, *rest), *others = dealt.piles
    piles = ((top, *reversed(rest)), *(pile[::-1] for pile in others))
    return dealt._replace(piles=piles, player=dealt.player[:4] + dealt.player[:3:-1])


class FrozenDatetime(datetime):
    @classmethod
    def now(cls):
        return datetime(2026, 1, 1)


@pytest.fixture
def twice(monkeypatch, maurice):
    """Return a function that runs `look` with the seed's deal and with another, and returns both results."""
    for module in (save_file, save_format):
        monkeypatch.setattr(module, "datetime", FrozenDatetime)
    monkeypatch.setattr(save_file.os, "urandom", bytes)

    def run(look):
        first = look()
        shutil.rmtree(data_folder())
        shutil.rmtree("output", ignore_errors=True)
        for module in (game, real_game, deal_page, packs, sheet_documents):
            monkeypatch.setattr(module, "deal", other_deal)
        return first, look()

    return run


@pytest.mark.parametrize("mode", ["dealt", "stacked", "full"])
def test_in_the_terminal(maurice, twice, mode):
    def look():
        answers = lines(
            *["1" if mode == "full" else ""] * 4, "board", "cards", "odds", "hint", "review", "save", "undo"
        )
        said = [maurice("play", "--seed", "42", *[f"--{mode}"] * (mode != "dealt"), input=answers).output]
        for call in ("show", "show --json", "replay", "review", "history", "history --json", "ranking", "resume"):
            said.append(maurice(*call.split(), input="").output)
        assert '"round": 1' in said[2]
        return (
            said,
            [path.read_bytes() for path in data_folder().glob("games/*")],
            maurice("resume", input="\n1\npass\n" * 9).output,
        )

    (*before, later), (*other_before, other_later) = twice(look)
    assert before == other_before
    assert later != other_later


@pytest.mark.parametrize("mode", ["dealt", "stacked", "full"])
def test_on_the_page(twice, mode):
    def look():
        visitor, seen = Visitor().start(f"seed=42&mode={mode}"), []
        while visitor.state[0] < 1:
            seen.append(visitor.screen)
            visitor.tap(visitor.default)
        seen.append(visitor.screen)
        looks = [tag["value"] for tag in visitor.page.tags if tag.get("name") == "look"]
        seen += [visitor.ask([*visitor.page.hidden, ("look", look)]).popup for look in looks]
        assert len(looks) > 1
        links = {link for html in seen[-len(looks) :] for link in Html(html).values("href")}
        pages = (f"page={name}&game=1" for name in ("home", "history", "entry", "review", "challenge"))
        return seen + [visitor.ask(query) for query in (*sorted(links), *pages, "export=1")]

    one, other = twice(look)
    assert one == other


@pytest.mark.parametrize("piece", ["setup", "box", "deals --count 2"])
def test_on_paper_only_the_codes_and_the_numbers_of_the_piles_differ(printed, twice, piece):
    def look():
        text = printed(*piece.split(), "--seed", "42").text()
        return text, re.sub(r"\b[A-Z]?\d\b|\s", "", text)

    (text, words), (other_text, other_words) = twice(look)
    assert text != other_text
    assert words == other_words


@pytest.mark.parametrize("options", ["", "--print-shop", "--format png --dpi 30", "--format tts --dpi 30"])
def test_no_bookmark_or_file_name_of_his_printed_deal_tells_its_order(maurice, twice, options):
    def look():
        result = maurice("print", "deck", "--only", "maurice", "--seed", "42", *options.split())
        bookmarks = [entry.title for path in Path("output").glob("*.pdf") for entry in Pdf(path).reader.outline]
        sheets = [path.read_bytes() for path in sorted(Path("output").glob("*-tts-*.png"))]
        return [path.read_bytes() for path in sorted(Path("output").iterdir())], result.output, bookmarks, sheets

    (files, *texts), (other_files, *other_texts) = twice(look)
    assert files != other_files
    assert texts == other_texts
