"""The history on the page: who is who, copies, corrections and backups."""

import json
import re

import pytest

from tests.web.visitor import Visitor
from webapp.app import App
from webapp.exchange import PythonRuntime, Upload

RECORD = "mode=recorded&form=1&difficulty=normal"


def importing(*files, where="history"):
    visitor = Visitor()
    visitor.ask(f"import={where}", changes_state=True, uploads=[Upload(file.name, file.read_bytes()) for file in files])
    return visitor


def players(device):
    return [(game["player"], game["mine"]) for game in device.games]


def test_my_export_is_restored_in_one_answer(device):
    phone = device("phone", "Zoé").record(210).record(300).play("open", 3)
    phone.run("history", "--forget", 2)
    file, new = phone.export(), device("new").use()
    visitor = importing(file)
    assert "3 games of Zoé" in visitor.page.text
    assert new.games == []
    assert "3 are yours" in visitor.press("answer").screen.said
    assert new.history == phone.history


def test_an_organiser_is_asked_about_each_file_and_types_a_name_where_one_is_needed(device):
    members = [device(str(n), name).record(220, "--seed", "club-1") for n, name in enumerate(["Paul", "Paul", None])]
    files, organiser = [member.export() for member in members], device("organiser").use()
    visitor = importing(*files, where="challenge").press("answer")
    assert "Paul has other games here" in visitor.page.text
    visitor.press("answer")
    assert "name is empty" in visitor.press("answer").response.notice
    assert "Ranking of “club”" in visitor.press("answer", player="Bob").page.text
    assert players(organiser) == [("Paul", False), ("Paul (2)", False), ("Bob", False)]


def test_someone_else_cannot_be_given_my_name(device):
    file, me = device("other", "Cleo").record(220).export(), device("me", "Cleo").record(210)
    visitor = importing(file)
    assert "such as “Cleo (2)”" in visitor.press("answer", who="other", player="Cleo").response.notice
    visitor.press("answer", who="other")
    assert players(me) == [("Cleo (2)", False), ("Cleo", True)]


def test_an_answer_to_an_import_that_is_no_longer_open_imports_nothing(device):
    files, me = [device(name, name).record(220).export() for name in ("Bob", "Cy")], device("me").use()
    visitor = importing(files[0])
    first_question = visitor.page
    visitor.ask("import=history", changes_state=True, uploads=[Upload("cy.zip", files[1].read_bytes())])
    visitor.page = first_question
    assert "no longer open" in visitor.press("answer").response.notice
    assert me.games == []


def test_history_shows_one_player_under_its_three_buttons(device):
    device("me", "Ann").record(210, "--seed", "hers").record(220, "--seed", "his", "--player", "Bob")
    visitor = Visitor().at("page=history")
    assert visitor.page.text.startswith("HomeHistoryRecord a gameExportImportMe (Ann)Bob")
    assert re.findall(r"Records: (Ann|Bob)|seed (hers|his)", visitor.page.text) == [("Ann", ""), *[("", "hers")] * 2]
    visitor.follow("Bob")
    assert re.findall(r"Records: (Ann|Bob)|seed (hers|his)", visitor.page.text) == [("Bob", ""), *[("", "his")] * 2]


def test_a_friend_is_renamed_or_claimed_and_one_game_is_given_away(device):
    file, me = device("other", "Bob").record(220).record(230).export(), device("me", "Ann").record(210)
    me.import_files(file)
    visitor = Visitor().at("page=history&player=Bob")
    assert "name is empty" in visitor.press("rename", player="").response.notice
    assert "2 games now belong to Rob" in visitor.press("rename", player="Rob").screen.said
    visitor.press("claim")
    assert me.records() == [(3, 3, 230)]
    visitor.at("page=entry&game=2").press("give", who="other", player="Cy")
    assert players(me) == [("Ann", True), ("Cy", False), ("Ann", True)]


def test_a_new_name_only_joins_two_players_once_that_is_confirmed(device):
    me = device("me", "Ann").record(210).record(220, "--player", "Paul").record(230, "--player", "Pual")
    visitor = Visitor().at("page=history&player=Pual").press("rename", player="Paul")
    assert "Paul already has 1 game here. Is Pual that same player?" in visitor.page.text
    assert players(me)[2] == ("Pual", False)
    visitor.press("merge")
    assert players(me)[2] == ("Paul", False)
    assert "Records: Ann" in visitor.at("page=history&player=Pual").page.text


@pytest.mark.parametrize("link", ["page=new", "seed=42"])
def test_a_games_form_asks_who_is_playing(device, link):
    me, visitor = device("me").use(), Visitor()
    visitor.at(link).press("start", who="other", player="Bob")
    assert "Bob already has games here" in visitor.at(link).press("start", player="Bob").response.notice
    visitor.at(link).press("start", player="Zoé")
    visitor.at(link).press("start")
    visitor.at(link).press("start", who="name:Bob")
    assert players(me) == [("Bob", False), ("Zoé", True), ("Zoé", True), ("Bob", False)]


@pytest.mark.parametrize(("answer", "expected"), [("correction", ("Anne", True)), ("handover", ("Ane", False))])
def test_a_new_name_asks_whether_it_is_a_correction(device, answer, expected):
    me = device("me", "Ane").record(210)
    visitor = Visitor().at("page=history").press("me", player="Anne")
    assert me.history["player"] == "Ane"
    visitor.press("me", change=answer)
    assert me.history["player"] == "Anne"
    assert players(me) == [expected]


@pytest.mark.parametrize(("answer", "expected"), [("me", ("Cleo", True)), ("other", ("Cleo (2)", False))])
def test_taking_a_members_name_asks_whose_games_they_are(device, answer, expected):
    organiser = device("organiser").record(100)
    organiser.import_files(device("member", "Cleo").record(220).export())
    visitor = Visitor().at("page=history").press("me", player="Cleo")
    assert "1 game here already bears the name Cleo" in visitor.page.text
    visitor.press("me", who=answer)
    assert players(organiser) == [("Cleo", True), expected]


def test_a_record_stores_nothing_before_its_result_and_back_leads_to_its_form(device):
    me = device("me").use()
    visitor = Visitor().at("page=record").press("record", maurice="150", difficulty="easy", seed="club", player="Zoé")
    visitor.tap("track 31", "checks 12").follow("Back")
    assert me.files == {}
    typed = {tag["name"]: tag["value"] for tag in visitor.page.tags if tag.get("name") in ("maurice", "seed", "player")}
    assert typed == {"maurice": "150", "seed": "club", "player": "Zoé"}
    visitor.press("record").tap("track 31", "undo", "track 32", "checks 12", "annexes", "buried 9", "unburied 0")
    (game,) = me.games
    assert [game["money"], game["difficulty"]["name"], game["player"], game["mine"]] == [152, "easy", "Zoé", True]


def test_a_game_lost_early_is_recorded_with_its_day_and_no_total(device):
    me = device("me").use()
    visitor = Visitor().at("page=record").press("record", date="2026-03-07", lost="wages")
    assert "could not pay" in visitor.page.text
    assert me.games[0]["started"][:10] == "2026-03-07"
    assert not re.search(r"\b0F", visitor.page.text + visitor.at("page=history").page.text)
    for day, cause in (("2999-01-01", "cannot have been played"), ("", "Day: choose one")):
        assert cause in visitor.at("page=record").press("record", date=day, lost="wages").response.notice


def test_a_record_is_corrected_and_a_slip_names_its_field(device):
    me = device("me").record(210, "--annex", "park=2", "--seed", "clbu", maurice=15)
    visitor, before = Visitor().at("page=entry&game=1"), me.files
    assert "Francs on your track" in visitor.press("correct", track="41").response.notice
    visitor.press("correct")
    assert me.files == before
    visitor.press("correct", maurice="150", seed="club", date="2026-03-07", **{"exit-park": "3"})
    (game,) = me.games
    assert [game["maurice"], game["seed"], game["money"], game["started"][:10]] == [150, "club", 222, "2026-03-07"]


def test_a_records_level_and_house_rules_are_corrected(device):
    me = device("me").record(210)
    Visitor().at("page=entry&game=1").press("correct", difficulty="expert", **{"house-rule": "free-stab"})
    assert [me.games[0]["difficulty"]["name"], me.games[0]["house_rules"]] == ["expert", ["free-stab"]]


def test_my_copy_of_a_game_counts_until_i_choose_the_other(device):
    one, other = device("one").play("42", 1), device("other")
    other.import_files(one.export())
    other.run("resume", answers=[""] * 4)
    file = other.export()
    one.run("resume", answers=["bury"])
    visitor = importing(file).press("answer")
    assert "another copy differs" in visitor.page.text
    assert visitor.at("").state[0] == 1
    mine, theirs = [tag["value"] for tag in visitor.at("page=entry&game=1").page.tags if tag.get("name") == "copy"]
    for copy, round in ((theirs, 5), (mine, 1)):
        assert visitor.at("page=entry&game=1").press("prefer", copy=copy).at("game=42").state[0] == round


def test_the_sites_result_offers_a_backup_until_one_has_left_the_page(device):
    device("me").record(210)
    visitor = Visitor()
    visitor.app = App(PythonRuntime(in_browser=True))
    assert "not been exported" not in visitor.start(f"{RECORD}&lost=police").page.text
    assert "not been exported" in visitor.start(f"{RECORD}&lost=police").page.text
    file, address = visitor.press("export", "backup").response.file, visitor.screen.address
    assert "3 finished games have not been exported" in visitor.at(address).page.text
    visitor.ask(f"{file.receipt}&{address[1:]}", changes_state=True)
    assert "not been exported" not in visitor.page.text
    assert "holds 3 games" in visitor.response.notice
    assert "The last export was made on" in visitor.at("page=history").page.text


def test_a_game_that_is_exported_alone_bears_its_players_name(device):
    device("me", "Ann").import_files(device("old").record(210).export())
    assert json.loads(Visitor().ask("export=1").file.data)["setup"]["player"] == "Ann"
