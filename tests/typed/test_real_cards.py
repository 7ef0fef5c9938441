"""Typed answers in a game with real cards."""

import pytest

from referee.errors import BadAnswerError
from referee.locale import using_language
from referee.rules import LEVELS, HouseRule, RuleError, deal, trace
from referee.typed.answers import parse_answer
from tests.tables import moves, say, table, until

ORDER = [card.guest for card in deal(LEVELS["normal"], "42").order]


def cards_text(guests):
    return " ".join(map(str, guests))


def followed_game(*cards, **options):
    """Return a followed game at the actions of its last card."""
    game = table("follow", **options)
    for card in cards:
        game = say(until(game, "card"), card)
    return game


@pytest.mark.parametrize(("brief", "presses"), [(False, 3), (True, 1)])
def test_a_usual_round_takes_three_presses_or_one(brief, presses):
    game = say(until(table(brief=brief), "actions", 5), *[""] * presses)
    assert (game.journal.view.round, game.journal.waiting) == (6, "actions")


def test_empty_lines_play_to_the_end_and_brief_writes_the_same_journal():
    journal = until(table(), None).journal
    assert (journal.view.maurice, journal.view.result) == (trace(ORDER)[-1], None)
    assert until(table(brief=True), None).journal.moves == journal.moves


def test_following_the_same_cards_gives_the_same_maurice():
    assert until(followed_game(*map(str, ORDER)), None).journal.view.maurice == trace(ORDER)[-1]


def test_a_brief_followed_round_is_its_card_alone():
    game = say(until(table("follow", brief=True), "card"), *map(str, ORDER))
    assert until(game, "track").journal.view.maurice == trace(ORDER)[-1]


@pytest.mark.parametrize(
    "answer",
    ["stab 2", "  STAB  2 ", "stab2", "s 2", "stab room 2", "Poignarder 2", "coup de poignard 2", "poi chambre 2"],
)
def test_a_stab_as_people_type_it(answer):
    game = until(say(until(table(), "actions", 4), answer), "track")
    assert game.journal.view.maurice == trace(ORDER, [(4, 2)])[-1]


@pytest.mark.parametrize(
    ("answer", "card"),
    [
        ("18F", "18"),
        ("18 f", "18"),
        (" 18 francs", "18"),
        ("p 12", "P12"),
        ("P12F", "P12"),
        ("police 12", "P12"),
        ("Policier 8", "P8"),
        ("12 p", "P12"),
        ("１８", "18"),
    ],
)
def test_a_card_as_people_type_it(answer, card):
    assert str(followed_game("8", answer).journal.view.revealed[1]) == card


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("stba 2", "Perhaps you meant “stab”"),
        ("stab room", "which of Maurice's rooms"),
        ("stab 4", "room 4 is empty"),
        ("stab 9", "no room 9"),
        ("stab -1", "negative"),
        ("stab 1 2", "which of Maurice's rooms"),
        ("e", "could be exit or enter"),
        ("ar", "not understood"),
        ("日本", "not understood"),
        ("-", "If you meant 6"),
        ("18", "not understood"),
        ("18 8", "“18 8” is not understood"),
        ("enter 18", "Press Enter when"),
        ("end", "Press Enter when"),
        ("bury 2 peasants", "one burial at a time"),
        ("bury 18 26", "one burial at a time"),
        ("9" * 5000, "too long"),
        ("fix 1 18", "Only a card that you typed"),
        ("undo everything", "alone"),
        ("redo", "nothing to redo"),
    ],
)
def test_a_mistyped_answer_is_refused_with_advice(answer, words):
    with pytest.raises((BadAnswerError, RuleError), match=words):
        say(until(table(), "actions"), answer)


@pytest.mark.parametrize("answer", ["", "17", "p", "yes", "18 17", "18 or 8"])
def test_a_card_has_no_default_and_is_never_guessed(answer):
    with pytest.raises(BadAnswerError):
        say(until(table("follow"), "card"), answer)


@pytest.mark.parametrize(("house_rules", "stabs"), [([], 2), ([HouseRule.FREE_STAB], 3)])
def test_stabs_are_limited_by_the_actions(house_rules, stabs):
    game = say(until(table(house_rules=house_rules), "actions", 3), *[f"stab {room + 1}" for room in range(stabs)])
    with pytest.raises(RuleError, match="No action is left"):
        say(game, "stab 4")


def test_a_stabbed_corpse_waits_until_it_is_buried():
    game = say(followed_game("8", "26", "18"), "stab 1", "stab 2", "bury other", "bury 12", "bury 26F")
    position = game.journal.view
    assert (position.buried, cards_text(position.unburied)) == (3, "18")
    assert say(game, "enterrer").journal.view.unburied == ()


@pytest.mark.parametrize(
    "answer", ["bury the corpse", "I buried one", "j'ai enterré le cadavre", "bury count", "bury 18"]
)
def test_a_burial_as_people_type_it(answer):
    assert moves(say(followed_game("8", "18"), "stab 1", answer))[-1] == "bury stabbed 1"


@pytest.mark.parametrize(
    "answer", ["Arrête !", "j'arrête", "J’arrete là", "on arrête", "arrêt", "save and quit", "Sauver et quitter"]
)
def test_telling_the_referee_to_stop_only_quits(answer):
    assert parse_answer(until(table(), "actions").scene, answer).command == "quit"


def test_a_peasant_only_counts_without_the_house_rule():
    assert say(until(table(), "actions"), "bury peasant").journal.view.buried == 1
    strict = until(table(house_rules=[HouseRule.TRAVELERS_ONLY]), "actions")
    assert say(strict, "bury peasant", "enterrer un paysan", "bury 4F", "bury").journal.view.buried == 1


@pytest.mark.parametrize(
    ("word", "reason"),
    [("arrested", "police"), ("Arrêté", "police"), ("arretee", "police"), ("broke", "wages"), ("ruine", "wages")],
)
def test_one_word_ends_the_game_after_maurices_investigation(word, reason):
    position = say(until(table(), "actions", 4), word).journal.view
    assert (position.result, position.maurice) == (("loss", reason), trace(ORDER)[3])


@pytest.mark.parametrize(
    ("answers", "money", "result"),
    [
        (["30F", "17 checks", "", "7", ""], 200, ("win", "money")),
        (["24", "17", "none", "7", "0"], 194, ("draw", "money")),
        (["20", "17", "par et la serre", "2", "7", ""], 210, ("win", "money")),
        (["0", "18", "Stables, grocery", "1", "2", "8", "non"], 192, ("loss", "money")),
        (["40", "30 checks", "", "", ""], 340, ("loss", "burials")),
        (["40", "30 checks", "", "9", "1"], 340, ("loss", "unburied")),
    ],
)
def test_the_final_count_does_the_arithmetic(answers, money, result):
    position = say(until(table(), "track"), *answers).journal.view
    assert (position.maurice.score, position.final_money.total, position.result) == (194, money, result)


def test_the_count_starts_from_what_was_recorded():
    game = say(until(table(), "actions", 19), *["bury"] * 7, "stab 1")
    position = say(until(game, "track"), "40", "30 checks", "", "", "").journal.view
    assert (position.buried, position.result) == (7, ("loss", "unburied"))


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        (["212"], "stops at 40F"),
        (["3.5"], "whole number"),
        (["3 checks"], "whole number"),
        (["3", "195"], "No game holds 195 checks"),
        (["3", "175F"], "come in tens"),
        (["3", "1", "", "26F"], "whole number"),
        (["3", "1", "chapel"], "Nothing is paid"),
        (["3", "1", "park", "14"], "13 at most"),
    ],
)
def test_an_impossible_count_is_asked_again(answers, words):
    with pytest.raises((BadAnswerError, RuleError), match=words):
        say(until(table(), "track"), *answers)


@pytest.mark.parametrize(
    ("answer", "cards"),
    [
        ("oui", "26 26 26 26 26"),
        ("o", "26 26 26 26 26"),
        ("Y", "26 26 26 26 26"),
        ("18", "26 26 26 26 18"),
        ("p 8", "26 26 26 26 P8"),
        ("", "26 26 26 26"),
        ("undo", "26 26 26 26"),
    ],
)
def test_a_doubted_card_can_be_corrected_or_insisted_on(answer, cards):
    game = followed_game("26", "26", "26", "26", "26")
    assert game.journal.waiting == "confirm"
    assert cards_text(say(game, answer).journal.view.revealed) == cards


def test_a_wrong_card_is_mended_in_place_and_the_mending_can_be_undone():
    wrong = say(followed_game("26", "12", "18", "8", "8", "12", "18"), "stab 1", "bury")
    right = say(followed_game("26", "12", "P8", "8", "8", "12", "18"), "stab 1", "bury")
    fixed = say(wrong, "corrige le tour 2 : police 8")
    assert fixed.journal.view.maurice == right.journal.view.maurice != wrong.journal.view.maurice
    assert fixed.journal.view.buried == 1
    assert say(fixed, "undo").journal.game == wrong.journal.game


def test_a_mending_is_queried_if_it_makes_a_later_card_impossible():
    assert say(followed_game("8", "12", "P8"), "fix 1 P12").journal.waiting == "confirm"


def test_a_round_that_has_not_come_has_no_card_to_mend():
    game = followed_game("8", "12", "18")
    with pytest.raises(RuleError, match="no card for round 9"):
        say(game, "fix 9 8")


@pytest.mark.parametrize("brief", [False, True])
def test_undo_and_redo_go_to_any_depth_even_after_the_verdict(brief):
    start = table(brief=brief)
    end = say(until(say(until(start, "actions", 6), "stab 1"), "track"), "9", "9", "", "", "")
    assert say(end, "undo").journal.waiting == "unburied"
    assert say(end, "annuler 999").journal.game == start.journal.game
    assert say(end, "undo 999", "redo 999") == say(end, "undo", "refaire") == end


def test_undo_round_goes_to_the_start_of_the_round_last_played():
    game = until(table(), "actions", 5)
    assert say(game, "undo round").journal.game == until(table(), "welcome", 4).journal.game
    assert say(game, "stab 1", "", "annuler tour").journal.game == until(table(), "welcome", 5).journal.game
    assert say(game, "undo 2 rounds", "redo round").journal.view.round == 4


def test_another_move_after_undo_drops_what_could_be_redone():
    with pytest.raises(RuleError, match="nothing to redo"):
        say(until(table(), "actions", 3), "stab 1", "undo", "stab 2", "redo")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("answer", ["Enter", "[enter]", "Entrée", "entree"])
def test_the_key_spelled_out_is_the_key(answer, language):
    with using_language(language):
        for game in (table(), until(table(), "actions", 6), followed_game(*["26"] * 5), table("full")):
            assert say(game, answer) == say(game, "")


@pytest.mark.parametrize("brief", [False, True])
def test_the_right_card_for_a_queried_mending_goes_to_the_mended_round(brief):
    game = say(until(table("follow", brief=brief), "card"), "18", "P12")
    queried = say(game, "fix 0 p8")
    assert queried.journal.waiting == "confirm"
    assert cards_text(say(queried, "12F").journal.view.revealed) == "12 P12"
    assert str(say(queried, "p 26").journal.begun) == "fix 0 P26"


def test_half_a_card_does_not_end_a_brief_round():
    with pytest.raises(BadAnswerError, match="its value"):
        say(until(table("follow", brief=True), "card"), "18", "8", "P")


def test_checks_can_be_given_by_their_worth():
    assert moves(say(until(table(), "track"), "12", "170 F"))[-1] == "checks 17"


@pytest.mark.parametrize("answer", ["arrête!!", "Arrête...", "arrête,", "arrête;", "« arrête »", "arre\u0302te!"])
def test_punctuation_does_not_turn_an_order_to_stop_into_an_arrest(answer):
    assert parse_answer(until(table(), "actions").scene, answer).command == "quit"
