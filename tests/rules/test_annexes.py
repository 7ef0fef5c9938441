"""Each annex is played, and what it is seen to do is checked against its printed text."""

import pytest

from referee.rules import ANNEXES, CARDS, ROLES, IllegalMove, parse_move
from referee.words.effects import annex_text
from tests.positions import after, at, roles

THREE = "peasant peasant peasant"


def build(role, where="", **position):
    payment = " with" + " peasant" * ROLES[role].rank if ROLES[role].rank else ""
    view = at(hand=role + " peasant" * ROLES[role].rank, **position)
    return after(view, f"build {role}{where}{payment}")


def printed_text(id):
    return annex_text(ANNEXES[id])


def is_legal(view, move):
    return parse_move(move) in view.legal_moves


@pytest.mark.parametrize(
    ("role", "francs"),
    [
        ("baron", 4),
        ("viscount", 6),
        ("count", 9),
        ("marquis", 18),
        ("landscaper", 4),
        ("grocer", 4),
        ("bishop", 4),
        ("duke", 4),
    ],
)
def test_annexes_that_pay_when_built(role, francs):
    assert build(role).inn.track == 10 + francs
    assert f"When built: Gain {francs}F." in annex_text(ROLES[role].annex)


@pytest.mark.parametrize(
    ("role", "same_type"), [("cultivator", "workshop park"), ("newsboy", "kiosk store"), ("novice", "crypt room")]
)
def test_annexes_that_pay_for_each_of_their_type(role, same_type):
    assert build(role).inn.track == 11
    assert build(role, annexes=f"{same_type} stables").inn.track == 13
    assert f"Gain 1F per {ROLES[role].type} annex you own, this one too" in annex_text(ROLES[role].annex)


@pytest.mark.parametrize(
    ("annex", "role", "words"),
    [
        ("park", "mechanic", "artisan"),
        ("grocery", "newsboy", "merchant"),
        ("bishopric", "monk", "religious card"),
        ("stables", "baron", "noble"),
    ],
)
def test_annexes_that_count_the_exit_with_the_last_guests_in_it(annex, role, words):
    view = after(at(f"- {role} major", annexes=annex, exit=f"{role} {role} brigadier", round=20), "pass", "pass")
    assert view.money_if_scored.total == 10 + 3 * 4
    assert f"At the end: Gain 4F per {words} in the Exit." in printed_text(annex)


def test_the_greenhouse_pays_for_each_check():
    assert build("prince").inn.track == 10
    assert at(annexes="greenhouse", checks=5).money_if_scored.total == 10 + 50 + 15
    assert "At the end: Gain 3F per check." in printed_text("greenhouse")


@pytest.mark.parametrize(
    ("house_rules", "total", "wasted"), [([], 120, 18), (["uncapped-bonuses"], 138, 0), (["unlimited-wealth"], 138, 0)]
)
def test_end_annexes_together_meet_the_40f_stop(house_rules, total, wasted):
    count = at(annexes="greenhouse stables", exit="baron", track=30, checks=8, house_rules=house_rules).money_if_scored
    assert (count.total, count.wasted) == (total, wasted)


@pytest.mark.parametrize(
    ("annex", "move", "words"),
    [
        ("workshop", "build count", "Building"),
        ("parlor", "bribe 1", "Bribing"),
        ("abbots-cellar", "bury count under barn", "Burying"),
    ],
)
def test_discounts_add_up_may_be_declined_and_touch_one_action(annex, move, words):
    def costs(copies, move):
        view = at("count", f"count {THREE}", f"{annex} " * copies, "count")
        return [n for n in range(4) if is_legal(view, move + " with" * bool(n) + " peasant" * n)]

    assert [costs(copies, move) for copies in range(4)] == [[2], [1, 2], [0, 1, 2], [0, 1, 2]]
    assert costs(1, "kill 1") == [2]
    assert f"{words} costs 1 accomplice less." in printed_text(annex)


def test_a_workshop_does_not_discount_its_own_building_but_works_at_once():
    view = at(hand="mechanic mechanic peasant")
    assert not is_legal(view, "build mechanic")
    assert is_legal(after(view, "build mechanic with peasant"), "build mechanic")


def test_each_distillery_spares_one_wage():
    def paid(hand, annexes):
        return 10 - after(at(hand=hand, annexes=annexes), "pass", "pass").inn.track

    assert [paid(THREE, "distillery"), paid(THREE, "distillery distillery"), paid("", "distillery")] == [2, 1, 0]
    assert "At wages: 1 card in hand is not paid." in printed_text("distillery")


def test_the_gardens_pay_as_travelers_leave_in_time_for_wages():
    view = after(at(hand="peasant peasant", annexes="gardens", track=0), "pass", "pass")
    assert (view.inn.track, view.result) == (0, None)
    assert "When travelers leave: Gain 2F." in printed_text("gardens")


def test_the_butchers_shop_kills_many_travelers_but_not_many_peasants():
    view = at("monk baron count", THREE, "butchers-shop")
    assert roles(after(view, f"kill 1 2 3 with {THREE}").inn.corpses) == "monk baron count"
    assert not any(
        is_legal(view, move) for move in ("kill peasant peasant", "kill 2 peasant", "bribe 1 2 with peasant")
    )
    assert "Kill any number of travelers in your rooms" in printed_text("butchers-shop")


def test_the_store_bribes_many_and_takes_a_parlors_discount_once():
    view = at("monk viscount", "peasant", "store parlor")
    assert roles(after(view, "bribe 1 2 with peasant").inn.hand) == "monk viscount"
    assert not is_legal(view, "bribe 1 2")
    assert "Bribe any number of travelers" in printed_text("store")


def test_the_brewery_bribes_four_peasants_and_never_with_travelers():
    view = at("baron", annexes="brewery store", bistro=4)
    assert len(after(view, f"bribe {THREE} peasant").inn.hand) == 4
    assert not is_legal(view, "bribe 1 peasant")
    assert "up to 4 peasants" in printed_text("brewery")


def test_room_service_charges_later_arrivals_their_rank():
    view = build("concierge", " in 2", rooms="- duke")
    assert (view.inn.track, view.inn.services) == (10, (False, True, False, False))
    waiting = at(services=view.inn.services)._replace(arrival=CARDS["count-1"])
    assert [after(waiting, f"place {room}").inn.track for room in (1, 2)] == [10, 12]
    with pytest.raises(IllegalMove, match="1, 3 or 4"):
        build("concierge", " in 2", services=view.inn.services)
    assert "When built: Mark a room. On arrival: Its traveler pays their rank in francs." in printed_text(
        "room-service"
    )


def test_a_room_takes_a_white_key_that_earns_at_once():
    assert after(build("monk", " in 3", rooms="baron - baron baron"), "pass").inn.track == 12
    assert build("monk", keys=(True,) * 4).inn.annexes[-1].id == "room"
    assert "One white key becomes yours." in printed_text("room")


def test_the_chapel_returns_every_accomplice_of_a_burial_and_of_nothing_else():
    view = at("monk", "baron major peasant", "chapel", "duke")
    assert roles(after(view, "bury duke under chapel with baron major peasant").inn.hand) == "baron major peasant"
    assert roles(after(view, "kill 1 with baron").inn.hand) == "major peasant"
    assert "Every accomplice played to bury returns" in printed_text("chapel")


def test_the_crypt_buries_many_under_any_annexes_with_the_chapel_and_a_cellar():
    view = at(hand="baron peasant", annexes="crypt chapel abbots-cellar", corpses="count monk novice", track=0)
    move = "bury count under barn monk under crypt novice under chapel with baron peasant"
    view = after(view, move)
    assert (view.inn.track, view.buried, roles(view.inn.hand)) == (38, 3, "baron peasant")
    assert "Bury any number of corpses" in printed_text("crypt")
    assert not is_legal(at(annexes="crypt", corpses="baron novice"), "bury baron under barn novice under barn")
    assert not is_legal(at(annexes="chapel", corpses="baron novice"), "bury baron under barn novice under chapel")


@pytest.mark.parametrize("id", ANNEXES)
def test_an_annex_holds_as_many_corpses_as_its_rank(id):
    view, held = at(annexes=id.replace("barn", ""), corpses="baron baron baron baron"), 0
    while is_legal(view, f"bury baron under {id}"):
        view, held = after(view, f"bury baron under {id}")._replace(actions=2), held + 1
    assert held == next((role.rank for role in ROLES.values() if role.annex is ANNEXES[id]), 1)
    assert f"Holds {held or 'no'} corpse" in printed_text(id)
