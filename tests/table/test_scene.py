import json
import random
import re
from itertools import count

import pytest

from referee.lab import QuickBot
from referee.locale import using_language
from referee.rules import CARDS, LEVELS, deal
from referee.rules.real_view import RealCardsView
from referee.table import tutorial
from referee.table.table import Table
from tests.positions import with_other_hidden_cards
from tests.table.finger import seen
from tests.tables import say, table, until

NORMAL = LEVELS["normal"]


def sensible_choice(game):
    """Return a sensible choice, which steps through payments and warnings."""
    scene = game.scene
    if scene.waiting == "confirm":
        return "yes"
    if scene.waiting == "actions" and not isinstance(scene.view, RealCardsView):
        return str(QuickBot().decide(scene.view)).partition(" with ")[0]
    return scene.question.default.id


def scenes(game):
    while game.journal.waiting:
        yield game
        game = game.choose(sensible_choice(game))
    yield game


@pytest.mark.parametrize("mode", ["dealt", "full"])
@pytest.mark.parametrize("rounds", [1, 9])
def test_two_deals_with_the_same_revealed_cards_give_the_same_scene(monkeypatch, mode, rounds):
    ours = list(scenes(table(mode, seed="one")))
    other = with_other_hidden_cards(deal(NORMAL, "one"), rounds)
    for module in ("game", "real_game"):
        monkeypatch.setattr(f"referee.rules.{module}.deal", lambda _level, _seed: other)
    theirs = list(scenes(table(mode, seed=other.seed)))
    alike = [one.scene == two.scene and seen(one) == seen(two) for one, two in zip(ours, theirs, strict=False)]
    early = sum(game.journal.view.round <= rounds for game in ours)
    assert all(alike[:early])
    assert not all(alike)


def test_two_seeds_that_begin_alike_give_the_same_scene():
    first = {}
    for seed in map(str, count()):
        opening = tuple(card.guest for card in deal(NORMAL, seed).order[:4])
        if (twin := first.setdefault(opening, seed)) != seed:
            break
    assert until(table(seed=seed), "end", 3).scene == until(table(seed=twin), "end", 3).scene
    assert until(table(seed=seed), "track").scene != until(table(seed=twin), "track").scene


def test_no_scene_names_the_seed_or_a_card_of_either_deck():
    for game in scenes(table("full", seed="a secret")):
        written, hidden = json.dumps(seen(game)), (*game.journal.game.deck, *game.journal.game.entrance)
        assert "secret" not in written + repr(game.scene)
        just_seen = "reshuffled" in written  # the news may tell how they reached the Exit
        assert just_seen or set(re.findall(r"[a-z-]+-\d", written)) & CARDS.keys() & {c.id for c in hidden} == set()
    assert game.journal.game.reshuffles


def test_a_scene_tells_what_just_happened():
    game = until(table(), "end", 3).choose("close")
    news = seen(game)["news"]
    assert (news["cause"], news["moves"]) == ("played", [{"notation": "close"}])
    assert news["events"] == [
        {"kind": "round-began", "round": 4},
        {"kind": "arrived", "guest": "8", "filled": None},
        {"kind": "kidnapped", "captive": "18"},
    ]
    assert news["lines"][0] == {
        "text": "Round 4 of 20, 16 more to come",
        "kind": "heading",
        "topic": "round-began",
        "side": None,
    }
    assert [line.text for line in game.choose("undo").scene.news.lines] == ["Taken back: the end of the round."]
    assert game.resumed().scene.news == ("resumed", (), (), ())


def test_a_scene_is_in_the_language_in_use_and_its_choices_keep_their_ids():
    game = say(until(table(), "actions", 2), "stab 1")
    with using_language("fr"):
        french = game.scene.question.choices
    english = game.scene.question.choices
    assert [choice.id for choice in french] == [choice.id for choice in english]
    assert (english[0].label, french[0].label) == ("end my actions", "terminer mes actions")


@pytest.mark.parametrize("mode", ["dealt", "follow", "full", "tutorial"])
def test_a_scene_names_no_key(mode):
    def new():
        return Table.new(tutorial.SETUP) if mode == "tutorial" else table(mode)

    chance, game = random.Random(1), new()
    for _ in range(400):
        assert not re.search(r"(?<!its )\b([Tt]ype|[Pp]ress|Enter|[Tt]ap)\b|brackets", json.dumps(seen(game)))
        question = game.scene.question
        choice = question.default if question.default and chance.random() < 0.7 else chance.choice(question.choices)
        game = new() if game.journal.view.finished else game.choose(choice.id)
