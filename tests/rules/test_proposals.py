"""What a brief game plays without asking, and what a player is warned of."""

import pytest

from referee.rules import ANNEXES, CARDS, parse_move
from referee.rules.dangers import dangers
from referee.rules.proposals import proposed_annex_room, proposed_moves, proposed_room, ways_to_pay
from tests.positions import at


def room_flags(rooms):
    return tuple(str(room) in rooms for room in range(1, 5))


def proposed(view, verb, ways=1):
    return [str(move) for move in proposed_moves(view, ways) if str(move).startswith(verb)]


@pytest.mark.parametrize(
    ("hand", "payer"),
    [
        ("major peasant", "major"),
        ("baron peasant", "peasant"),
        ("cultivator duke", "duke"),
        ("distiller novice", "novice"),
        ("mechanic monk", "mechanic"),
    ],
)
def test_the_cheapest_accomplice_comes_back_or_is_a_peasant_or_has_no_aptitude_or_a_lower_rank(hand, payer):
    assert ways_to_pay(at("viscount", hand), parse_move("kill 1"))[0][0].id == payer


@pytest.mark.parametrize(("hand", "payer"), [("mechanic major", "major"), ("cultivator major", "cultivator")])
def test_an_officer_has_no_annex_to_lose_whatever_his_rank(hand, payer):
    assert ways_to_pay(at("viscount", hand), parse_move("bribe 1"))[0][0].id == payer


def test_payments_that_give_up_the_same_cards_are_one_way():
    view = at("viscount", "peacekeeper major peasant")
    assert proposed(view, "kill 1", ways=2) == ["kill 1 with peacekeeper", "kill 1 with peasant"]


def test_one_grave_and_one_room_are_proposed():
    view = at("- baron baron", "monk peasant", "crypt park", "novice")
    assert proposed(view, "bury") == ["bury novice under barn"]
    assert proposed(view, "build") == ["build monk in 2 with peasant"]


@pytest.mark.parametrize(
    ("annex", "rooms", "keys", "services", "room"),
    [
        ("room", "baron - - baron", "1", "", 4),
        ("room", "baron - baron baron", "1", "3", 4),
        ("room", "baron - baron", "1", "3", 3),
        ("room", "", "1234", "", None),
        ("room-service", "", "1", "", 2),
        ("room-service", "- - - baron", "12", "", 3),
        ("room-service", "", "1", "1234", None),
    ],
)
def test_a_key_goes_where_it_earns_at_once_and_room_service_where_there_is_none(annex, rooms, keys, services, room):
    assert (
        proposed_annex_room(at(rooms, keys=room_flags(keys), services=room_flags(services)).inn, ANNEXES[annex]) == room
    )


@pytest.mark.parametrize(
    ("traveler", "rooms", "services", "room"),
    [
        ("duke", "", "", 1),  # out of reach
        ("viscount", "", "", 1),  # of little use
        ("monk", "", "", 2),
        ("count", "", "", 2),
        ("baron", "", "", 2),
        ("count", "", "3", 3),
        ("duke", "", "3", 3),
        ("monk", "- baron baron", "4", 1),
        ("baron", "- baron baron", "4", 1),
        ("viscount", "", "1", 2),
    ],
)
def test_the_key_is_proposed_to_who_will_stay_and_room_service_to_a_high_rank(traveler, rooms, services, room):
    view = at(rooms, "peasant peasant", services=room_flags(services))
    assert proposed_room(view._replace(arrival=CARDS[f"{traveler}-1"])).room == room


def test_what_the_last_move_and_the_count_waste_adds_up():
    view = at(annexes="greenhouse", corpses="baron", track=35, checks=2, round=20, actions=1)
    assert dangers(view, parse_move("bury baron under barn")) == (None, 3 + 6)


def test_a_way_out_counts_even_if_it_is_not_the_cheapest():
    """With 1F left, only a bribe that declines the Parlors' discount sheds enough cards before wages."""
    view = at("- count", "peacekeeper major", "parlor parlor", bistro=0, track=11)
    assert dangers(view, parse_move("launder 1")) is None
    assert dangers(view._replace(inn=view.inn._replace(track=10)), parse_move("launder 1")) == ("wages", 0)
