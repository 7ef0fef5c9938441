"""A card that was skipped or entered twice, a game that is joined, and a stab that is told of late."""

import json

import pytest

from referee.errors import BadAnswerError
from referee.locale import using_language
from referee.rules import LEVELS, RuleError, deal
from tests.tables import lines, moves, news, say, table, until
from tests.web.visitor import Visitor

CARDS = [str(card.guest) for card in deal(LEVELS["easy"], "42").order]
JOINED = "18 8 26 12 P12 18 8 12 26"


def entered(*answers, brief=False):
    """Play a followed game at easy, confirming every card that is doubted."""
    game = until(table("follow", level="easy", brief=brief), "card")
    for answer in answers:
        game = say(game, answer)
        game = say(game, "yes") if game.journal.waiting == "confirm" else game
    return game


def fixed(game, answer):
    game = say(game, answer)
    return say(game, "yes") if game.journal.waiting == "confirm" else game


@pytest.mark.parametrize("round", [0, 1, 4, 13])
@pytest.mark.parametrize("brief", [False, True])
def test_one_fix_adds_a_skipped_card_or_removes_one_that_was_entered_twice(round, brief):
    right = entered(*CARDS[:16], brief=brief).view
    skipped = entered(*CARDS[:round], *CARDS[round + 1 : 16], brief=brief)
    assert fixed(skipped, f"fix {round} add {CARDS[round]}").view == right
    repeated = entered(*CARDS[: round + 1], *CARDS[round:16], brief=brief)
    assert fixed(repeated, f"fix {round} no card").view == right
    assert fixed(repeated, f"fix {round + 1} no card").view == right


def test_stabs_and_burials_move_with_their_cards():
    right = entered("18", "8", "26", "12", "18", "stab 1", "bury", "8", "bury", "12").view
    skipped = say(entered("18", "8", "12", "18", "stab 1", "bury", "8", "bury", "12"), "fix 2 add 26")
    assert skipped.view == right
    assert news(skipped).startswith("The skipped card, a traveler worth 26F, is added. The game is now at round 6.")
    assert "Check your table. Tunnel: 18F. Police station: nobody." in news(skipped)
    repeated = entered("18", "8", "26", "12", "18", "18", "stab 1", "bury", "8", "bury", "12")
    assert say(repeated, "fix 4 no card").view == say(repeated, "fix 5 no card").view == right
    assert say(repeated, "fix 5 no card", "undo").view == repeated.view


@pytest.mark.parametrize("round", [2, 3])
def test_a_stab_after_a_removed_card_is_asked_about_if_the_cards_do_not_tell_its_round(round):
    asked = say(entered("18", "8", "12", "12", "stab 1", "bury", "12", "26"), "fix 3 no card")
    assert asked.scene.question.text == "In which round did the stab of the 12F traveler in room 1 really come?"
    assert [entry.round for entry in say(asked, str(round), "1").view.stabs_and_burials] == [round, round]


def test_removing_a_card_after_the_result_opens_the_last_round_again():
    over = say(until(entered(*CARDS[:10], *CARDS[9:21]), "track"), "40", "20 checks", "", "7", "")
    assert over.view.result.outcome == "win"
    reopened = fixed(over, "fix 9 no card")
    assert (reopened.view.round, reopened.journal.waiting, reopened.view.result) == (21, "card", None)
    assert say(reopened, CARDS[21]).view == entered(*CARDS).view


def test_a_burial_told_between_two_rounds_survives_a_card_that_makes_it_the_end():
    game = fixed(say(until(entered(*CARDS[:5], *CARDS[6:]), "card"), "bury"), f"fix 5 add {CARDS[5]}")
    assert (game.journal.waiting, game.view.buried) == ("track", 1)


@pytest.mark.parametrize(
    ("answers", "fix", "cause"),
    [
        (CARDS, "fix 3 add 8", "only 22 cards"),
        (["18"], "fix 0 no card", "the only card"),
        (["18", "8"], "fix 5 no card", "no card for round 5"),
        (["18", "8", "stab 1"], "fix 1 no card", "Remove that stab first"),
        (CARDS, "8", "entered twice"),
    ],
    ids=["too many", "only card", "to come", "stab in the setup", "no card left"],
)
def test_a_card_that_cannot_be_added_or_removed_is_refused_with_the_cause(answers, fix, cause):
    with pytest.raises(RuleError, match=cause):
        say(entered(*answers), fix)


def test_only_cards_that_were_typed_can_be_added_or_removed():
    for fix in ("fix 2 add 8", "fix 2 no card"):
        with pytest.raises(BadAnswerError, match="Only a card that you typed"):
            say(until(table(), "actions", 4), fix)


@pytest.mark.parametrize(
    ("language", "answer", "move"),
    [
        ("en", "fix round 2: add card 26F", "fix 2 add 26"),
        ("en", "fix 2 insert the monk", "fix 2 add 12"),
        ("en", "fix 2 remove the card", "fix 2 no card"),
        ("en", "fix 2 twice", "fix 2 no card"),
        ("en", "fix 2 add a burial", "fix 2 bury"),
        ("en", "fix 4 add 26", "card 26"),
        ("fr", "corriger 2 ajouter P12", "fix 2 add P12"),
        ("fr", "corriger le tour 2 sans carte", "fix 2 no card"),
        ("fr", "corriger 2 pas de carte", "fix 2 no card"),
        ("fr", "corriger 2 carte en double", "fix 2 no card"),
    ],
)
def test_these_fixes_as_people_type_them(language, answer, move):
    with using_language(language):
        assert moves(say(entered("18", "8", "12", "12"), answer))[-1] == move


def test_the_page_adds_and_removes_a_card_by_its_round():
    visitor = Visitor().start("mode=follow&difficulty=easy").tap("cards 18 8 12 12 18")
    for choice in ("fix ...", "fix round 2 ...", "fix 2 add ...", "fix 2 add 26", "fix ...", "fix round 3 ..."):
        assert choice in visitor.page.values("data-choice") + visitor.look("menu").values("data-choice")
        visitor.tap(choice)
    assert visitor.state[0] == 5
    assert "fix 3 no card" in visitor.page.values("data-choice")
    assert visitor.tap("fix 3 no card").state[0] == 4


@pytest.mark.parametrize("given", [[], ["18"], ["18", "8", "26"], ["26", JOINED], ["18", "12", "26", JOINED]])
def test_a_list_of_cards_is_all_of_them_whatever_was_given_before(maurice, given):
    answers = [*given[:-1], JOINED, "yes"] if JOINED in given else [*given, JOINED]
    maurice("play", "--follow", "-d", "easy", input=lines("", "", "", *answers))
    shown = json.loads(maurice("show", "--json").stdout)
    assert (shown["round"], shown["maurice"]["score"]) == (8, 34)


def test_a_list_that_differs_is_asked_about_and_keeps_the_burials():
    game = entered("26", "12", "bury")
    asked = say(game, JOINED)
    assert "what you gave before: 26 12" in asked.scene.question.guide[0].text
    assert say(asked, "").view == game.view
    assert (say(asked, "yes").view.round, say(asked, "yes").view.buried) == (8, 1)
    assert say(asked, "yes", "undo").view == game.view


@pytest.mark.parametrize(
    ("answers", "cards", "cause"),
    [
        (["18", "8", "26"], "12 18", "you have given 3 already"),
        (["18", "8", "26"], "18 8 26", "you have given 3 already"),
        (["18", "12", "stab 1"], JOINED, "card 2 was the 12F traveler"),
    ],
)
def test_a_list_that_could_lose_a_round_or_misplace_a_stab_is_refused(answers, cards, cause):
    with pytest.raises(RuleError, match=cause):
        say(entered(*answers), cards)


def test_the_page_joins_from_the_cards_already_given_and_says_where_they_lead():
    visitor = Visitor().start("mode=follow&difficulty=easy").until("card").tap("card 18")
    assert "18" in visitor.look("join").values("value")
    assert visitor.ask([("fill", "join"), ("cards", JOINED)]).part == "These cards lead to round 8."
    visitor.ask([*visitor.page.hidden, ("join", "1"), ("cards", JOINED)], changes_state=True)
    assert (visitor.state, visitor.page.values("data-maurice")) == ((8, "actions"), ["34"])
    assert "join" in visitor.look("menu").values("value")


def test_joining_with_no_card_asks_for_them():
    visitor = Visitor().start("mode=follow")
    refused = visitor.ask([*visitor.page.hidden, ("join", "1"), ("cards", " ")], changes_state=True)
    assert "Give all of Maurice" in refused.popup


def test_a_stab_added_by_a_fix_says_to_take_a_corpse():
    game = say(until(table(), "actions", 6), "fix 4 stab 2")
    assert f"Take a set-aside card worth {game.view.unburied[0].value}F as the corpse." in news(game)
    assert game.scene.view.unburied
    assert "an officer in your rooms?" in say(game, "").scene.question.text


@pytest.mark.parametrize(("answer", "result"), [("yes", ("win", "money")), ("no", ("loss", "unburied"))])
def test_a_stab_added_after_a_win_asks_whether_its_corpse_was_buried(answer, result):
    won = say(until(table(), "track"), "40", "20 checks", "", "7", "0")
    asked = say(won, "fix 3 stab 4")
    assert asked.scene.question.text == "Did you bury the 18F traveler before the end?"
    assert (say(asked, answer).view.result, say(asked, answer).view.buried) == (result, 7)


def test_that_burial_is_one_more_if_the_scoring_took_the_number_that_was_recorded():
    short = say(until(table(), "actions", 20), "buried 6 in all", "", "", "40", "20 checks", "", "", "")
    assert short.view.result == ("loss", "burials")
    assert say(short, "fix 3 stab 4", "no", "yes").view.result == ("win", "money")


def test_removing_a_stab_after_the_result_says_that_the_scoring_still_has_its_corpse():
    lost = say(until(say(until(table(), "actions", 19), "stab 1"), "track"), "40", "20 checks", "", "7", "")
    assert "The number that you gave in the scoring still stands" in news(say(lost, "fix 19 no stab"))
