import json
from datetime import date

import pytest

from referee.locale import LANGUAGES, using_language
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.words.names import ladder_level_name
from tests.tables import lines
from tests.web.visitor import Visitor
from webapp.exchange import PythonRuntime

MARGINS = {"win": 10, "draw": 0, "close": -20, "clear": -21}


@pytest.fixture
def record(maurice):
    def record_game(level, how, *options):
        game = ("score", "--record", "--difficulty", level, "--maurice", 150, *options)
        money = 150 + MARGINS.get(how, 0)
        count = ("--track", money % 10, "--checks", money // 10, "--buried", 9)
        result = maurice(*game, *(("--lost", how) if how == "police" else count))
        assert result.exit_code == 0, result.output

    return record_game


def ladder(maurice, *options):
    return json.loads(maurice("history", "--json", *options).stdout)["ladder"]


def test_a_level_s_number_and_columns_never_change():
    assert [
        f"{ladder_level.number} {ladder_level.id} {ladder_level.level.columns}" for ladder_level in LADDER_LEVELS
    ] == [
        "1 stablehand (3, (8, 6, 3, 2), 7)",
        "2 easy (3, (6, 5, 4, 4), 7)",
        "3 porter (3, (5, 5, 5, 4), 7)",
        "4 chambermaid (3, (4, 5, 6, 4), 7)",
        "5 cook (3, (3, 5, 6, 5), 7)",
        "6 cellarman (2, (6, 5, 4, 4), 7)",
        "7 watchman (2, (5, 5, 5, 4), 7)",
        "8 normal (2, (4, 5, 6, 4), 7)",
        "9 gravedigger (2, (3, 6, 5, 5), 7)",
        "10 expert (2, (3, 5, 5, 6), 8)",
    ]


@pytest.mark.parametrize("ladder_level", LADDER_LEVELS, ids=lambda ladder_level: ladder_level.id)
def test_a_level_is_chosen_by_its_number_or_any_name_in_a_command_and_in_a_link(maurice, ladder_level):
    names = [ladder_level.number, ladder_level.id]
    for code in LANGUAGES:
        with using_language(code):
            names.append(ladder_level_name(ladder_level).upper())
    for name in names:
        level = json.loads(maurice("deck", "--difficulty", name, "--json").stdout)["difficulty"]
        assert (level["police"], tuple(level["values"].values()), level["burials"]) == ladder_level.level.columns
        assert level["name"] == (ladder_level.id if ladder_level.number in (2, 8, 10) else "custom")
        assert Visitor().at(f"page=new&difficulty={name}").picked["difficulty"] == ladder_level.id


def test_a_file_comes_before_a_level_and_another_number_is_refused(maurice, tmp_path):
    (tmp_path / "4").write_text("police = 1\nvalues = [3, 3, 2, 2]")
    assert json.loads(maurice("deck", "-d", 4, "--json").stdout)["difficulty"]["police"] == 1
    assert "a number from 1 to 10" in maurice("deck", "-d", 11).stderr
    assert "a number from 1 to 10" in Visitor().ask("difficulty=0").screen.said


def test_a_level_keeps_its_name_in_records_lines_links_and_on_paper(maurice, printed):
    output = maurice("play", "--police", 3, "--values", "5,5,5,4", "-s", 1, "--brief", input=lines("", "broke")).stdout
    assert "Level 3, Porter, seed 1" in output
    assert "--difficulty porter" in output
    assert "custom" not in maurice("history").stdout
    assert "difficulty=porter" in Visitor().at("game=1").shared[0]
    assert "Level 3, Porter" in printed("setup", "-d", 3)[0].text()
    assert "setup-porter" in maurice("print", "setup", "-d", 3).stdout


@pytest.mark.parametrize(
    ("games", "beaten", "next"),
    [
        ("", [], 1),
        ("1 win", [1], 2),
        ("1 win, 2 win, 3 clear", [1, 2], 3),
        ("2 win, 3 clear, 3 police", [2], 2),
        ("3 clear, 3 close", [], 3),
        ("2 win, 3 clear, 3 draw, 3 clear", [2], 3),
        ("2 win, 3 clear, 3 clear, 2 clear", [2], 2),
        ("8 clear, 10 clear", [], 1),
        ("4 win, 10 police", [4], 5),
        ("1 clear, 1 clear", [], 1),
        ("10 win", [10], 10),
    ],
)
def test_up_after_a_win_and_down_after_two_clear_defeats(maurice, record, games, beaten, next):
    for game in filter(None, games.split(", ")):
        record(*game.split())
    assert ladder(maurice) == {"beaten": beaten, "next": next}
    assert Visitor().at("page=new").picked["difficulty"] == LADDER_LEVELS[next - 1].id
    maurice(input=lines("", ""))
    assert (
        json.loads(maurice("show", "--json").stdout)["difficulty"]["values"]["8"]
        == LADDER_LEVELS[next - 1].level.values[0]
    )


def test_a_game_that_was_left_is_proposed_again_unless_its_level_is_beaten(maurice, record):
    record(1, "win")
    for level, proposed in ((1, "easy"), (8, "normal")):
        maurice("play", "-d", level, input="")
        assert Visitor().at("page=new").picked["difficulty"] == proposed


def test_a_win_with_house_rules_is_marked_as_such(maurice, record):
    record(1, "win", "--house-rule", "free-stab")
    assert ladder(maurice) == {"beaten": [], "next": 2}
    assert "1. Stablehand - beaten with house rules" in maurice("history").stdout
    assert "tick with-house-rules" in Visitor().at("page=history").page.values("class")
    record(1, "win")
    assert "1. Stablehand - beaten\n" in maurice("history").stdout
    assert "tick with-house-rules" not in Visitor().at("page=history").page.values("class")


def test_neither_a_guest_nor_a_forgotten_game_nor_the_deal_of_the_day_moves_me(maurice, record):
    maurice("history", "--me", "Ann")
    record(1, "win")
    record(5, "win", "--player", "Bob")
    record(8, "win", "--seed", date.today())
    record(6, "win")
    maurice("history", "--forget", 4)
    assert ladder(maurice) == {"beaten": [1, 8], "next": 2}
    assert ladder(maurice, "--player", "Bob") == {"beaten": [5], "next": 6}
    assert "Next: Level 6, Cellarman" in Visitor().at("game=2").page.text


def test_the_history_charts_each_margin(maurice, record):
    for how in ("win", "police", "clear"):
        record(1, how)
    chart = maurice("history").stdout.partition("game by game\n")[2].splitlines()[:2]
    assert [line.split()[:2] for line in chart] == [["1", "+10F"], ["3", "-21F"]]
    assert chart[0].index("|") == chart[1].index("|") < len(chart[0]) - 1
    assert "1: 10F, 3: -21F" in Visitor().at("page=history").page.values("aria-label")


@pytest.mark.parametrize("mode", ["--seed=42", "--follow"])
def test_a_rematch_is_the_same_deal_and_keeps_the_style(maurice, mode):
    cards = ["18", "26"] * (mode == "--follow")
    maurice("play", mode, "--brief", "-d", 3, input=lines("", *cards, "broke", "rematch", "", "broke", "next level"))
    first, again, other = (json.loads(maurice("show", n, "--json").stdout) for n in (1, 2, 3))
    assert (again["maurice"], again["difficulty"]) == (first["maurice"], first["difficulty"])
    assert (other["difficulty"]["name"], other["mode"]) == ("custom", "dealt")
    assert list(other["difficulty"]["values"].values()) == list(LADDER_LEVELS[0].level.values)
    assert other["seed"] != "42"


def test_the_result_offers_a_rematch_and_the_next_level_on_the_page():
    visitor = Visitor().start("seed=42&difficulty=4&brief=1&house-rule=open-backs").until("actions").tap("lose wages")
    assert "Round 1 decided it" in visitor.page.text
    visitor.follow("Rematch").press("start").until("actions").tap("lose wages")
    first, again = visitor.app.game_store.read_history().games
    assert again.setup == first.setup
    assert again.brief is True
    picked = visitor.follow("Easier: Level 1, Stablehand").picked
    assert picked == {
        "difficulty": "stablehand",
        "mode": "dealt",
        "brief": "1",
        "house-rule": "open-backs",
        "who": "me",
    }


def test_neither_is_offered_before_the_end(maurice):
    assert maurice("play", input=lines("rematch", "next level")).stdout.count("This game is not over") == 2


@pytest.mark.parametrize("mode", ["dealt", "full"])
def test_the_deal_of_the_day_is_on_the_first_screen_and_is_that_of_the_command(maurice, mode):
    visitor = Visitor().at("page=home").follow("Deal of the day").press("start", mode=mode)
    maurice("play", "--daily", *["--full"] * (mode == "full"), input="")
    maurice(input=lines("no", "daily", "3" if mode == "full" else "2"))
    ours, *theirs = (game.setup for game in visitor.app.game_store.read_history().games)
    assert (theirs, ours.seed, ours.level.name) == ([ours, ours], date.today().isoformat(), "normal")


def lose_today_s_deal(visitor):
    return visitor.press("start").until("welcome").tap("lose wages")


def test_the_deal_of_the_day_s_screen_resumes_today_s_game_and_then_shows_its_result():
    visitor = Visitor().at("daily=1").press("start").until("welcome", 2)
    assert visitor.at("daily=1").state == (2, "welcome")
    visitor.tap("lose wages")
    assert "could not pay" in visitor.at("daily=1").page.text
    assert "could not pay" in visitor.start("daily=1&mode=full").page.text
    assert len(visitor.app.game_store.read_history().games) == 1


def test_an_offer_left_open_overnight_starts_the_new_day_s_deal(monkeypatch):
    monkeypatch.setattr("webapp.links.daily_seed", lambda: "2026-03-07")
    visitor = Visitor().at("daily=1")
    assert "2026" not in visitor.screen.html + visitor.screen.address
    monkeypatch.setattr("webapp.links.daily_seed", lambda: "2026-03-08")
    assert visitor.press("start").app.game_store.read_history().games[0].setup.seed == "2026-03-08"


def test_a_later_try_is_marked_wherever_it_is_shown_and_sets_no_record(maurice, record):
    visitor = lose_today_s_deal(Visitor().at("daily=1"))
    assert "later try" not in visitor.page.text
    assert "already begun this deal" in visitor.follow("Rematch").page.text
    record(8, "win", "--seed", date.today())
    assert visitor.at("game=2").shared[0].endswith("won by 10F, on a later try.")
    assert "later%20try" in next(link for link in visitor.page.values("href") if "bgstats" in link)
    assert "Won, on a later try" in visitor.at("page=history").page.text
    for command in ("show 2", "replay 2", "history", "history --excel"):
        assert "on a later try" in " ".join(maurice(*command.split()).stdout.split())
    history = json.loads(maurice("history", "--json").stdout)
    assert [game["later_try"] for game in history["games"]] == [False, True]
    assert [(level["played"], level["wins"], level["streak"]) for level in history["levels"]] == [(1, 0, 0)]
    assert history["ladder"]["beaten"] == []
    maurice("history", "--forget", 1)
    assert "on a later try" in visitor.at("game=2").shared[0]


def test_another_player_s_try_or_another_level_s_is_not_mine(maurice, record):
    maurice("history", "--me", "Ann")
    for level, options in ((8, ["--player", "Bob"]), (2, []), (8, [])):
        record(level, "win", "--seed", date.today(), *options)
    assert not any(game["later_try"] for game in json.loads(maurice("history", "--json").stdout)["games"])


def test_its_par_is_the_bot_s_game_and_its_line_gives_nothing_away(maurice, record):
    record(8, "win", "--seed", "2026-03-07")
    bot = json.loads(maurice("review", "--json").stdout)["bot"]
    par = f"{'won' if bot['money'] > bot['maurice'] else 'lost'} by {abs(bot['money'] - bot['maurice'])}F"
    visitor = Visitor().at("game=1")
    line = "Maurice, deal of 7 March 2026 (normal, real cards): won by 10F."
    assert visitor.shared[0] == line
    assert visitor.ask([*visitor.page.hidden, ("fill", "par")]).part.endswith(f": {par}.")
    output = " ".join(maurice("show").stdout.split())
    assert par in output
    assert line in output
    assert Visitor(on_a_site=True).at("game=1").shared[0].startswith(f"{line} https://inn.example/?begin=1&seed=2026")


@pytest.mark.parametrize(
    "address",
    [
        "localhost:8000",
        "127.0.0.1:8000",
        "[::1]:80",
        "192.168.1.20",
        "my-laptop:8000",
        "inn.localhost",
        "inn.local:80",
        "box.lan",
    ],
)
def test_an_address_that_only_works_nearby_is_never_shared(address):
    assert PythonRuntime(in_browser=True).public_address(f"http://{address}/maurice/") == ""
    assert PythonRuntime(in_browser=True).public_address(site := "https://someone.github.io/maurice/") == site


def test_with_no_site_a_friend_gets_a_message_that_makes_the_game(maurice):
    link = "seed=été&police=1&values=3,3,2,2&level-name=Mine&house-rule=open-backs"
    visitor = Visitor().start(link).until("welcome").tap("lose wages")
    (message,) = visitor.shared
    assert "://" not in message
    visitor.at("page=challenge").ask([("seed", message)])
    visitor.press("start")
    maurice("play", "--seed", message, input="")
    assert len({game.setup for game in visitor.app.game_store.read_history().games}) == 1
    assert len(visitor.app.game_store.read_history().games) == 3


def test_the_challenge_opens_on_something_to_play():
    text = Visitor().at("page=challenge").page.text
    assert text.index("Deal of the day") < text.index("Play this deal") < text.index("Print a booklet")
