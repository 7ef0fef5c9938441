"""The commands `deck` and `trace`."""

import json
import re

import pytest

from referee.locale import LANGUAGES
from referee.rules import LEVELS, deal
from referee.words.names import role_name
from tests.rules.test_maurice import CASES


def test_a_deal_as_json(maurice):
    document = json.loads(maurice("deck", "--seed", " Crimson LANTERN ", "--json").stdout)
    dealt = deal(LEVELS["normal"], "crimson lantern")
    assert (document["format"], document["seed"]) == (1, "crimson lantern")
    assert document["difficulty"] == {
        "name": "normal",
        "police": 2,
        "values": {"8": 4, "12": 5, "18": 6, "26": 4},
        "burials": 7,
    }
    room1 = dealt.room1
    assert document["room1"] == {"id": room1.id, "type": room1.type.value, "rank": room1.rank, "value": room1.value}
    places = [*document["piles"], document["player"], document["removed"]]
    assert [[card["id"] for card in place] for place in places] == [
        [card.id for card in place] for place in (*dealt.piles, dealt.player, dealt.removed)
    ]


def test_json_is_the_same_in_french_and_under_a_house_rule(maurice):
    assert (
        maurice("deck", "-s", "é", "--json", "--lang", "fr", "--house-rule", "free-stab").stdout
        == maurice("deck", "-s", "é", "--json").stdout
    )


def test_count_gives_the_deals_of_numbered_seeds(maurice):
    deals = maurice("deck", "--seed", "x", "--count", 3, "--json").stdout.splitlines(keepends=True)
    assert deals == [maurice("deck", "--seed", f"x-{n}", "--json").stdout for n in (1, 2, 3)]


def test_a_made_up_seed_is_shown_and_gives_the_deal_again(maurice):
    shown = maurice("deck").stdout
    assert maurice("deck", "--seed", re.search(r"seed (\w{8})\n", shown)[1]).stdout == shown


def test_following_the_pull_list_stacks_the_deal(maurice):
    pull, stack = maurice("deck", "--seed", 42, "--pull-list").stdout.split("Stack them")
    names = re.findall(r"F  (.*) \(", stack)
    order = [role_name(card.role) for card in deal(LEVELS["normal"], "42").order]
    assert names[:21] == order[::-1]
    assert sorted(name for n, name in re.findall(r"(\d) × +\d+F  (.*) \(", pull) for _ in range(int(n))) == sorted(
        order
    )


@pytest.mark.parametrize(("word", "name"), [("FACILE", "easy"), ("Hard", "expert"), (" difficile", "expert")])
def test_a_level_has_other_names(maurice, word, name):
    assert json.loads(maurice("deck", "--difficulty", word, "--json").stdout)["difficulty"]["name"] == name


def test_an_overridden_column_makes_a_custom_level(maurice):
    level = json.loads(maurice("deck", "-d", "expert", "--values", "1, 2, 3,4", "--json").stdout)["difficulty"]
    assert level == {"name": "custom", "police": 2, "values": {"8": 1, "12": 2, "18": 3, "26": 4}, "burials": 8}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_trace_gives_the_worked_games(maurice, case):
    arguments = ["trace", "--order", case["order"], *(f"--stab={stab}" for stab in case["stabs"])]
    score = case["rounds"][-1]["score"]
    assert json.loads(maurice(*arguments, "--json").stdout) == {"format": 1, "score": score, "rounds": case["rounds"]}
    assert f"Maurice has {score}F." in maurice(*arguments).stdout


def test_an_order_as_people_type_it(maurice):
    assert (
        maurice("trace", "--order", " 18F, 8 f,p12;police 26", "--json").stdout
        == maurice("trace", "--order", "18 8 P12 P26", "--json").stdout
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["deck", "--difficulty", "eazy"], "Did you mean “easy”"),
        (["deck", "--difficulty", "lost.toml"], "no such file"),
        (["deck", "--values", "4,5,6,14"], "the game has 12"),
        (["deck", "--values", "a,b"], "like 4,5,6,4"),
        (["deck", "--seed", " "], "seed is empty"),
        (["deck", "--count", "0"], "--count"),
        (["deck", "--house-rule", "cheat"], "free-stab"),
        (["deck", "--lang", "xx"], ", ".join(map(repr, LANGUAGES))),
        (["trace", "--order", "18 9"], "No card is worth 9F"),
        (["trace", "--order", "18 P8 P"], "“p” is not a card"),
        (["trace", "--order", "18 X12"], "is not a card"),
        (["trace", "--order", ""], "at least one more"),
        (["trace", "--order", "18 8", "--seed", "1"], "cannot go together"),
        (["trace", "--stab", "21:1"], "round from 1 to 20"),
        (["trace", "--stab", "1:4"], "room 4 is empty"),
        (["trace", "--stab", "4"], "like 4:2"),
        (["play", "--follow", "--seed", "1"], "cannot go together"),
        (["play", "--full", "--follow"], "cannot go together"),
        (["paly"], "Did you mean “play”"),
    ],
)
def test_a_wrong_call_exits_with_2_and_says_what_to_do(maurice, arguments, words):
    result = maurice(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
