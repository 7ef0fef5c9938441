"""Seeds, names and the log, on the page."""

import json
import re
from io import BytesIO
from pathlib import Path

import pypdf
import pytest

from referee.rules import LEVELS, deal
from referee.storage.folders import games_folder
from tests.pack import dealt_into_piles, engine_layout, gathered, laid_out, names_of, sorted_by
from tests.web.visitor import Visitor
from webapp.exchange import Upload


def recorded(visitor, player, money, seed="club-1"):
    visitor.start(f"mode=recorded&form=1&difficulty=normal&maurice=200F&seed={seed}&who=me&player={player}")
    return visitor.tap(f"track {money % 10}", f"checks {money // 10}", "annexes", "buried 9", "unburied 0")


def shared(visitor):
    return visitor.shared[-1].partition("?")[2]


@pytest.mark.parametrize("level", LEVELS)
def test_the_pictures_make_the_seeds_table_and_a_new_visit_keeps_the_place(level):
    visitor = Visitor().start(f"seed=42&difficulty={level}&mode=stacked&brief=1").tap("stack")
    tiles = re.findall(r"F</b>(?:<img[^>]*>)?<div>([\w ]+?)(?: <i>×(\d)</i>)?</div>", visitor.screen.html)
    pack = sorted_by((name, int(copies or 1)) for name, copies in tiles)
    for _pass in range(2):
        numbers = []
        for _row in range(7):
            visitor.tap("ready")
            (visitor := Visitor()).ask("")
            numbers += map(int, re.findall(r"<b>(\d)</b>", visitor.screen.html))
        counts = map(int, re.findall(r"<b>× (\d+)", visitor.tap("ready").screen.html))
        piles = dealt_into_piles(pack, numbers, counts, visitor.page.text)
        pack = gathered(piles)
    assert laid_out(piles, visitor.page.text) == engine_layout(LEVELS[level], "42")
    assert names_of(deal(LEVELS[level], "42").order)[1] in visitor.tap("ready").page.text
    assert "take a set-aside" not in visitor.tap("stab 1").look("guest 2").text + visitor.page.text


def test_a_followed_card_is_tapped_by_name_and_its_link_gives_the_same_maurice():
    ours = Visitor().start("mode=follow&brief=1").until("card")
    names = ours.look("names")
    assert re.search(r'data-choice="card P18"[^>]*>Brigadier Chief', ours.response.popup)
    assert len(names.values("data-choice")) == 28
    ours.tap("card 26", "card 8", "card 12", "card 18", "card 8", "lose police")
    theirs = Visitor().start(shared(ours)).until("end", 4)
    assert theirs.page.values("data-maurice") == ["26"]
    assert "as far as round 4" in ours.page.text


def test_a_game_is_recorded_and_offers_bg_stats_and_a_stacked_link():
    visitor = recorded(Visitor(), "Ann", 215)
    assert "215F to Maurice's 200F" in visitor.page.text
    assert shared(visitor) == "begin=1&seed=club-1&difficulty=normal&mode=stacked&end=1"
    assert any(link.startswith("https://app.bgstatsapp.com/") for link in visitor.page.values("href"))
    assert "whole number" in visitor.ask("mode=recorded&maurice=&start=1", changes_state=True).notice


def test_a_game_is_forgotten_restored_and_abandoned_and_the_terminal_agrees(maurice):
    def history():
        document = json.loads(maurice("history", "--json").stdout)
        return [level["played"] for level in document["levels"]], [game["abandoned"] for game in document["games"]]

    visitor = recorded(Visitor(), "", 215).start("seed=open")
    for game, change, after in (
        ("club-1", "forget", ([], [False])),
        (1, "restore", ([1], [False] * 2)),
        (2, "abandon", ([1], [False, True])),
    ):
        visitor.ask(f"page=entry&game={game}")
        visitor.ask(
            [(change, next(tag["value"] for tag in visitor.page.tags if tag.get("name") == change))], changes_state=True
        )
        assert history() == after
    assert "Resume" not in visitor.ask("").screen.html
    assert visitor.ask("game=open").screen.resumable


def test_imported_games_are_ranked_as_in_the_terminal_and_stay_out_of_my_records(maurice, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setenv("MAURICE_HOME", str(tmp_path))
        sent = recorded(Visitor(), "<i>Bob", 230).ask("export=all").file
    visitor = recorded(Visitor(), "Ann", 100)
    visitor.ask("import=challenge", changes_state=True, uploads=[Upload(sent.name, sent.data)])
    assert "1<i>Bob100%" in visitor.press("answer").page.text
    assert json.loads(visitor.ask("page=challenge&get=json").file.data) == json.loads(
        maurice("ranking", games_folder(), "--json").stdout
    )
    assert visitor.ask("page=challenge&get=csv").file.data.decode("utf-8-sig") == maurice("ranking", "--csv").stdout
    assert "nothing to rank" in visitor.ask("page=challenge&only=other").screen.html
    visitor.ask("page=history")
    assert "Records: AnnNormalplayed1wins0" in visitor.page.text
    visitor.ask("me=1&change=handover&who=me&player=<i>bob", changes_state=True)
    assert "Records: <i>bobNormalplayed1wins1" in visitor.page.text


def test_the_booklet_is_the_terminals(maurice):
    visitor = Visitor()
    visitor.ask("page=print&piece=deals&paper=a4&seed=club&count=2&site=a.fr&difficulty=easy&make=1")
    file = visitor.ask([*visitor.page.hidden, ("get", "0")]).file
    maurice("print", "deals", "--seed", "club", "--count", 2, "--site", "a.fr", "-d", "easy", "--out", ".")
    assert (file.data, len(pypdf.PdfReader(BytesIO(file.data)).pages)) == (Path(file.name).read_bytes(), 6)
    assert "1 to 100" in visitor.ask("page=print&piece=deals&paper=a4&count=0&make=1").notice


def test_the_story_has_its_totals_and_starts_at_a_round():
    story = Visitor().start("seed=42").until("end", 6).look("story 5").text
    assert re.findall(r"Round (\d) of|So far: Maurice (\d+)F", story) == [("5", ""), ("", "0"), ("6", ""), ("", "26")]


def test_a_stacked_link_offers_the_same_maurice_with_no_stacking():
    visitor = Visitor()
    visitor.ask("seed=42&difficulty=easy&mode=stacked")
    (button,) = (tag for tag in visitor.page.tags if "data-sends" in tag and tag["name"] == "mode")
    visitor.ask([*visitor.page.hidden, ("mode", button["value"])])
    assert visitor.screen.address == "?begin=1&seed=42&difficulty=easy&mode=dealt&end=1"


@pytest.mark.parametrize(("seed", "number"), [("Winter cup", "2"), ("winter cup-2", ""), ("winter cup-2", "2")])
def test_a_challenges_deal_is_opened_at_its_level(seed, number):
    visitor = Visitor().at([("seed", seed), ("deal-number", number), ("form", "1"), ("difficulty", "easy")])
    assert visitor.screen.address == "?begin=1&seed=winter%20cup-2&difficulty=easy&mode=dealt&end=1"


@pytest.mark.parametrize(
    ("fields", "missing"),
    [
        ("seed=winter cup&deal-number=&difficulty=easy", "number of the deal"),
        ("seed=winter cup&deal-number=two&difficulty=easy", "number of the deal"),
        ("seed=winter cup-2&deal-number=", "challenge's level"),
        ("seed=&deal-number=1&difficulty=easy", "challenge's seed"),
    ],
)
def test_a_challenges_form_guesses_nothing(fields, missing):
    visitor = Visitor().at("page=challenge")
    assert "deal-number" in visitor.page.values("name")
    response = visitor.ask(f"form=1&{fields}")
    assert missing in response.notice
    assert response.screen is None
