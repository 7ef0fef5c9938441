"""What the referee says unasked, and that it follows the rules in force."""

import json

import pytest

from referee.locale import using_language
from referee.rules import LEVELS, HouseRule, Level
from referee.rules.aptitudes import APTITUDES
from referee.words.in_force import one_of_each
from tests.positions import at
from tests.tables import lines, news, say, table, table_at, until
from tests.web.visitor import Html, Visitor


def warnings(game, topic="burials"):
    return [line.text for line in game.scene.question.guide if line.topic == topic]


def warned_rounds(burial_rounds, brief=False):
    game, warned = table(brief=brief), {}
    for round in range(1, 21):
        game = until(game, "actions", round)
        warned |= dict.fromkeys([round] if warnings(game) else [], warnings(game))
        game = say(game, *["bury"] * burial_rounds.count(round))
    return warned


@pytest.mark.parametrize("brief", [False, True])
def test_nothing_is_said_while_the_burials_keep_up(brief):
    assert warned_rounds([3, 6, 9, 12, 15, 17, 19], brief) == warned_rounds([11, 12, 13, 15, 16, 17, 19], brief) == {}


@pytest.mark.parametrize("brief", [False, True])
def test_a_player_who_falls_behind_is_told_while_one_burial_a_round_would_still_do(brief):
    warned = warned_rounds([], brief)
    assert warned[min(warned)] == ["Your burials are falling behind: 7 more to make, in 9 rounds counting this one."]
    assert list(warned) == list(range(12, 21))
    assert [round for round, (text,) in warned.items() if "Only the Crypt" in text] == [18, 19, 20]


def test_the_last_round_begun_one_short_says_so_on_the_page_too():
    warning = "This is your last chance to bury, and you need 1 more burial."
    assert warned_rounds([1, 2, 3, 4, 5, 6]) == {20: [warning]}
    visitor = Visitor().start("seed=42").until("welcome").tap(*["bury"] * 6).until("welcome", 20)
    assert warning in visitor.page.text
    assert "last chance" not in visitor.tap("bury").page.text


def test_a_corpse_in_the_last_round_is_warned_of_although_the_goal_is_met():
    game = say(until(table(), "actions", 20), "buried 7 in all", "stab 1")
    assert warnings(game) == ["This is your last chance to bury: a corpse left unburied loses the game."]


def test_a_full_game_is_warned_too():
    assert [len(warnings(table_at(at()._replace(round=round)))) for round in (11, 12, 20)] == [0, 1, 1]


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ([], ["end bonuses too"]),
        ([HouseRule.UNCAPPED_BONUSES], ["this round's gains"]),
        ([HouseRule.UNLIMITED_WEALTH], []),
        ([HouseRule.AUTOMATIC_CHECKS], []),
    ],
)
def test_laundering_gets_one_line_in_the_last_round_if_the_track_stops(maurice, rules, said):
    text = maurice("play", *(f"--house-rule={rule}" for rule in rules), input="\n" * 70).stdout
    before, last = (" ".join(part.split()) for part in text.split("LAST ROUND"))
    assert "Launder now" not in before
    assert last.count("Launder now") == len(said)
    assert all(words in last for words in said)


def test_reminders_shrink_from_round_four_and_help_or_the_menu_brings_them_back(maurice):
    whole = "1F per occupied room with your key"
    rounds = maurice("play", "--seed", 42, input=lines(*[""] * 17, "help")).stdout.split("\nRound ")[1:]
    assert len(rounds) == 6
    assert [number for number, text in enumerate(rounds, 1) if whole in text] == [1, 2, 3, 6]
    visitor = Visitor().start("seed=42")
    assert whole in visitor.until("end", 3).page.text
    assert whole not in visitor.until("end", 4).page.text
    assert "Police, rent, then wages." in visitor.page.text
    assert whole in visitor.look("reminders").text


def test_the_style_changes_at_the_prompt():
    brief = say(until(table(), "welcome", 2), "brief")
    assert brief.brief is True
    assert brief.scene.waiting == "actions"
    assert say(brief, "").journal.view.round == 3
    with using_language("fr"):
        assert not say(brief, "rappels").brief


@pytest.mark.parametrize("mode", ["dealt", "follow", "stacked"])
def test_a_brief_setup_promises_no_further_page(mode):
    assert " of " in table(mode, brief=False).scene.question.guide[0].text
    assert " of " not in table(mode, brief=True).scene.question.guide[0].text


@pytest.mark.parametrize("rules", [[], [HouseRule.STAB_KEEPS_POLICE], [HouseRule.FREE_STAB]])
def test_the_price_of_a_stab_is_the_one_that_the_engine_takes_on_every_screen_and_on_paper(maurice, printed, rules):
    before = at(hand="mechanic newsboy monk major", maurice="duke")._replace(house_rules=frozenset(rules))
    before = before._replace(free_stab=before.rules.free_stab)
    after = before.after(next(move for move in before.legal_moves if str(move).startswith("stab")))[0]
    spent = one_of_each(type for type in APTITUDES if type in [card.type for card in after.exit])
    price = f"A stab costs {spent}, sent from"
    is_free, options = after.actions == before.actions, [f"--house-rule={rule}" for rule in rules]
    visitor = Visitor().start(f"seed=42&house-rule={','.join(rules)}").until("welcome")
    texts = [
        maurice("play", "--seed", 42, *options, input=lines("", "", "stab")).stdout,
        visitor.look("guest 1").text,
        Html(visitor.ask(visitor.screen.address.replace("?", "?page=rules&")).screen.html).text,
        printed("rules", *options)[2].text(),
    ]
    for text in (" ".join(text.split()) for text in texts):
        assert price in text
        assert ("It uses one of your actions" in text) == (not is_free)
    assert "room 1, the 26F traveler: 25F" in texts[0]
    card = " ".join(printed("box", *options)[2].text().split())
    assert ("and an officer comes back" in card, "free once a round" in card) == (bool(after.inn.hand), is_free)


def test_the_corpse_to_take_is_always_among_the_cards_set_aside():
    def instruction(level, seed):
        game = table(level=level, seed=seed, brief=True)
        while not (guest := game.journal.view.maurice.rooms[0]) or not guest.is_police:
            game = say(game, "")
        return guest.value, news(say(game, "stab 1"))

    without = Level("custom", 2, (7, 6, 6, 0), 7)
    instructions = dict(instruction(without, f"s{seed}") for seed in range(30))
    assert "Take any set-aside card as the corpse: it counts as one of rank 3, worth 26F." in instructions[26]
    assert "Take a set-aside card worth 12F" in instructions[12]


def settings(maurice):
    shown = json.loads(maurice("show", "--json").stdout)
    return shown["difficulty"]["name"], shown["mode"], shown["house_rules"]


@pytest.mark.parametrize(("answer", "rules", "style"), [("", ["free-stab"], "Setup:"), ("no", [], "Setup 1 of 3")])
def test_a_bare_maurice_proposes_the_last_games_choices(maurice, answer, rules, style):
    maurice("play", "-d", "expert", "--follow", "--brief", "--house-rule", "free-stab", input=lines("abandon"))
    maurice("play", "--tutorial", input=lines("abandon"))
    text = maurice(input=lines("", "", answer)).stdout
    assert "As last time: the brief style and free stab? [yes]" in text
    assert settings(maurice) == ("expert", "follow", rules)
    assert style in text


def test_the_pages_form_proposes_them_and_a_link_or_a_command_still_means_normal(maurice):
    visitor = Visitor().start("seed=42&difficulty=easy&mode=stacked&brief=1&house-rule=open-backs")
    visitor.ask("page=new")
    picked = {tag["name"]: tag["value"] for tag in visitor.page.tags if "checked" in tag}
    assert picked == {"difficulty": "easy", "mode": "stacked", "brief": "1", "house-rule": "open-backs", "who": "me"}
    assert "42" not in visitor.page.values("value")
    Visitor().start("seed=1")
    assert settings(maurice) == (LEVELS["normal"].name, "dealt", [])


def test_a_corpse_that_was_never_marked_as_buried_is_asked_for_in_both_lines_of_the_count():
    last = say(until(table(), "actions", 20), "buried 6 in all", "stab 1", "")
    assert "police or not" in last.scene.question.guide[-1].text
    buried = say(last, "", "40", "25", "")
    assert "The 6 recorded leave out 1 corpse" in buried.scene.question.guide[0].text
    assert "If it is among your 7 buried, give 0." in say(buried, "7").scene.question.guide[0].text
    assert say(buried, "7", "0").journal.view.result.outcome == "win"
