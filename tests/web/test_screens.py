"""What each screen offers and says, without a browser."""

import json
import random
import re
from pathlib import Path

import pytest
from htpy import fragment

import webapp
from referee.history import load_history
from referee.rules import LEVELS, deal
from referee.storage.folders import games_folder
from referee.words.inn import describe_money_and_burials
from tests.positions import at, with_other_hidden_cards
from tests.tables import lines, table_at
from tests.web.visitor import Html, Visitor
from webapp.assets.files import page_files
from webapp.assets.styles import styles
from webapp.parts.your_inn import _status_button
from webapp.screens.card_popups import card_popup

ATTACK = '"><img src=x onerror=alert(1)></script>{0}'


def journal():
    return [str(move) for move in load_history().games[-1].open().save.table.journal.moves]


def dealt(more=""):
    return Visitor().start(f"seed=42{more}").tap("ready").until("actions" if "brief" in more else "welcome")


def following(*cards, more=""):
    visitor = Visitor().start(f"mode=follow{more}").until("card")
    return visitor.tap(*(f"card {card}" for card in cards))


def test_a_round_takes_two_taps_and_a_brief_one_takes_one():
    assert dealt().tap("investigate", "close").state == (2, "welcome")
    assert dealt("&brief=1").tap("investigate").state == (2, "actions")
    assert following(8, 12).tap("investigate", "card 18").state == (2, "actions")
    assert following(8, 12, 18, more="&brief=1").state == (2, "actions")


@pytest.mark.parametrize(
    ("start", "taps"),
    [
        (dealt, ["investigate", "close", "stab 1", "investigate"]),
        (lambda: following(8, 12), ["investigate", "card 18", "stab 1"]),
    ],
)
def test_undo_and_redo_go_tap_by_tap(start, taps):
    visitor = start()
    states = [visitor.state, *(visitor.tap(tap).state for tap in taps)]
    assert [visitor.tap("undo").state for _tap in taps] == states[-2::-1]
    assert [visitor.tap("redo").state for _tap in taps] == states[1:]


def test_a_screen_opened_again_tells_what_its_last_tap_did():
    visitor = dealt().until("end", 4)
    told = visitor.screen.said
    assert "police station" in told or "tunnel" in told
    assert Visitor().ask(visitor.screen.address).screen.said == told


def test_the_bare_address_leads_to_the_game_last_played_unless_it_is_over():
    visitor = dealt()
    assert Visitor().ask("").screen.address == visitor.screen.address
    visitor.tap("lose police")
    assert Visitor().ask("").screen.address == "?page=home"


def test_a_tap_from_a_screen_that_is_out_of_date_plays_nothing():
    one, other = dealt(), Visitor()
    other.ask(one.screen.address)
    one.tap("investigate")
    other.tap("investigate")
    assert "moved on" in other.response.notice
    assert other.state == (1, "end")
    assert journal() == ["ready", "ready", "act", "investigate"]


def test_a_game_goes_from_the_terminal_to_the_page_and_back(maurice):
    maurice("play", "--seed", "42", input=lines("", "", "", "stab 2"))
    visitor = Visitor()
    visitor.ask("")
    visitor.tap("bury stabbed 1", "investigate")
    maurice("resume", input=lines(""))
    visitor.ask(visitor.screen.address)
    assert visitor.state == (2, "welcome")
    assert journal() == ["ready", "ready", "act", "stab 2", "bury stabbed 1", "investigate", "close"]


def test_a_tap_that_cannot_be_saved_is_not_shown(monkeypatch):
    def full(_file):
        raise OSError(28, "No space left on device")

    visitor = dealt()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        visitor.tap("investigate")
    assert visitor.response.screen is None
    assert "disk is full" in visitor.response.notice
    assert visitor.tap("investigate").state == (1, "end")


def test_a_damaged_save_is_recovered_beside_itself_and_the_player_is_told():
    dealt().until("welcome", 5)
    (path,) = games_folder().iterdir()
    path.write_bytes(cut := path.read_bytes()[:-90])
    assert "recovered as far as round" in Visitor().ask("").notice
    assert path.read_bytes() == cut


def test_a_guest_shows_what_a_stab_would_cost_before_it_is_played(maurice):
    visitor = dealt().until("welcome", 7)
    popup = visitor.look("guest 1")
    assert popup.values("data-choice") == ["stab 1"]
    cost = re.search(r"room 1, the 12F traveler: ([\d.]+F)", maurice("resume", input=lines("odds")).stdout)[1]
    assert f"on average:{cost}" in popup.text
    assert "stab 1" not in journal()


def test_a_guest_that_was_followed_leads_to_the_mending_of_his_own_card():
    visitor = following(8, 12, 18, 26, more="&brief=1")
    assert visitor.look("guest 3").values("data-choice") == ["fix 1 ...", "fix ...", "stab 3"]
    visitor.tap("fix 1 ...", "fix 1 26")
    assert "room 3, the 26F traveler" in visitor.page.text


def test_each_corpse_keeps_its_ticket_when_another_is_buried():
    visitor = dealt().tap("stab 1", "stab 2", "bury stabbed 2")
    assert visitor.page.values("data-ticket") == ["guest-1"]


@pytest.mark.parametrize(("typed", "money"), [("12", 12), (" 12 F", 12), ("１２", 12), ("007", 7)])
def test_a_number_of_the_count_as_it_may_be_typed(typed, money):
    dealt("&brief=1").until("track").compose(number=typed)
    assert journal()[-1] == f"track {money}"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("41", "stops at 40F"),
        ("1 2", "not a whole number"),
        ("-3", "negative"),
        ("2(", "you meant 25"),
        ("+2", "no sign"),
    ],
)
def test_a_wrong_number_is_refused_and_the_question_stays(typed, cause):
    response = dealt("&brief=1").until("track").compose(number=typed)
    assert response.screen is None
    assert cause in response.notice


def test_the_verdicts_link_offers_the_same_game():
    visitor = dealt("&difficulty=easy&house-rule=free-stab").tap("lose wages")
    assert "could not pay" in visitor.screen.said
    assert Visitor(on_a_site=True).at("game=1").shared == [
        "https://inn.example/?begin=1&seed=42&difficulty=easy&mode=dealt&house-rule=free-stab&end=1"
    ]


def test_a_card_tells_what_can_be_done_with_it_and_why_not():
    visitor = Visitor().start("seed=42&mode=full").tap("place 1", "place 2", "place 3")
    assert visitor.look("room 1").values("data-choice") == ["bribe 1", "kill 1"]
    assert "Building costs 1 accomplice less" in visitor.look("room 1").text
    assert "your hand lacks" in visitor.look("guest 1").text
    assert visitor.look("bistro").values("data-choice") == ["bribe peasant", "bribe peasant peasant", "kill peasant"]


def test_accomplices_are_picked_one_by_one_and_too_few_are_refused():
    visitor = Visitor().start("seed=42&mode=full").tap("place 1", "place 2", "place 3", "bribe 1", "bribe 2")
    ticked = [(tag["value"], "checked" in tag) for tag in visitor.page.tags if tag.get("name") == "part"]
    assert (visitor.state[1], ticked) == ("payment", [("mechanic", False), ("peasant", True)])
    assert "you offer 0" in visitor.compose().notice
    visitor.compose(part=["mechanic"])
    assert "bribe 2 with mechanic" in journal()


@pytest.mark.parametrize("mode", ["dealt", "full"])
def test_two_deals_give_the_same_html_until_they_show_different_cards(mode, monkeypatch):
    one = deal(LEVELS["normal"], "42")

    def seen(dealt):
        for module in ("game", "real_game"):
            monkeypatch.setattr(f"referee.rules.{module}.deal", lambda _level, _seed: dealt)
        visitor, pages = Visitor().start(f"seed=42&mode={mode}"), []
        while visitor.state[0] < 4:
            looks = [tag["value"] for tag in visitor.page.tags if tag.get("name") == "look"]
            popups = [visitor.look(look).text for look in [*looks, "story"]]
            visitor.ask(visitor.screen.address)
            pages.append(re.sub(r"[0-9a-f]{12}|20\d\d-[\d:T.+-]+", "", visitor.screen.html) + str(popups))
            visitor.tap("pass" if visitor.default == "list" else visitor.default)
        return pages, visitor.page.text

    (ours, our_next), (theirs, their_next) = seen(one), seen(with_other_hidden_cards(one, 3))
    assert ours == theirs
    assert our_next != their_next


def test_a_seed_and_a_levels_name_stay_text_on_every_screen():
    visitor = Visitor()
    visitor.ask([("seed", ATTACK), ("start", "1")], changes_state=True)
    (path,) = games_folder().iterdir()
    save = json.loads(path.read_bytes())
    save["setup"]["difficulty"]["name"] = save["id"] = ATTACK
    path.write_text(json.dumps(save))
    pages = [
        visitor.ask(query).screen.html
        for query in (
            "page=home",
            "page=history",
            [("seed", ATTACK)],
            [("page", "new"), ("seed", ATTACK)],
            [("page", "rules"), ("q", ATTACK)],
            [("mode", ATTACK)],
            "",
        )
    ]
    pages += [visitor.ask([*visitor.page.hidden, ("look", "menu")]).popup, visitor.until("").screen.html]
    for html in pages:
        assert "onerror" in html
        assert [tag for tag in Html(html).tags if "onerror" in tag or tag["tag"] == "script"] == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "link", ["seed=1", "mode=follow", "mode=follow&brief=1", "mode=full&seed=2&house-rule=free-stab", "mode=tutorial"]
)
def test_whatever_is_tapped_the_page_answers_with_files_that_exist(link, language):
    visitor, dice, pictures = (
        Visitor(language).start(f"{link}&police=1&values=2,2,2,2"),
        random.Random(link + language),
        set(),
    )
    compared = 0
    for _tap in range(150):
        page = visitor.page
        looks = [tag["value"] for tag in page.tags if tag.get("name") == "look"]
        if dice.random() < 0.3:
            page = visitor.look(dice.choice([look for look in looks if look != "hint"]))
        pictures |= set(page.values("src"))
        choices = [tag["value"] for tag in page.tags if tag.get("name") == "choice"]
        if page is visitor.page and visitor.default and dice.random() < 0.5:
            choices = [visitor.default]
        if choices:
            assert visitor.tap(dice.choice(choices)).response.notice == ""
        tickets = visitor.page.values("data-ticket")
        assert len(set(tickets)) == len(tickets)
        if "inn" in visitor.page.values("class"):
            his = load_history().games[0].open().save.table.view.maurice
            drawn = [guest.id for guest in (*his.rooms, *his.station[-2:], his.cellar, *his.tunnel[-2:]) if guest]
            assert [ticket for ticket in tickets if ticket in drawn] == drawn
            compared += 1
    assert compared > 10
    assert pictures <= page_files().keys()


def test_the_menus_and_the_style_sheet_only_name_files_that_exist():
    pages = [Html(Visitor().ask(f"page={page}").screen.html) for page in ("home", "new", "rules", "about", "print")]
    named = {address for page in pages for address in page.values("src") + page.values("href") if address[0] != "?"}
    named |= set(re.findall(r"url\((art/[^)]*)\)", styles("ttf")))
    assert named - page_files().keys() == set()


def test_the_rules_are_searched_and_lead_back_to_the_game():
    visitor = Visitor("fr")
    visitor.ask("page=rules&q=chapelle&game=abc")
    assert "Prêtre" in visitor.screen.said
    assert visitor.page.values("href")[0] == "?game=abc"
    assert "xyzzy" in visitor.ask("page=rules&q=xyzzy").screen.said


def test_with_a_stabbed_corpse_waiting_the_page_asks_which_one_is_buried():
    visitor = dealt().tap("stab 1")
    assert "bury" not in visitor.page.values("data-choice")
    assert "1 action left" in visitor.page.text
    assert visitor.look("bury").values("data-choice") == ["bury stabbed 1", "bury"]
    visitor.tap("bury").until("track").compose(number="5")
    assert "never marked as buried" in visitor.until("unburied").page.text


def test_the_page_reads_no_journal():
    sources = list(Path(webapp.__file__).parent.rglob("*.py"))
    assert len(sources) > 30
    assert [source.name for source in sources if ".journal" in source.read_text("utf-8")] == []


def test_the_tunnel_shows_his_francs():
    visitor = dealt().until("welcome", 7)
    assert re.findall('class="score">([^<]*)', str(visitor.screen.html)) == ["26F"]


def test_the_purse_tells_the_track_and_the_checks_apart():
    view = at(track=17, checks=3)
    assert "17F + 3 checks" in Html(str(fragment[_status_button(view)])).text
    assert describe_money_and_burials(view).startswith("You have 47F (17F and 3 checks).")


def test_with_the_store_one_button_bribes_every_traveler_and_shows_the_cost():
    scene = table_at(at("novice newsboy cultivator monk", hand="peasant", annexes="store")).scene
    popup = Html(str(fragment[card_popup(scene, "room 2")[1]]).partition("<details")[0])
    assert "bribe 1 2 3 4 with peasant" in popup.values("value")
    assert "Spent: Peasant." in popup.text


def test_a_figure_out_of_range_is_refused_by_the_name_of_its_field():
    visitor = Visitor().at("page=new&police=1")
    assert "Worth 26F" in visitor.page.text
    refused = visitor.ask("start=1&form=1&difficulty=custom&values=4&values=5&values=6&values=14", changes_state=True)
    assert "Set the number worth 26F between 0 and 12." in refused.notice
