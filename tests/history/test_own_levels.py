import json
import os
from pathlib import Path

import pytest

from referee import limits
from referee.rules import Level, deal
from referee.storage.own_levels import levels_folder, own_levels, rename, save_level
from tests.tables import lines
from tests.web.visitor import Visitor
from webapp.exchange import Upload

FIGURES = ("--police", 1, "--values", "2,5,6,6", "--burials", 9)
WINTER = Level("Hard winter", 1, (2, 5, 6, 6), 9)
TYPED = {"difficulty": "custom", "police": "1", "values": "2,5,6,6", "burials": "9"}


def names():
    return [level.name for level in own_levels().levels]


def test_tune_judges_a_level_and_keeps_nothing_unasked(maurice):
    mean = json.loads(maurice("odds", *FIGURES, "--json").stdout)["mean"]
    assert json.loads(maurice("tune", *FIGURES, "--json").stdout)["levels"][0]["mean"] == mean
    assert "19 rounds; Maurice averages 251F" in maurice("tune", *FIGURES).stdout
    assert names() == []


def test_a_named_level_is_offered_everywhere(maurice, printed):
    assert str(levels_folder() / "Hard winter.toml") in maurice("tune", *FIGURES, "--name", " Hard  winter").stdout
    assert "Hard winter (police 1, values 2,5,6,6, burials 9): 19 rounds" in maurice("tune").stdout
    maurice("play", "-d", "HARD WINTER", input="")
    assert "Your own levels: Hard winter" in maurice(input=lines("no", "hard winter", "")).stdout
    assert "Level: Hard winter" in printed("setup", "-d", "hard winter")[0].text()
    visitor = Visitor().at("page=new").press("start")
    assert [game.setup.level for game in visitor.app.game_store.read_history().games] == [WINTER] * 3
    for page in ("print", "record", "challenge"):
        assert "Hard winter" in visitor.at(f"page={page}").page.text
    (value,) = {value for value in visitor.at("page=print").page.values("value") if "winter" in value}
    assert "Setup (Hard winter)" in visitor.press("make", difficulty=value, piece="setup").page.text


def test_a_proposal_can_be_named_too(maurice):
    levels = json.loads(maurice("tune", "--target", 160, "--pick", 2, "--name", "Soft", "--json").stdout)["levels"]
    assert json.loads(maurice("deck", "-d", "soft", "--json").stdout)["difficulty"] == levels[1]["difficulty"] | {
        "name": "Soft"
    }


def test_its_file_renames_it_and_removes_it(maurice):
    path = Path(json.loads(maurice("tune", *FIGURES, "--name", "Hard winter", "--json").stdout)["kept"])
    path = path.rename(path.with_name("Été.TOML"))
    assert json.loads(maurice("deck", "-d", "ete", "--json").stdout)["difficulty"]["name"] == "Été"
    path.unlink()
    assert maurice("deck", "-d", "ete").exit_code == 2


@pytest.mark.parametrize(
    "name", ['a/b\\c: "d"', "../up", "con", "<b>x</b>", "=1+1", "雪", "x.", ".x", "a\x1b[2Jb", "-d"]
)
def test_any_name_stays_text_and_stays_in_the_folder(maurice, name):
    assert maurice("tune", *FIGURES, f"--name={name}").exit_code == 0
    ((level, path),) = own_levels().entries
    assert (path.parent, level.name) == (levels_folder(), name.replace("\x1b", "\\x1b"))
    assert json.loads(maurice("deck", f"--difficulty={level.name}", "--json").stdout)["difficulty"]["burials"] == 9
    assert level.name in Visitor().at("page=new").page.text


@pytest.mark.parametrize("name", ["", "x" * 41, "Facile", "hard", "portier", "7", "12", "custom", "tutorial", "a.toml"])
def test_a_name_that_could_not_be_told_apart_is_refused(maurice, name):
    result = maurice("tune", *FIGURES, "--name", name, "--save", "level.toml")
    assert (result.exit_code, names(), os.listdir()) == (2, [], [])


def test_a_name_is_never_given_to_other_figures_and_there_is_a_limit(maurice, monkeypatch):
    save_level(WINTER, "Hard winter")
    assert maurice("tune", *FIGURES, "--name", "hard winter").exit_code == 0
    assert "already have a level called" in maurice("tune", "--police", 3, "--name", "HARD WINTER").stderr
    monkeypatch.setattr(limits, "LEVELS", 1)
    assert "Remove one" in maurice("tune", "--police", 3, "--name", "Other").stderr
    assert own_levels().levels == [WINTER]


def test_a_name_that_this_system_cannot_give_to_a_file_is_kept_inside_it(monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    assert (save_level(WINTER, "Été").path.name, names()) == ("level-ete.toml", ["Été"])


def test_a_damaged_file_is_named_and_hides_no_other(maurice):
    save_level(WINTER, "Hard winter")
    (levels_folder() / "Broken.toml").write_text("police = ")
    assert "Broken.toml" in maurice("tune").stderr
    assert "Broken.toml" in maurice("deck", "-d", "broken").stderr
    assert "Broken.toml" in Visitor().at("page=history").page.text
    assert names() == ["Hard winter"]


def test_the_page_judges_keeps_renames_and_removes_a_level():
    visitor = Visitor().at("page=new")
    assert visitor.ask([*TYPED.items(), ("form", "1"), ("fill", "figures")]).part == "19 rounds; Maurice averages 251F."
    assert "12" in visitor.ask("form=1&values=1,1,1,13&fill=figures").notice
    visitor.press("keep-level", **TYPED, **{"level-name": "Hard winter"}, mode="full")
    assert own_levels().levels == [WINTER]
    assert "Hard%20winter" in visitor.picked["difficulty"]
    assert "19 rounds" in visitor.press("own-level").response.popup
    visitor.ask("rename-level=Hard winter&new-name=hard WINTER&mode=full", changes_state=True)
    visitor.ask("rename-level=hard winter&new-name=Frost&mode=full", changes_state=True)
    assert (names(), visitor.picked["mode"]) == (["Frost"], "full")
    visitor.press("start").ask("remove-level=Frost", changes_state=True)
    assert (names(), visitor.picked["difficulty"]) == ([], "stablehand")
    assert visitor.at("game=1").state == (1, "room")


def test_a_renamed_level_keeps_its_record_and_a_removed_one_is_proposed_no_more(maurice):
    save_level(WINTER, "Hard winter")
    maurice("score", "--record", "-d", "hard winter", "--lost", "police")
    visitor = Visitor()
    visitor.ask("rename-level=Hard winter&new-name=Frost", changes_state=True)
    assert "Frost" in visitor.at("page=new").picked["difficulty"]
    maurice("score", "--record", "-d", "frost", "--lost", "police")
    (record,) = json.loads(maurice("history", "--json").stdout)["levels"]
    assert (record["difficulty"]["name"], record["played"]) == ("Frost", 2)
    visitor.ask("remove-level=Frost", changes_state=True)
    assert "Frost" not in visitor.at("page=new").page.text


def test_a_level_in_a_file_is_offered_by_its_name_once_it_is_played(maurice):
    Path("winter.toml").write_text('name = "Hard winter"\npolice = 1\nvalues = [2, 5, 6, 6]\nburials = 9')
    assert "is kept" in maurice("play", "-d", "winter.toml", input="").stderr
    assert maurice("play", "-d", "Hard winter", input="").exit_code == 0
    Path("winter.toml").write_text('name = "Hard winter"\npolice = 3\nvalues = [2, 5, 6, 6]')
    assert maurice("play", "-d", "winter.toml", input="").exit_code == 0
    assert own_levels().levels == [WINTER]


def test_figures_that_are_named_and_started_at_once_are_kept():
    Visitor().at("page=new").press("start", **TYPED, **{"level-name": "Hard winter"})
    assert own_levels().levels == [WINTER]


def test_a_link_to_it_needs_nothing_stored(maurice):
    save_level(WINTER, "Hard winter")
    maurice("play", "-d", "hard winter", "-s", 1, "--brief", input=lines("", "broke"))
    (link,) = Visitor(on_a_site=True).at("game=1").shared
    own_levels().entries[0].path.unlink()
    visitor = Visitor().at(link.partition("?")[2]).press("start")
    assert visitor.app.game_store.read_history().games[-1].setup.level == WINTER
    shown = json.loads(maurice("deck", "--seed", link, "--json").stdout)
    assert (shown["difficulty"]["name"], shown["room1"]["id"]) == ("Hard winter", deal(WINTER, "1").room1.id)
    assert "Level: custom" in Visitor().at("police=1&level-name=Expert").page.text


@pytest.mark.parametrize("games", [0, 1])
def test_levels_travel_in_an_export_and_replace_none(maurice, monkeypatch, tmp_path, games):
    save_level(WINTER, "Hard winter")
    save_level(WINTER, "a/b")
    for _game in range(games):
        maurice("play", input="")
    assert maurice("history", "--export", "all.zip").exit_code == 0
    monkeypatch.setenv("MAURICE_HOME", str(tmp_path / "other"))
    save_level(WINTER.customised(police=2), "hard winter")
    first, again = (maurice("history", "--import", "all.zip") for _time in range(2))
    assert first.exit_code == again.exit_code == 0
    assert "Added to your own levels" not in again.stdout
    assert [(level.name, level.police) for level in own_levels().levels] == [
        ("a/b", 1),
        ("hard winter", 2),
        ("Hard winter (2)", 1),
    ]
    monkeypatch.setenv("MAURICE_HOME", str(tmp_path / "phone"))
    upload = (Upload("all.zip", Path("all.zip").read_bytes()),)
    for where, expected in (("challenge", []), ("history", ["a/b", "Hard winter"])):
        visitor = Visitor()
        visitor.ask(f"import={where}", True, upload)
        if "Who played" in visitor.page.text:
            visitor.press("answer")
        assert names() == expected


def test_a_renamed_level_keeps_its_new_name_in_the_history_and_through_an_older_export(maurice):
    own = save_level(WINTER, "Hard winter")
    maurice("score", "--record", "--lost", "police", "-d", "Hard winter")
    maurice("history", "--export", "all.zip")
    rename(own, "Frost")
    maurice("history", "--import", "all.zip")
    shown = maurice("history").stdout
    assert names() == ["Frost"]
    assert shown.count("Frost") == 2
    assert "Hard winter" not in shown
