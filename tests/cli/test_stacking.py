"""One seed is one table, whichever way it is stacked or shared."""

import json
import os
import random
import re
import shlex
import subprocess

import pytest

from referee.errors import BadAnswerError
from referee.rules import LEVELS, Level, RuleError, deal
from referee.rules.card_checks import card_conflict
from referee.rules.cards import GUESTS
from referee.rules.deck_codes import decode_deck, encode_deck
from referee.terminal.shell import level_flags
from referee.typed.answers import parse_answer
from tests.pack import dealt_into_piles, engine_layout, gathered, layout_from_instructions, names_of
from tests.tables import COMMAND, lines, moves, say, table, until

ODD_LEVELS = [Level("a", 0, (2, 0, 0, 0), 0), Level("b", 14, (11, 11, 9, 9), 9), Level("c", 1, (4, 4, 4, 6), 3)]
EVERY_LEVEL = pytest.mark.parametrize("level", [*LEVELS.values(), *ODD_LEVELS], ids=lambda level: level.name)


def level_arguments(level):
    return shlex.split(level_flags(level))


def show_json(maurice, *game):
    return json.loads(maurice("show", *game, "--json").stdout)


def shared_play_arguments(output):
    """Return the arguments of the one `maurice play` line that an output offers."""
    (line,) = re.findall(r"(?m)^  maurice play (.*)$", output)
    return shlex.split(line)


@EVERY_LEVEL
@pytest.mark.parametrize(
    ("call", "answers"),
    [("deck --blind", ""), ("deck --step 1", "\n" * 17), ("play --stacked --brief", "stack" + "\n" * 18)],
)
def test_the_instructions_on_screen_make_the_seeds_table(maurice, level, call, answers):
    text = maurice(*call.split(), *level_arguments(level), "--seed", "l'été", input=answers).stdout
    assert layout_from_instructions(text) == engine_layout(level, "l'été")


def test_the_passes_in_json_reach_the_deal_at_any_size_of_deck(maurice):
    starts = set()
    for size in range(2, 55):
        values = [len(range(nth, size, 4)) for nth in range(4)] if size <= 48 else [size - 39, 15, 12, 12]
        call = ["deck", "--police", 0, "--values", ",".join(map(str, values)), "--seed", size, "--blind", "--json"]
        document = json.loads(maurice(*call).stdout)
        starts.add(pack := tuple(document["blind"]["start"]))
        for numbers in document["blind"]["passes"]:
            pack = gathered(dealt_into_piles(pack, numbers, map(numbers.count, range(1, 10))))
        cards = [document["room1"], *document["piles"][0], *document["player"], *document["removed"]]
        assert pack == [card["id"] for card in cards]
    assert len(starts) == 1


@EVERY_LEVEL
def test_the_helpers_list_makes_the_same_table(maurice, level):
    sections = maurice("deck", "--pull-list", *level_arguments(level), "--seed", "42").stdout.split("\n\n")[2:]
    deck, (room1,), *removed, entrance = (re.findall(r"F  (.*) \(", section) for section in sections)
    assert (room1, deck[::-1], entrance[::-1], removed[0] if removed else []) == engine_layout(level, "42")


def test_the_place_is_kept_in_a_game_and_outside_one(maurice):
    left = maurice("play", "--stacked", "--seed", "42", input=lines("empiler", *[""] * 11)).stdout
    assert "Second pass, row 3" in left
    assert "row 4 of" not in left.split("Second pass")[-1]
    assert "Second pass, row 3" in maurice("resume", input="").stdout
    left = maurice("deck", "--seed", "42", "--step", "1", input=lines(*[""] * 12, "undo", "arrête")).stdout
    assert "Second pass, row 3" in maurice(*shlex.split(left.splitlines()[-1])[1:], input="").stdout.splitlines()[2]


def test_a_stacked_game_names_his_guests_and_none_that_is_still_to_come(maurice):
    text = maurice("play", "--stacked", "--seed", "42", "--brief", input="\n" * 3).stdout
    names = names_of(deal(LEVELS["normal"], "42").order)
    assert re.findall(r"[Tt]he ([A-Z][\w ]+) \(\d+F\) (?:takes|in room 1)", " ".join(text.split())) == names[:4]
    assert [name for name in set(names[4:]) - set(names[:4]) if name in text] == []
    assert "set-aside" not in text
    maurice("resume", input="\n" * 20)
    assert (show_json(maurice)["mode"], show_json(maurice)["maurice"]["score"]) == ("stacked", 194)


def test_in_a_stacked_game_a_burial_by_name_is_that_cards():
    game = say(until(table("stacked"), "actions"), "stab 2")
    assert [moves(say(game, f"bury {name}"))[-1] for name in ("abbot", "count")] == ["bury stabbed 1", "bury"]


@pytest.mark.parametrize(
    ("options", "promise"),
    [([], "same Maurice, but draws other"), (["--stacked"], "same cards, until the Exit is first reshuffled")],
)
def test_the_line_to_share_says_what_a_friend_gets_and_gives_it(maurice, options, promise):
    given = ["--police", 1, "--house-rule", "free-stab", "--seed=-l'été 2", "--player", "Ann", *options]
    output = maurice("play", *given, input="\n" * 80).stdout
    maurice("play", *shared_play_arguments(output), input="\n" * 80)
    assert promise in " ".join(output.split())
    assert show_json(maurice, 1) == show_json(maurice, 2) | {"player_name": "Ann"}


def test_the_line_to_share_begins_as_the_player_starts_maurice():
    environment = os.environ | {"MAURICE_COMMAND": "./run"}
    output = subprocess.run([*COMMAND, "play"], input=b"\n" * 70, env=environment, capture_output=True).stdout
    assert b"  ./run play --difficulty normal --seed " in output
    assert b"  maurice " not in output


@pytest.mark.parametrize("rounds", [20, 6])
def test_a_followed_game_is_shared_as_a_code_that_plays_the_same_maurice(maurice, rounds):
    cards = [str(card.guest) for card in deal(LEVELS["normal"], "7").order[: rounds + 1]]
    ending = [""] * 2 if rounds == 20 else ["arrested"]
    output = maurice("play", "--follow", "--brief", input=lines("", *cards, *ending)).stdout
    line = shared_play_arguments(output)
    assert (line[:3], len(line)) == (["--difficulty", "normal", "--deck"], 4)
    assert ("as far as round 6" in " ".join(output.split())) == (rounds == 6)
    maurice("play", *line[:3], line[3].upper().replace("-", " "), "--brief", input=lines(*[""] * rounds, *ending))
    assert show_json(maurice, 1)["maurice"] == show_json(maurice, 2)["maurice"]
    assert show_json(maurice, 2)["finished"]


@EVERY_LEVEL
def test_a_code_keeps_what_was_seen_and_makes_up_a_lawful_rest(level):
    for seed in range(20):
        seen = [card.guest for card in deal(level, str(seed)).order][: 1 + seed * 3]
        order = decode_deck(level, encode_deck(level, seen))
        assert (list(order[: len(seen)]), len(order)) == (seen, level.rounds + 1)
        assert not any(card_conflict(level, order[:at], card) for at, card in enumerate(order))


@EVERY_LEVEL
def test_cards_that_the_player_insisted_on_have_a_code_too(level):
    chance = random.Random(1)
    for _ in range(30):
        seen = chance.choices(list(GUESTS.values())[chance.choice([0, 4]) :], k=chance.randint(1, level.rounds + 1))
        assert list(decode_deck(level, encode_deck(level, seen))[: len(seen)]) == seen


def test_a_code_never_changes_and_a_slip_or_another_level_is_refused():
    normal = LEVELS["normal"]
    code = encode_deck(normal, [card.guest for card in deal(normal, "42").order])
    assert code == "r476ww-v4zkt0-m4vx4"
    slips = [code[:at] + sign + code[at + 1 :] for at in range(len(code)) for sign in "2z" if sign != code[at]]
    for level, wrong in [
        (LEVELS["expert"], code),
        (normal, ""),
        (normal, code[:-1]),
        *((normal, slip) for slip in slips),
    ]:
        with pytest.raises(RuleError, match="not the code"):
            decode_deck(level, wrong)


@pytest.mark.parametrize(
    ("answer", "choice"),
    [
        ("monk", "card 12"),
        ("l'Évêque", "card 26"),
        ("brigadier", "card P12"),
        ("the brigadier chief", "card P18"),
        ("gardien de la paix", "card P8"),
        ("count 18F", "card 18"),
        ("visc", "card 12"),
        ("fix 0 major", "fix 0 P26"),
        ("bury monk", "bury"),
    ],
)
def test_a_followed_card_may_be_given_by_its_name(answer, choice):
    game = say(until(table("follow", brief=True), "card"), "8", "8")
    assert parse_answer(game.scene, answer) == choice


@pytest.mark.parametrize("answer", ["monk 18", "monk baron", "peasant", "brig", "not the monk", "p monk"])
def test_a_name_that_is_not_one_card_is_asked_again(answer):
    with pytest.raises(BadAnswerError):
        say(until(table("follow"), "card"), answer)


def test_a_card_in_doubt_is_corrected_by_name():
    assert moves(say(until(table("follow"), "card"), "major", "une novice"))[-1] == "card 8"


@pytest.mark.parametrize(("call", "first"), [("deck --step 1", []), ("play --stacked", ["stack"])])
def test_after_a_miscount_the_stacking_starts_again(maurice, call, first):
    text = maurice(*call.split(), "--seed", "42", input=lines(*first, *[""] * 8, "recommencer", *[""] * 17)).stdout
    assert layout_from_instructions(text.split("recommencer")[1]) == engine_layout(LEVELS["normal"], "42")


@EVERY_LEVEL
def test_the_last_check_leaves_out_maurice_s_piles_and_the_words_say_what_backs_show(maurice, level):
    text = " ".join(maurice("deck", "--blind", *level_arguments(level), "--seed", "42").stdout.split())
    second = text.split("Second pass")[-1]
    (first, counts), entrance = (
        re.findall(r"Cards in piles (\d) to 9: ([\d, ]+)", second)[0],
        re.search(r"piles (\d) to 9, with", second),
    )
    assert (first, sum(map(int, counts.split(",")))) == (entrance[1], 70 - 1 - level.rounds)
    assert "Backs show values" in second
    assert "Fan each pile" not in second
    assert text.index("print its strip") < text.index("Sort the 70")
