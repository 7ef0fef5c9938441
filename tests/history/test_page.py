"""The history on the page: who is who, copies, corrections and backups."""

import json
import re

import pytest

from tests.web.visitor import Visitor
from webapp.app import App
from webapp.exchange import Host, Upload

RECORD = "mode=recorded&form=1&difficulty=normal"


def importing(file, where="history"):
    visitor = Visitor()
    visitor.ask(f"import={where}", acts=True, uploads=[Upload(file.name, file.read_bytes())])
    return visitor


def test_my_export_is_restored_in_one_answer(device):
    phone = device("phone", "Zoé").record(210).record(300).play("open", 3)
    phone.run("history", "--forget", 2)
    file, new = phone.export(), device("new").use()
    visitor = importing(file)
    assert ("came from Zoé. Is that you?" in visitor.page.text, new.records()) == (True, [])
    assert "3 are yours" in visitor.press("mine").screen.said
    assert new.history == phone.history


def test_an_organiser_names_the_games_that_have_no_name_and_is_asked_of_no_others(device):
    files = [
        device(folder, name).record(220, "--seed", "club-1").export() for folder, name in (("a", "Ann"), ("b", None))
    ]
    organiser = device("organiser").use()
    assert "Is that you" not in importing(files[0], "challenge").page.text
    visitor = importing(files[1], "challenge").press("theirs", player="Bob")
    assert ("1 of Bob" in visitor.screen.said, "Ranking of “club”" in visitor.page.text) == (True, True)
    assert (organiser.ranking(), organiser.records()) == ([("Ann", 0.5), ("Bob", 0.5)], [])


def test_a_friend_is_renamed_or_claimed_later(device):
    file = device("other").record(220).record(230).export()
    me = device("me", "Ann").record(210)
    me.take(file)
    visitor = Visitor().at("page=history")
    assert "name is empty" in visitor.press("give").reply.notice
    assert "2 games now belong to Bob" in visitor.press("give", player="Bob").screen.said
    assert (me.records("--player", "Bob"), me.records()) == ([(2, 2, 230)], [(1, 1, 210)])
    visitor.at("page=entry&game=1").press("claim", all=None)
    assert me.records() == [(2, 2, 220)]
    visitor.press("claim")
    assert me.records() == [(3, 3, 230)]


@pytest.mark.parametrize(("button", "owner"), [("me", "Bob"), ("guest", None)])
def test_the_verdict_asks_whose_device_this_is_once(device, button, owner):
    new = device("new").use()
    visitor = Visitor().start(f"{RECORD}&lost=police&maurice=&player=Bob")
    assert ("Is this device yours, Bob?" in visitor.page.text, new.history["player"]) == (True, None)
    assert ("device" in visitor.press(button).page.text, visitor.state[1]) == (False, "")
    assert (new.history["player"], len(new.records())) == (owner, bool(owner))


@pytest.mark.parametrize(("answer", "records"), [("same", [(1, 1, 210)]), ("other", [])])
def test_a_new_name_asks_whether_it_is_me(device, answer, records):
    me = device("me", "Ane").record(210)
    visitor = Visitor().at("page=history").press("me", player="Anne")
    assert ("new name for Ane?" in visitor.page.text, me.history["player"]) == (True, "Ane")
    visitor.press("me", answer)
    assert (me.history["player"], me.records()) == ("Anne", records)


def test_a_game_lost_early_is_recorded_with_its_day_and_no_total(device):
    me = device("me").use()
    visitor = Visitor().at("page=record").press("start", date="2026-03-07", lost="wages")
    assert ("could not pay" in visitor.page.text, me.games[0]["started"][:10]) == (True, "2026-03-07")
    assert not re.search(r"\b0F", visitor.page.text + visitor.at("page=history").page.text)
    for day, cause in (("2999-01-01", "cannot have been played"), ("", "Day: choose one")):
        assert cause in visitor.at("page=record").press("start", date=day, lost="wages").reply.notice


def test_a_record_is_corrected_and_a_slip_names_its_field(device):
    me = device("me").record(210, "--annex", "park=2", "--seed", "clbu", maurice=15)
    visitor, before = Visitor().at("page=entry&game=1"), me.files
    assert "Francs on your track" in visitor.press("correct", track="41").reply.notice
    visitor.press("correct")
    assert me.files == before
    visitor.press("correct", maurice="150", seed="club", date="2026-03-07", **{"exit-park": "3"})
    (game,) = me.games
    assert [game["maurice"], game["seed"], game["money"], game["started"][:10]] == [150, "club", 222, "2026-03-07"]


def test_copies_that_differ_are_chosen_between_before_the_game_opens(device):
    one, other = device("one").play("42", 1), device("other")
    other.take(one.export())
    other.run("resume", answers=[""] * 4)
    file = other.export()
    one.run("resume", answers=["bury"])
    visitor = importing(file).press("mine")
    assert "both are kept" in visitor.screen.said
    assert "data-round" not in visitor.ask("").screen.html
    copies = [tag["value"] for tag in visitor.at("game=42").page.tags if tag.get("name") == "copy"]
    assert [visitor.at("page=entry&game=1").press("prefer", copy=copy).at("game=42").state[0] for copy in copies] == [
        5,
        1,
    ]


def test_the_sites_verdict_offers_a_backup_until_one_has_left_the_page(device):
    device("me").record(210)
    visitor = Visitor()
    visitor.app = App(Host(in_browser=True))
    offers = ["in no export" in visitor.start(f"{RECORD}&lost=police").page.text for _game in range(2)]
    file, address = visitor.press("export", "backup").reply.file, visitor.screen.address
    assert (offers, "3 finished games are in no export" in visitor.at(address).page.text) == ([False, True], True)
    visitor.ask(f"{file.receipt}&{address[1:]}", acts=True)
    assert ("in no export" in visitor.page.text, "holds 3 games" in visitor.reply.notice) == (False, True)
    assert "The last export was made on" in visitor.at("page=history").page.text


def test_a_game_that_is_exported_alone_bears_its_players_name(device):
    device("me").record(210).run("history", "--me", "Ann")
    assert json.loads(Visitor().ask("export=1").file.data)["setup"]["player"] == "Ann"
