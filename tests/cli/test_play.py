import json
import os
import re
import shlex
from datetime import date
from pathlib import Path

import pytest

from referee.rules import LEVELS, ROLES, deal
from referee.words.names import role_name
from tests.tables import lines

ENTERS = "\n" * 80


def flat(result):
    return " ".join(result.stdout.split())


def shown(maurice):
    return json.loads(maurice("show", "--json").stdout)


def test_show_during_the_setup(maurice):
    assert "resume game.json" in maurice("play", "--seed", 42, "--save", "game.json", input="").stdout
    document = shown(maurice)
    assert [document[key] for key in ("format", "seed", "round", "finished", "result")] == [1, "42", 0, False, None]
    assert document["maurice"] == {
        "rooms": [None] * 4,
        "cellar": None,
        "tunnel": [],
        "station": [],
        "stabbed": [],
        "score": 0,
    }


def test_the_setup_takes_maurices_cards_out_of_the_real_deck(maurice):
    text = flat(maurice("play", input="\n"))
    assert "separate the officers" in text
    assert "Draw 2 officers at random" in text
    assert "4 worth 8F, 5 worth 12F, 6 worth 18F and 4 worth 26F" in text
    assert "Put 1 back in the box, unseen. 8. These 48 cards" in text
    assert "back in the box" not in flat(maurice("play", "-d", "easy", input=""))


def test_a_whole_game_of_empty_lines_gives_maurices_score_and_names_no_card(maurice):
    result = maurice("play", "--seed", 42, input=ENTERS)
    assert (result.exit_code, result.stdout.count("LAST ROUND")) == (0, 1)
    assert "Maurice scores 194F" in result.stdout
    assert not [role for role in ROLES.values() if role_name(role) in result.stdout]
    assert [shown(maurice)[key] for key in ("finished", "waiting", "result", "round")] == [True, None, None, 20]


@pytest.mark.parametrize("mode", [[], ["--full"]])
def test_nothing_shown_depends_on_cards_still_in_a_deck(maurice, monkeypatch, mode):
    def play(name):
        typed = lines("", "", "", "board", "cards", "odds", "hint", "moves", "undo", "redo", "quit")
        text = maurice("play", "--seed", 42, "--save", name, *mode, input=typed).stdout.replace(name, "")
        return text, maurice("show", name, "--json").stdout, maurice("replay", name).stdout

    dealt, before = deal(LEVELS["normal"], "42"), play("a.json")
    piles = (dealt.piles[0][:1] + dealt.piles[0][:0:-1], dealt.piles[1][::-1])
    other = dealt._replace(piles=piles, player=dealt.player[:4] + dealt.player[:3:-1])
    for module in ("referee.rules.real_game", "referee.rules.game"):
        monkeypatch.setattr(f"{module}.deal", lambda _level, _seed: other)
    assert play("b.json") == before
    assert "Round 1 of 20" in before[0]


def test_the_referee_says_what_maurice_did_and_why(maurice):
    text = flat(maurice("play", "--follow", "--brief", input=lines("", "26", "12", "P8", "18", "8", "12", "18", "")))
    assert "Maurice's rooms are full, so he kidnaps the 26F traveler in room 4" in text
    assert "the 8F officer in room 3, who frees the 26F traveler" in text
    assert "Maurice's room 3 is empty, so he kidnaps nobody" in text
    assert "Maurice has no officer in his rooms, so he sells the 12F traveler" in text


def test_a_stabbed_corpse_stays_under_the_board_and_undo_says_what_it_took_back(maurice):
    text = maurice(
        "play", "--seed", 42, "--brief", input=lines("", "stab 1", "", "bury", "", "undo", "undo", "undo", "undo")
    ).stdout
    assert re.findall(r"Tunnel 0F, buried ([^.]*)", text)[:4] == [
        "0/7",
        "0/7, UNBURIED 26F",
        "0/7, UNBURIED 26F",
        "1/7",
    ]
    assert "Taken back: a burial." in text
    assert "Taken back: the stab in room 1." in text


@pytest.mark.parametrize("seed", ["crimson lantern", "l'été", 'a "b" $HOME', "--full", "=1+1"])
def test_the_shared_line_gives_the_same_deal(maurice, seed):
    text = maurice("play", f"--seed={seed}", "--police", 3, "--house-rule", "free-stab", input=ENTERS).stdout
    first = shown(maurice)
    _maurice, *arguments = shlex.split(re.search(r"  maurice play.*", text)[0])
    maurice(*arguments, "--save", "friend.json", input=ENTERS)
    assert json.loads(maurice("show", "friend.json", "--json").stdout) == first


def test_a_seed_of_an_earlier_release_cannot_drive_the_terminal(maurice):
    maurice("play", "--seed", "old", input="")
    (save,) = Path(os.environ["MAURICE_HOME"], "games").glob("*.json")
    save.write_text(save.read_text().replace('"old"', json.dumps("a\x1b[2jb\u202e[red]")))
    outputs = [
        maurice("resume", input=ENTERS),
        *map(maurice, ("show", "replay", "history")),
    ]
    assert all("a\\x1b[2jb\\u202e[" in result.stdout and "\x1b" not in result.stdout for result in outputs)


def test_daily_takes_the_local_date(maurice):
    before = date.today().isoformat()
    maurice("play", "--daily", input="")
    assert shown(maurice)["seed"] in (before, date.today().isoformat())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_of_answers_as_windows_saves_it(maurice, encoding):
    maurice("play", "--brief", input="\r\nstab 1\r\nArrêté\r\n".encode(encoding))
    assert (shown(maurice)["result"]["reason"], len(shown(maurice)["maurice"]["stabbed"])) == ("police", 1)


def test_a_full_game_shows_the_players_side_and_deals_what_deck_shows(maurice):
    maurice("play", "--full", "--seed", 42, input=lines(1, 2, 3, "bribe peasants"))
    player, dealt = shown(maurice)["player"], json.loads(maurice("deck", "--seed", 42, "--json").stdout)
    assert (player["track"], player["checks"], player["buried"], len(player["hand"])) == (5, 0, 0, 4)
    assert player["rooms"] == [card["id"] for card in dealt["player"][:4]]


def test_a_warning_is_repeated_after_a_refused_answer(maurice):
    text = maurice(
        "play", "--full", "--brief", "--seed", 42, input=lines("kill 1 with peasant", "pass", "kill 9")
    ).stdout
    assert text.count("Your move: pass.\nThat loses the game") == 2


def test_the_welcome_asks_for_a_level_then_offers_the_unfinished_game(maurice):
    assert (
        "Perhaps you meant “facile”" in maurice(input=lines("facil e", "expert", "undo", "FACILE", "2", "", "")).stdout
    )
    assert (shown(maurice)["difficulty"]["name"], shown(maurice)["mode"]) == ("easy", "follow")
    assert "Resume it?" in maurice(input=lines("oui", "", "18")).stdout
    assert shown(maurice)["maurice"]["rooms"][0] == "18"
    maurice(input=lines("n", "normal", "1"))
    assert (shown(maurice)["difficulty"]["name"], shown(maurice)["mode"]) == ("normal", "dealt")


def test_resume_takes_the_latest_unfinished_game_wherever_it_is(maurice):
    assert maurice("resume").exit_code == 1
    maurice("play", "--seed", "old", input="")
    maurice("play", "--seed", "recent", "--save", "here.json", input="")
    maurice("play", "--seed", "done", input=ENTERS)
    assert "seed recent" in maurice("resume", input="").stdout


def test_replay_tells_every_round(maurice):
    maurice("play", "--tutorial", input=ENTERS)
    text = flat(maurice("replay"))
    assert re.findall(r"Round (\d) of 8", text) == list("12345678")
    assert "You bury the Abbot under the Barn." in text
    assert "You win, with 41F to Maurice's 34F" in text


def test_french_comes_from_the_system_and_covers_help_and_errors(maurice, monkeypatch):
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    assert "DERNIER TOUR" in maurice("play", input=ENTERS).stdout
    assert "Arbitre une partie" in maurice("play", "--help").stdout
    assert "Erreur\u00a0: La graine est vide" in maurice("deck", "--seed", "").stderr
    assert "LAST ROUND" in maurice("--lang=EN", "play", input=ENTERS).stdout


@pytest.mark.parametrize("answer", ["save now", "save and quit", "save for later please"])
def test_a_sentence_about_saving_names_no_file(maurice, tmp_path, answer):
    assert "is saved" in maurice("play", input=lines(answer)).stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("answer", "waiting"), [("complet", "room"), ("Suivi", "setup"), ("tutoriel", "room")])
def test_the_welcome_takes_the_french_names_of_the_modes(maurice, answer, waiting):
    maurice("--lang", "fr", input=lines("Entrée", answer))
    assert shown(maurice)["waiting"] == waiting


def test_cards_lists_the_exit_of_a_full_game(maurice):
    result = maurice("play", "--full", "--brief", "--seed", 42, input=lines("pass", "pass", "cards"))
    assert "In your Exit: artisan ×3, police ×1." in flat(result)


def test_help_is_a_command_too(maurice):
    assert maurice("help").stdout == maurice("--help").stdout
    assert maurice("aide", "play").stdout == maurice("play", "--help").stdout


@pytest.mark.parametrize(
    ("command", "heading", "first"),
    [
        ([], "Start here", ["play", "resume", "web", "print"]),
        (["play"], "Usual options", ["-d,", "-s,", "--daily", "--tutorial"]),
        (["print"], "Usual options", ["-d,", "--paper", "--theme", "-o,"]),
    ],
)
def test_help_leads_with_what_most_players_need(maurice, command, heading, first):
    before, _heading, after = maurice(*command, "--help").stdout.partition(f"\n{heading}:\n")
    assert re.findall(r"(?m)^  (\S+)", after.partition("\n\n")[0]) == first
    assert "\n  -" not in before


def test_numbers_in_options_may_be_francs_and_are_refused_in_plain_words(maurice):
    count = maurice("score", "--maurice", "208F", "--track", "31 F", "--checks", "180F", "--buried", 9, "--json")
    assert json.loads(count.stdout)["money"] == 211
    refused = maurice("score", "--track", "-1", "--lang", "fr")
    assert (refused.exit_code, "il faut un nombre entier de 0 à 100000" in refused.stderr) == (2, True)
    assert "from 30 to 1200" in maurice("print", "--dpi", 5).stderr
