import json
import re
from itertools import permutations
from pathlib import Path

import pytest

from referee.errors import BadAnswerError
from referee.rules.dangers import dangers
from referee.rules.moves import Pass, Stab
from referee.storage.save_file import SaveFile
from referee.table import tutorial
from referee.table.advice import forecast_text, hint
from referee.table.review import review, review_json, review_lines
from referee.table.table import Table
from referee.words.lines import Line
from tests.tables import lines, say, table, until
from tests.web.visitor import Visitor

START = Table.new(tutorial.SETUP)


def lessons(*first):
    """Return the table before each move that is taught, and at the end."""
    tables = [say(START, *first)]
    while tables[-1].scene.taught:
        tables.append(say(tables[-1], ""))
    return tables


def teaching(game):
    return game.scene.question.guide[0].text


@pytest.mark.parametrize("rooms", [["", "", ""], *permutations("1234", 3)])
def test_the_lessons_win_by_a_stab_whichever_rooms_are_chosen(rooms):
    *taught, end = lessons(*rooms)
    view = end.view
    assert {str(game.scene.taught).split()[0] for game in taught} == {
        "bribe",
        "kill",
        "bury",
        "build",
        "stab",
        "launder",
        "pass",
    }
    assert view.result == ("win", "money")
    assert view.maurice.stabbed[0] in view.inn.graves[1]
    assert len(view.maurice.station) == 2
    assert end.scene.result.decided == "Your stab decided it: without it, Maurice would have made 60F."


def test_what_the_lessons_say_happens():
    by_words = {teaching(game): game for game in lessons("all")[:-1]}

    def at(words):
        return next(game for text, game in by_words.items() if words in text)

    assert at("bury your corpse this round").journal.play(Pass(), Pass()).view.result.reason == "police"
    assert say(at("all four aptitudes"), "").view.lacking_for_a_stab == ()
    assert not any(at("The Barn is full").view.inn.free_graves.values())
    assert at("past its 40F stop").view.inn.track + 26 > 40
    assert at("kidnaps nobody").view.maurice.cellar is None
    assert dangers(at("Bury your victim").view, at("Bury your victim").scene.taught) is None
    assert say(at("watch the arrest"), "").view.maurice.station
    assert at("this is the last round").view.rounds_left == 0
    forecasts = [int(re.search(r"([0-9]+)F", teaching(at(words)))[1]) for words in ("is forecast", "is down to")]
    assert forecasts == [63, 43]
    for francs, words in zip(forecasts, ("is forecast", "is down to"), strict=True):
        assert f"about {francs}F" in forecast_text(at(words).view).paragraphs[0]
    for word in ("rank", "pistol", "coffin", "Banknotes", "trowel"):
        assert at(word).view.round < 5


@pytest.mark.parametrize("first", [[], ["all", "", ""]])
def test_someone_who_knows_the_base_game_skips_to_the_stab(first):
    *taught, end = lessons(*first, "skip")
    assert (len(taught), taught[0].view.round, end.view.result.outcome) == (8, 5, "win")
    assert isinstance(taught[1].scene.taught, Stab)
    assert sum(len(teaching(game).split()) for game in taught) < 200  # That is a minute of reading.
    with pytest.raises(BadAnswerError, match="no lesson to skip"):
        say(taught[0], "skip")


def test_the_page_offers_the_short_way_and_ends_on_the_first_level():
    visitor = Visitor().at("mode=tutorial").press("then")
    assert visitor.state == (5, "actions")
    assert "lesson's move" in visitor.look("hint").text
    assert visitor.until("").follow("New deal: Level 1, Stablehand").picked["difficulty"] == "stablehand"


def test_the_terminal_ends_on_the_first_level(maurice):
    said = maurice("play", "--tutorial", input=lines("skip", *[""] * 8, "next level")).stdout
    assert "New deal: Level 1, Stablehand." in said
    assert "Level 1, Stablehand, seed " in said


def test_a_hint_is_the_lesson_s_move():
    for game in lessons("all")[:-1]:
        assert hint(game.view, game.scene.taught)[0] == game.scene.question.default.move


def test_the_look_back_only_rates_the_moves_that_were_not_taught():
    as_taught = lessons("all")[-1]
    assert review(as_taught).mistakes == []
    assert "not rated" in " ".join(line.text for line in review_lines(review(as_taught)) if isinstance(line, Line))
    strayed = say(until(START, "actions", 7), "pass", "pass", "yes")
    assert {(mistake.view.round, mistake.played.moves[0]) for mistake in review(strayed).mistakes} == {(7, Pass())}


@pytest.mark.parametrize("strays", [["pass"], ["pass"] * 5, ["kill peasant", "pass", "pass", "pass", "yes"]])
def test_a_player_who_strays_returns_from_anywhere(strays):
    on_the_line = say(START, "all")
    game = say(on_the_line, *strays)
    assert game.scene.taught is None
    assert say(game, "lesson").scene.question.guide == on_the_line.scene.question.guide
    assert "lesson" in Visitor().start("mode=tutorial").tap("place all", "pass").page.values("data-choice")


def test_no_other_game_has_lessons():
    for answer in ("lesson", "skip"):
        with pytest.raises(BadAnswerError, match="no lesson"):
            say(table("full"), answer)


def test_the_guided_game_of_an_earlier_release_opens_with_no_lesson_and_no_blame(tmp_path):
    document = json.loads((Path(__file__).parents[1] / "release/edc624e/saves/tutorial.json").read_text())
    (tmp_path / "old.json").write_text(json.dumps(document))
    old = SaveFile.open(tmp_path / "old.json").save.table
    assert len(old.journal.moves) == len(document["journal"])
    begun = Table(old.journal.back_to(4))
    assert (begun.scene.taught, [line for line in begun.scene.question.guide if line.kind == "lesson"]) == (None, [])
    assert tutorial.moves_taught(old.journal) == len(old.journal.moves)


def test_it_says_that_unpaid_wages_and_an_unburied_corpse_lose():
    taught = " ".join(teaching(game) for game in lessons("all")[:-1])
    assert "in wages, and you lose if you cannot pay" in taught
    assert "unburied at the end also loses" in taught


def test_its_review_has_no_par_and_offers_no_stab_with_the_cards_that_paid_for_round_5():
    end = lessons("all")[-1]
    assert review(end).bot is None
    assert "bot on this seed" not in " ".join(line.text for line in review_lines(review(end)) if isinstance(line, Line))
    in_round_4 = [stab["possible"] for stab in review_json(review(end))["stabs"] if stab["round"] == 4]
    assert set(in_round_4) == {False}
