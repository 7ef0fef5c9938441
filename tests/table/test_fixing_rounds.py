"""Fixing the mistakes of past rounds."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from referee.errors import BadAnswerError
from referee.locale import using_language
from referee.rules import LEVELS, HouseRule, RuleError
from referee.rules.real_moves import Fix, parse_real_move
from referee.storage.save_file import SaveFile
from referee.table.questions import MORE
from referee.table.review import review
from tests.table.model_table import Player, seen
from tests.tables import lines, moves, news, say, table, until
from tests.web.visitor import Visitor

SEEDS = {"follow": 80, "dealt": 40, "stacked": 40}
# The real card of round 5 was P12.
MISTAKEN = ["18 8 26 12 26 12 8 18", "stab 4", "", "12", "", "18", "", "12", "yes"]


def mistaken():
    return say(table("follow"), *MISTAKEN)


@pytest.mark.parametrize("mode", ["follow", "dealt", "stacked"])
def test_a_player_who_fixes_each_slip_ends_in_agreement_with_the_real_table(mode):
    did, rules_played = Counter(), set()
    for seed in range(SEEDS[mode]):
        chance = random.Random(seed)
        level, house_rules = chance.choice(list(LEVELS.values())), chance.sample(list(HouseRule), seed % 4)
        player = Player(chance, mode, level, seed % 3 == 0, house_rules)
        player.play()
        journal, cards = player.game.journal, player.cards
        assert seen(journal.view) == cards.seen(), seed
        assert seen(journal.with_fixes_applied().view) == cards.seen()
        assert [parse_real_move(str(move)) for move in journal.moves] == list(journal.moves)
        is_won = cards.buried >= level.burials and not cards.unburied
        assert player.score(money=400) == ("win" if is_won else "loss"), seed
        did += player.did + Counter(won=is_won, fixes=sum(isinstance(move, Fix) for move in journal.moves))
        rules_played.update(house_rules)
    assert rules_played == set(HouseRule)
    assert did["fixes"] > 200
    assert min(did["VictimQuestion"], did["BurialQuestion"]) > 10
    assert did["won"] > 3
    if mode == "follow":
        assert min(did[kind] for kind in ("skipped", "repeated", "joined", "replaced")) > 3


@pytest.mark.parametrize(("answer", "victim", "score"), [("", 26, 56), ("3", 26, 56), ("room 4", 12, 70)])
def test_a_fix_that_moves_a_later_victim_asks_whether_the_guest_or_the_room_was_meant(answer, victim, score):
    asked = say(mistaken(), "fix 5 P12")
    assert (asked.scene.question.text, asked.journal.view) == ("Whom did you stab in round 7?", mistaken().journal.view)
    labels = [choice.label for choice in asked.scene.question.choices][2:4]
    assert labels == ["room 3: the 26F traveler (the same traveler)", "room 4: the 12F traveler (the same room)"]
    his = say(asked, answer).journal.view.maurice
    assert (his.stabbed[0].value, his.score) == (victim, score)


def test_each_other_card_is_offered_for_a_round_whose_card_was_typed():
    game = say(table("follow"), "8 12 18")
    offered = [choice.move for choice in game.choose(f"fix 1{MORE}").scene.question.choices]
    cards = [str(move.change.card) for move in offered if isinstance(move, Fix)]
    assert cards == ["8", "18", "26", "P8", "P12", "P18", "P26"]
    dealt = until(table("dealt"), "actions")
    for untyped, round in ((game, 3), (game, -1), (dealt, 0), (dealt, 1)):
        with pytest.raises(RuleError) as refusal:
            untyped.choose(f"fix {round}{MORE}")
        assert refusal.value.reason == "not-now"


def test_a_fix_says_what_changed_and_can_be_undone():
    fixed = say(mistaken(), "fix 5 P12", "")
    was, now = (game.journal.view.maurice.score for game in (mistaken(), fixed))
    assert news(fixed) == (
        "Round 5's card is now an officer worth 12F, instead of a traveler worth 12F. "
        f"Round 7 now has the stab of the 26F traveler in room 3. Maurice has {now}F instead of {was}F. "
        "Check your table. Tunnel: 18F, 26F, 12F. Police station: 12F officer, 8F."
    )
    assert (
        say(fixed, "undo").journal.game == say(mistaken(), "fix 5 P12", "undo").journal.game == mistaken().journal.game
    )


@pytest.mark.parametrize("answer", ["yes", "no", "5", "3 4", "bury"])
def test_what_is_no_room_does_not_settle_a_victim(answer):
    with pytest.raises(BadAnswerError, match="number from the list"):
        say(mistaken(), "fix 5 P12", answer)


def test_on_the_page_a_card_that_empties_a_stabbed_room_is_offered_and_the_stab_asked_about():
    visitor = Visitor().start("mode=follow&difficulty=easy&brief=1")
    visitor.tap("cards 18 8 26 12 26 12", "stab 4", "card 8", "stab 4", "fix ...", "fix round 5 ...", "fix 5 ...")
    assert {"fix 5 P8", "fix 5 P12", "fix 5 P18", "fix 5 P26"} <= set(visitor.page.values("data-choice"))
    assert "Whom did you stab in round 6?" in visitor.tap("fix 5 P12").page.text
    assert "Round 5's card is now an officer" in visitor.tap(visitor.default).page.text


def test_the_story_the_replay_and_the_review_tell_the_fixed_game(maurice):
    right = ["18 8 26 12 26 P12 8 18", "stab 3", "", "12", "", "18", "", "12"]
    outputs = []
    for name, answers in (("mended", [*MISTAKEN, "fix 5 P12", ""]), ("right", right)):
        maurice("play", "--follow", "--save", name, input=lines(*answers, "arrested"))
        game = SaveFile.open(Path(name)).save.table
        outputs.append(
            (
                game.story(),
                maurice("replay", name).stdout.split("BG Stats")[0],
                maurice("review", name).stdout,
                review(game).stabs_made,
            )
        )
    assert outputs[0] == outputs[1]
    assert "You stab the 26F traveler in Maurice's room 3." in " ".join(outputs[0][1].split())


def test_a_released_save_keeps_the_room_of_a_stab_after_a_fix(maurice):
    maurice("play", "--follow", "--save", "old.json", input=lines(*MISTAKEN))
    save = json.loads(Path("old.json").read_text())
    Path("old.json").write_text(json.dumps(save | {"format": 2, "journal": [*save["journal"], "fix 5 P12"]}))
    assert json.loads(maurice("show", "old.json", "--json").stdout)["maurice"]["stabbed"] == ["12"]


def test_an_open_question_of_a_fix_is_saved_and_resumed(maurice):
    maurice("play", "--follow", input=lines(*MISTAKEN, "fix 5 P12"))
    assert json.loads(maurice("show", "--json").stdout)["waiting"] == "which"
    assert "Round 7 now has the stab of the 26F traveler in room 3" in maurice("resume", input=lines("3")).stdout


@pytest.mark.parametrize(
    ("language", "answer", "move"),
    [
        ("en", "fix 4 stab 2", "fix 4 stab 2"),
        ("en", "I stab room 2 in round 4", "fix 4 stab 2"),
        ("en", "mend round 4: a burial", "fix 4 bury"),
        ("en", "bury in round 6", "fix 6 bury stabbed 1"),
        ("en", "fix 6 bury peasant", "fix 6 bury peasant"),
        ("en", "fix 5 no stab", "fix 5 remove 1"),
        ("en", "fix 3 remove burial", "fix 3 remove 1"),
        ("en", "fix 7 stab 1", "fix 7 stab 1"),
        ("fr", "corriger 4 poignarder 2", "fix 4 stab 2"),
        ("fr", "poignarder 2 au tour 4", "fix 4 stab 2"),
        ("fr", "corriger le tour 5 sans coup de poignard", "fix 5 remove 1"),
        ("fr", "corriger 3 pas d'enterrement", "fix 3 remove 1"),
        ("fr", "corriger 4 p2", "fix 4 stab 2"),
        ("fr", "corriger 4 e", "fix 4 bury"),
    ],
)
def test_a_fix_as_people_type_it(language, answer, move):
    game = until(say(until(say(until(table(), "actions", 3), "bury"), "actions", 5), "stab 1"), "actions", 7)
    with using_language(language):
        after = say(game, answer)
    assert str(after.journal.begun or after.journal.moves[-1]) == move


@pytest.mark.parametrize(("answer", "waiting"), [("yes", 0), ("5", 0), ("no", 1)])
def test_a_forgotten_stab_asks_whether_its_corpse_was_buried_since(answer, waiting):
    game = say(until(say(until(table(), "actions", 5), "bury"), "actions", 6), "fix 4 stab 2")
    assert "among the burials" in game.scene.question.text
    view = say(game, answer).journal.view
    assert (view.buried, len(view.unburied), len(view.maurice.stabbed), view.round) == (1, waiting, 1, 6)


def test_a_stab_told_after_the_actions_is_given_its_round_and_the_page_offers_it():
    late = until(table(), "end", 5)
    with pytest.raises(BadAnswerError, match="fix 5 stab 2"):
        say(late, "stab 2")
    in_time = say(until(table(), "actions", 5), "stab 2", "")
    assert say(late, "fix 5 stab 2").journal.view == in_time.journal.view
    assert Visitor().start("seed=42").until("end", 5).look("guest 2").values("data-choice") == ["fix 5 stab 2"]


def test_a_fix_after_the_result_changes_it():
    lost = say(until(table(), "track"), "0", "19", "", "7", "0")
    won = say(lost, "fix 3 stab 4", "yes")
    assert [game.journal.view.result.outcome for game in (lost, won)] == ["loss", "win"]


def test_a_game_begun_on_paper_is_joined_by_its_cards_from_any_step():
    one_by_one = table("follow")
    for card in ["18", "26", "26", "P12", "12"]:
        one_by_one = say(until(one_by_one, "card"), card)
    for start, cards in (
        (table("follow"), "18 26 26 P12 12"),
        (until(table("follow"), "card"), "18F, 26, 26, 12p, 12"),
    ):
        assert moves(say(start, cards)) == moves(one_by_one)
    assert moves(say(table("follow"), "18 26", "18 26 26 p 12 12")) == moves(one_by_one)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [("18 P8 P12 8", "Card 3 of those, the 12F officer"), ("18 " * 22, "21 cards in all"), ("18 17", "17F")],
)
def test_cards_that_cannot_be_joined_play_none_of_them(cards, cause):
    with pytest.raises((BadAnswerError, RuleError), match=cause):
        say(table("follow"), cards)


def test_the_page_joins_a_game_and_keeps_the_cards_that_it_refuses():
    visitor = Visitor().start("mode=follow")
    assert "cards" in visitor.look("join").values("name")
    refused = visitor.ask([*visitor.page.hidden, ("join", "1"), ("cards", "18 17")], changes_state=True)
    assert 'value="18 17"' in refused.popup
    assert "No card is worth 17F" in refused.popup
    visitor.ask([*visitor.page.hidden, ("join", "1"), ("cards", "18 26 26 18 12")], changes_state=True)
    assert visitor.state == (4, "actions")


@pytest.mark.parametrize(("answer", "victims", "waiting"), [("yes", [18], 0), ("3", [18], 0), ("no", [26, 18], 1)])
def test_a_second_stab_in_a_round_may_replace_the_first_and_then_takes_its_burial(answer, victims, waiting):
    game = say(table("follow"), "18 8 26 18 12", "stab 3", "", "12", "bury", "fix 4 stab 2")
    assert "Does this one replace it?" in game.scene.question.text
    view = say(game, answer).journal.view
    assert ([guest.value for guest in view.maurice.stabbed], len(view.unburied), view.buried) == (victims, waiting, 1)


def test_removing_a_stab_says_that_its_burial_still_counts():
    game = say(until(say(until(table(), "actions", 3), "stab 1", "bury"), "actions", 5), "fix 3 no stab")
    assert news(game).startswith("Round 3 now has a burial. The burial of that corpse still counts")
    assert "no stab and no burial. Maurice still has 0F. Buried: 0 of 7." in news(say(game, "fix 3 no burial"))


def test_a_stab_that_was_told_a_round_late_moves_back_with_its_burial():
    game = say(until(table(), "actions", 8), "stab 2", "bury", "fix 7 stab 1", "0")
    assert [(entry.round, str(entry.move)) for entry in game.journal.view.stabs_and_burials] == [
        (7, "stab 1"),
        (8, "bury stabbed 1"),
    ]
