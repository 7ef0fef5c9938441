"""Players' names, the records, naming a game, and the ranking."""

import csv
import json
import shutil
import zipfile
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from referee.storage.folders import games_folder
from tests.tables import lines


@pytest.fixture
def record(maurice):
    """Return a function that records a scored game in which Maurice has 200F."""

    def run(money, *options, buried=9):
        count = ["--maurice", 200, "--checks", money // 10, "--track", money % 10, "--buried", buried]
        result = maurice("score", "--record", *count, *options)
        assert result.exit_code == 0, result.output
        return result

    return run


@pytest.fixture
def club(record, tmp_path, monkeypatch):
    """Return a function that plays games on another computer, and puts their saves in the folder `club`."""

    def run(*games):
        with monkeypatch.context() as patch:
            patch.setenv("MAURICE_HOME", str(tmp_path / "elsewhere"))
            for player, seed, money, *options in games:
                record(money, "--player", player, "--seed", seed, *options)
            return Path(shutil.copytree(games_folder(), tmp_path / "club", dirs_exist_ok=True))

    return run


def json_output(maurice, *call):
    result = maurice(*call, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def my_record(maurice, *options):
    """Return the games played, the wins and the streak at each level."""
    return [
        (level["played"], level["wins"], level["streak"])
        for level in json_output(maurice, "history", *options)["levels"]
    ]


def standings(maurice, *call):
    """Return each ranked player's place, name and score."""
    players = json_output(maurice, "ranking", *call)["players"]
    return [(player["place"], player["name"], player["score"] and round(player["score"], 3)) for player in players]


def test_a_recorded_game_is_in_the_history_with_its_seed_and_its_whole_count(maurice):
    maurice("history", "--me", "Zoé")
    count = ["--maurice", "26 26 18", "--track", 31, "--checks", 4, "--annex", "park=3", "--buried", 7]
    counted = json_output(maurice, "score", *count, "--record", "--seed", "Club-1", "--player", " Zoé ", "-d", "easy")
    (game,) = json_output(maurice, "history")["games"]
    assert [game[key] for key in ("mode", "seed", "player", "money", "maurice")] == [
        "recorded",
        "club-1",
        "Zoé",
        80,
        70,
    ]
    assert (counted["money"], my_record(maurice)) == (80, [(1, 1, 1)])
    assert "You win, with 80F to Maurice's 70F" in maurice("replay", "club-1").stdout


def test_a_game_lost_early_is_recorded_and_a_count_alone_is_not(maurice):
    maurice("score", "--maurice", 1, "--track", 1, "--buried", 1, "--seed", "1")
    assert json_output(maurice, "score", "--record", "--lost", "Salaires")["result"] == {
        "outcome": "loss",
        "reason": "wages",
    }
    assert (my_record(maurice), maurice("score", "--lost", "police").exit_code) == ([(1, 0, 0)], 2)


@pytest.mark.parametrize("mine", [[], ["--player", "Zoé"]])
def test_a_friends_save_is_listed_and_leaves_my_records_alone(maurice, record, club, mine):
    record(210, *mine)
    record(220, *mine)
    maurice("history", *(["--me", "Zoé"] if mine else []))
    shutil.copytree(club(("Bob", "1", 100)), games_folder(), dirs_exist_ok=True)
    assert [game["player"] for game in json_output(maurice, "history")["games"]] == [
        *[mine[1] if mine else None] * 2,
        "Bob",
    ]
    assert (my_record(maurice), my_record(maurice, "--player", "BOB")) == ([(2, 2, 2)], [(1, 0, 0)])


def test_a_guests_game_here_is_resumed_but_not_mine_and_a_name_can_be_taken(maurice, record):
    maurice("history", "--me", "Zoé")
    maurice("play", "--player", "Zoé", input=lines("", "", "arrested"))
    record(210, "--player", "zoe")
    record(230, "--player", "Bob")
    maurice("play", "--player", "Eve", "--seed", "guest", input="")
    assert my_record(maurice) == [(2, 1, 1)]
    assert "guest" in maurice("resume", input="").stdout
    maurice("history", "--me", "bob")
    assert my_record(maurice) == [(1, 1, 1)]


def test_a_friends_unfinished_game_is_not_resumed_before_mine(maurice, tmp_path, monkeypatch):
    maurice("play", "--seed", "mine", input="")
    with monkeypatch.context() as patch:
        patch.setenv("MAURICE_HOME", str(tmp_path / "elsewhere"))
        maurice("play", "--seed", "his", "--player", "Bob", "--save", "his.json", input="")
    shutil.copy("his.json", games_folder())
    assert "seed mine" in maurice("resume", input="").stdout


def test_a_forgotten_game_leaves_the_records_keeps_its_save_and_its_number_and_comes_back(maurice, record):
    for money in (210, 100, 220):
        record(money, "--seed", f"s-{money}")

    def saves():
        return {
            path: json.loads(path.read_bytes()) | {"changed": None, "forgotten": None}
            for path in games_folder().iterdir()
        }

    before = saves()
    way_back = maurice("history", "--forget", "s-100").stdout.splitlines()[-1].split()[1:]
    history = json_output(maurice, "history")
    assert [[game["number"] for game in history[key]] for key in ("games", "forgotten")] == [[1, 3], [2]]
    assert (my_record(maurice), len(json_output(maurice, "ranking")["deals"])) == ([(2, 2, 2)], 2)
    assert saves() == before
    maurice(*way_back)
    assert my_record(maurice) == [(3, 2, 1)]


@pytest.mark.parametrize(
    ("call", "answer"), [("history --abandon 1", ""), ("resume", "abandonner"), ("resume", "give up")]
)
def test_an_abandoned_game_is_neither_lost_nor_offered_until_it_is_played_again(maurice, call, answer):
    maurice("play", "--full", input="all\n")
    maurice(*call.split(), input=answer)
    (game,) = json_output(maurice, "history")["games"]
    assert game["abandoned"] is True
    assert game["result"] is None
    assert my_record(maurice) == []
    assert maurice("resume").exit_code == 1
    maurice("resume", 1, input="bribe 1\n\n")
    assert maurice("resume", input="").exit_code == 0


def test_a_finished_game_cannot_be_abandoned(maurice, record):
    record(100)
    assert "is over" in maurice("history", "--abandon", 1).stderr
    assert my_record(maurice) == [(1, 0, 0)]


def test_a_game_is_named_by_its_file_then_its_number_then_its_seed(maurice, record):
    maurice("play", "--seed", "Été", input="")
    for money, seed in ((210, "été"), (220, "2"), (230, "77")):
        record(money, "--seed", seed)
    assert [json_output(maurice, "show", name)["money"] for name in ("ÉTÉ", "2", "#3", "77")] == [210, 210, 220, 230]
    assert "by their numbers: 3" in " ".join(maurice("show", 2).stderr.split())
    assert "Setup 1" in maurice("resume", "été", input="").stdout
    assert "1 and 2. Give the number" in maurice("history", "--forget", "été").stderr
    assert "No game has the number" in maurice("show", 9).stderr
    assert "no such file" in maurice("show", "a.json").stderr
    shutil.copy(json_output(maurice, "history")["games"][3]["file"], "2")
    assert json_output(maurice, "show", 2)["money"] == 230


def test_replay_gives_the_totals_of_each_round_and_starts_where_it_is_asked(maurice):
    maurice("play", "--seed", "42", "--brief", input=lines(*[""] * 8, "stab 1", "bury", *[""] * 14))
    rounds = json_output(maurice, "trace", "--seed", "42", "--stab", "8:1")["rounds"]
    totals = [f"So far: Maurice {r['score']}F, buried {int(r['round'] >= 8)}/7." for r in rounds]
    for start in (0, 7, 20):
        told = maurice("replay", "--from", start).stdout.splitlines()
        assert [line for line in told if line.startswith("So far")] == totals[max(start - 1, 0) :]
        assert next(line for line in told if line.startswith("Round")).startswith(f"Round {max(start, 1)} of")
    assert "only goes as far as round 20" in maurice("replay", "--from", 21).stderr


def test_a_full_games_totals_hold_the_players_money(maurice):
    path = Path(__file__).parents[1] / "release" / "edc624e" / "saves" / "full-plain.json"
    end, told = json_output(maurice, "show", path), maurice("replay", path).stdout.splitlines()
    totals = [line for line in told if line.startswith("So far")]
    money = end["player"]["track"] + 10 * end["player"]["checks"]
    assert len(totals) == end["round"]
    assert f"Maurice {end['maurice']['score']}F, you {money}F" in totals[-1]


def test_a_finished_game_offers_its_link_to_bg_stats(maurice):
    answers = lines(*[""] * 21, 34, 17, "", 9, "")
    outputs = [maurice("play", "--brief", "--seed", "42", "--player", "Zoé & co", input=answers), maurice("show")]
    (link,) = {word for result in outputs for word in result.stdout.split() if word.startswith("https:")}
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert link.startswith("https://app.bgstatsapp.com/createPlay.html?data=")
    assert play["game"]["bggId"] == 180593
    assert [player["startPlayer"] for player in play["players"]] == [True, False]
    assert [(p["name"], p["score"], p["winner"]) for p in play["players"]] == [
        ("Zoé & co", 204, True),
        ("Maurice", 194, False),
    ]


def test_players_score_two_points_for_each_beaten_and_one_for_a_tie(maurice, club):
    first = [("Ann", "c-1", 230), ("Bob", "c-1", 201), ("Cy", "c-1", 201), ("Di", "c-1", 390, "--unburied", 1)]
    folder = club(*first, ("Ann", "c-2", 150), ("Bob", "c-2", 200), ("Cy", "c-2", 199), ("Di", "c-2", 100))
    ranking = json_output(maurice, "ranking", folder)
    assert [[game["points"] for game in deal["games"]] for deal in ranking["deals"]] == [[6, 3, 3, 0], [6, 4, 2, 0]]
    assert standings(maurice, folder) == [(1, "Bob", 0.75), (2, "Ann", 0.667), (3, "Cy", 0.583), (4, "Di", 0)]
    assert [ranking["players"][0][key] for key in ("games", "wins", "draws", "losses")] == [2, 1, 1, 0]
    assert "As in duplicate bridge" in maurice("ranking", folder).stdout


def test_a_missed_deal_is_worth_forty_percent_at_most(maurice, club):
    folder = club(("Ann", "c-1", 230), ("Bob", "c-1", 220), ("Cy", "c-1", 100), ("Bob", "c-2", 220), ("Di", "c-2", 100))
    assert standings(maurice, folder) == [(1, "Bob", 0.75), (2, "Ann", 0.7), (3, "Cy", 0), (3, "Di", 0)]


def test_second_tries_copies_and_other_levels_or_rules_give_no_points(maurice, club):
    others = [("Cy", "1", 300, "-d", "easy"), ("Di", "1", 300, "--house-rule", "free-stab"), ("ANN", "1", 300)]
    folder = club(("Ann", "1", 100), ("Bob", "1", 150, "--police", 2), *others)
    shutil.copytree(folder, folder / "again")
    assert standings(maurice, folder) == [(1, "Bob", 1), (2, "Ann", 0), (3, "Cy", None), (3, "Di", None)]
    told = " ".join(maurice("ranking", folder).output.split())
    assert "Second tries are left out: Ann." in told
    assert "players had: Cy (1) and Di (1)." in told


def test_a_folder_may_hold_zips_strays_and_games_with_no_name(maurice, club):
    folder = club(("Ann", "42", 230), ("=Bob", "42", 100), ("Ann", "other", 1))
    with zipfile.ZipFile(folder / "sent.zip", "w") as archive:
        archive.write(bob := next(folder.glob("*bob.json")), bob.name)
    bob.unlink()
    (folder / "notes.json").write_text("[]")
    for name, answers in (
        ("Cy/a.json", ["arrested"]),
        ("b.json", ["arrested"]),
        ("Di/c.json", []),
        ("Di/d.json", ["undo 2", "abandon"]),
    ):
        maurice("play", "--seed", "42", "--save", folder / name, input=lines("", "", *answers))
    result = maurice("ranking", folder, "--seed", "42", "--csv")
    assert [(row["name"], row["games"]) for row in csv.DictReader(result.stdout.splitlines())] == [
        ("Ann", "1"),
        ("'=Bob", "1"),
        ("Cy", "1"),
    ]
    assert all(words in " ".join(result.stderr.split()) for words in ("notes.json is not", "1 game has no"))
    assert "not yet counted: Di (42)." in maurice("ranking", folder).stdout


def test_nothing_to_rank_and_no_folder_are_told(maurice):
    assert "nothing to rank" in maurice("ranking", ".").stdout
    assert json_output(maurice, "ranking")["players"] == []
    assert maurice("ranking", "lost").exit_code == 1
    assert "Cannot read the folder" in maurice("ranking", "lost").stderr


@pytest.mark.parametrize("options", [[], ["--full"], ["--stacked"], ["--house-rule", "open-backs"]])
def test_a_new_save_is_in_the_newest_format(maurice, options):
    maurice("play", *options, "--save", "game.json", input="")
    assert json.loads(Path("game.json").read_bytes())["format"] == 5


@pytest.mark.parametrize("call", [["club"], ["club/Ann", "club/Bob", "club/Cy.zip"]])
def test_nameless_saves_take_the_name_of_a_members_folder_or_zip(maurice, call):
    for save in ("club/Ann/games/a.json", "club/Bob/b.json", "c.json"):
        maurice("play", "--seed", "1", "--save", save, input=lines("", "", "arrested"))
    with zipfile.ZipFile("club/Cy.zip", "w") as archive:
        archive.write("c.json")
    assert standings(maurice, *call) == [(1, "Ann", 0.5), (1, "Bob", 0.5), (1, "Cy", 0.5)]


def test_several_games_are_forgotten_at_once_or_none_is(maurice, record):
    for money in (210, 100, 220):
        record(money)
    assert (maurice("history", "--forget", 1, "--forget", 9).exit_code, my_record(maurice)) == (1, [(3, 2, 1)])
    maurice("history", "--forget", 1, "--forget", 3)
    assert my_record(maurice) == [(1, 0, 0)]


@pytest.mark.parametrize(("total", "is_queried"), [(226, False), (120, False), (26, True), (225, True), (2260, True)])
def test_an_unlikely_total_for_maurice_is_recorded_with_a_warning(maurice, total, is_queried):
    result = maurice("score", "--record", "--maurice", total, "--track", 1, "--buried", 7)
    assert (result.exit_code, "not a likely total" in result.stderr) == (0, is_queried)


def test_a_mistyped_player_or_seed_is_named(maurice, record):
    record(210, "--player", "Bob", "--seed", "club-1")
    assert "Did you mean “Bob”" in maurice("history", "--player", "Bobb").stderr
    assert "“clbu”" in maurice("ranking", "--seed", "clbu").stdout


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_loss_to_the_police_is_recorded_in_either_language(maurice, language):
    assert (
        json_output(maurice, "score", "--record", "--lost", "police", "--lang", language)["result"]["reason"]
        == "police"
    )
