"""Whole games by touch at a phone's size, through both ways in, against the same games typed in the terminal."""

import json
from pathlib import Path

import pytest

from referee.history import load_history
from referee.lab import QuickBot
from referee.rules import LEVELS, Bribe, Build, Bury, Kill, deal
from referee.table.cards import place_of, price_move
from referee.table.full_game import paid_with
from tests.table.finger import outcomes
from tests.tables import lines, table

pytestmark = pytest.mark.slow

ORDER = [str(card.guest) for card in deal(LEVELS["normal"], "42").order]
COUNT = ["37", "19", "park", "5", "8", "0"]


class Watched:
    """A tab that checks, after each tap, that the round fits the screen and that the main button has not moved."""

    def __init__(self, tab):
        self.tab, self.places = tab, set()

    def __getattr__(self, name):
        def checked(*arguments):
            getattr(self.tab, name)(*arguments)
            assert self.tab.misfits() == []
            assert not self.tab.scrolls() or self.tab.page.locator(".panel, .outcome").count()
            self.places.add(tuple(self.tab.page.locator(".dock").bounding_box().values()))
            assert len(self.places) == 1
            return self

        return checked


@pytest.fixture
def language(request):
    """Return the language for this way in, so that each mode is played in both."""
    return "fr" if request.node.callspec.params["way_in"] == "site" else "en"


@pytest.fixture
def typed(maurice, tmp_path, monkeypatch):
    """Return a function that plays in a terminal with its own folder, and checks that the tab's game is the same."""

    def compare(tab, options, answers):
        monkeypatch.setenv("MAURICE_HOME", str(tmp_path / "terminal"))
        maurice("play", *options.split(), "--save", "typed.json", input=lines(*answers))
        ours, theirs = tab.exported(), json.loads(Path("typed.json").read_bytes())
        assert (ours["setup"], ours["journal"]) == (theirs["setup"], theirs["journal"])
        shown = json.loads(maurice("show", "typed.json", "--json").stdout)
        assert shown["finished"] is True
        assert tab.state == (shown["round"], "")
        assert tab.page.get_attribute("main", "data-maurice") == str(shown["maurice"]["score"])
        assert f"{shown['money']}F" in tab.text
        return load_history().games[0].open().view

    return compare


def enter_scoring(tab):
    def press(*keys):
        tab.tap(*(f'[data-press="{key}"]' for key in keys)).onward()

    press("3", "9", "erase", "8", "less")
    press("1", "8", "more")
    tab.tap("[value=park]").onward()
    press("5")
    press("8")
    tab.onward()


def test_a_game_that_the_referee_deals(visit, way_in, language, typed):
    tab = visit(way_in, "?seed=42", locale=language).onward()
    finger, answers = Watched(tab).onward(2), ["", ""]
    for round in range(1, 21):
        assert tab.state == (round, "welcome")
        if round in (5, 13):
            finger.look("guest 4").choose("stab 4")
        if round == 6:
            finger.choose("bury stabbed 1", "bury", "undo", "redo")
        if round == 14:
            finger.choose("bury stabbed 1")
        finger.onward().onward()
        answers += {5: ["stab 4"], 6: ["bury", "bury", ""], 13: ["stab 4"], 14: ["bury", ""]}.get(round, [""])
        answers += ["", ""]
    enter_scoring(finger)
    assert typed(tab, "--seed 42", answers + COUNT).result.outcome == "win"


@pytest.mark.parametrize("brief", [False, True])
def test_a_game_that_follows_a_real_deck(visit, way_in, language, typed, brief):
    tab = visit(way_in, "?mode=follow" + "&brief=1" * brief, locale=language).onward().until("card")
    finger, answers = Watched(tab), [""] * (1 if brief else 3)
    for round, card in enumerate(ORDER):
        wrong = "12" if round == 0 else card
        if round > 1 and not brief:
            finger.onward()
            answers += ["", ""]
        finger.choose(f"card {wrong}")
        answers.append(wrong)
        if round == 1:
            finger.look("guest 2").choose("fix 0 ...", f"fix 0 {ORDER[0]}")
            answers.append(f"fix 0 {ORDER[0]}")
    finger.until("track")
    enter_scoring(finger)
    view = typed(tab, "--follow" + " --brief" * brief, answers + [""] * (1 if brief else 2) + COUNT)
    assert view.maurice.score == 194


def touch(finger, page, view, move, taps):
    """Play a move by its card and a button. Any but the usual way is unfolded, and its payment ticked in the hand."""
    if place := place_of(move):
        finger.look(place)
        unpaid = paid_with(move, ())
        is_single = taps[1].removesuffix(" ...") == str(unpaid)
        is_usual = is_single and price_move(view, unpaid).paid.move == move
        first = str(unpaid) if is_usual else f"{unpaid} with ..." if is_single else taps[1]
        if not page.locator(f'dialog [data-choice="{first}"]').is_visible():
            finger.tap("dialog summary")
        finger.choose(first)
        later = [tap for tap in taps if tap == "yes" or (" with " in tap and not is_usual)]
        taps = later if is_single else taps[2:]
    for tap in taps:
        if " with " not in tap:
            finger.choose(tap)
            continue
        owed = [role.id for role in move.payment]
        for box in page.locator("[name=part]").all():
            box.set_checked(is_owed := box.get_attribute("value") in owed)
            if is_owed:
                owed.remove(box.get_attribute("value"))
        finger.onward()


def test_a_whole_game_with_no_cards_takes_about_110_taps_and_never_scrolls(visit, server):
    """The quick bot's moves, in the rooms that are proposed. Its own rooms and payments are tapped below."""
    counting = "window.taps = 0; addEventListener('click', ({ target }) => { taps += target.id !== 'shield'; });"
    tab = visit(server, "?seed=42&mode=full", before=counting, locale="fr").onward()
    finger, model = Watched(tab), table("full", "42")
    while not (view := model.journal.view).finished:
        if view.arrival:
            model = model.choose("place all")
            finger.onward()
            continue
        move = QuickBot().decide(view)
        move = price_move(view, paid_with(move, ())).paid.move if place_of(move) else move
        taps, model = next((taps, after) for taps, after in outcomes(model) if after.journal.moves[-1] == move)
        touch(finger, tab.page, view, move, taps)
    assert tab.page.evaluate("taps") <= 110
    assert (view.round, tab.exported()["journal"]) == (20, list(map(str, model.journal.moves)))


def test_a_full_game(visit, way_in, language, typed):
    tab = visit(way_in, "?seed=3&mode=full&police=1&values=3,2,2,2&burials=2", locale=language).onward()
    level = LEVELS["normal"].customised(1, (3, 2, 2, 2), 2)
    finger, model, answers = Watched(tab), table("full", "3", level), []
    while not model.journal.view.finished:
        move = QuickBot().decide(view := model.journal.view)
        taps, model = next((taps, after) for taps, after in outcomes(model) if after.journal.moves[-1] == move)
        touch(finger, tab.page, view, move, taps)
        answers += [str(move) + " with nobody" * taps[-1].endswith("nobody"), *["yes"] * ("yes" in taps)]
    assert {type(move) for move in model.journal.moves} >= {Bribe, Build, Kill, Bury}
    typed(tab, "--full --seed 3 --police 1 --values 3,2,2,2 --burials 2", answers)


def test_the_tutorial(visit, way_in, language, typed):
    tab = visit(way_in, locale=language).tap("a[href='?mode=tutorial']").onward()
    finger, taps = Watched(tab), 0
    while tab.state[1]:
        finger.onward()
        taps += 1
    assert typed(tab, "--tutorial", [""] * taps).result.outcome == "win"
