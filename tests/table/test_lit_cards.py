"""What the page says of each card in a full game, checked by playing it."""

from collections import Counter
from itertools import combinations

import pytest

from referee.lab import QuickBot
from referee.rules import Stab
from referee.table.cards import playable_places, price_move
from referee.table.full_game import paid_id
from referee.words.names import role_name
from tests.tables import table


def positions(seed):
    """Yield each table of a full game at which an action is asked for."""
    game = table("full", seed, "easy")
    while not (view := game.journal.view).finished:
        if not view.arrival:
            yield game
        game = game.choose(paid_id(QuickBot().decide(view)))
        if game.journal.waiting == "confirm":
            game = game.choose("yes")


def named(roles):
    return ", ".join(role_name(role) + f"\u00a0×{n}" * (n > 1) for role, n in Counter(roles).items())


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_the_lit_cards_are_those_that_offer_a_move_and_each_button_tells_its_true_cost(seed):
    for game in positions(seed):
        view, offers = game.journal.view, game.scene.cards
        assert playable_places(view) == {
            place for place, offer in offers.items() if offer.choices and "annex" not in place
        }
        for choice in (choice for offer in offers.values() for choice in offer.choices):
            paid, cost, has_other_ways = price_move(view, choice.move)
            assert has_other_ways == (game.choose(str(choice.move)).journal.waiting == "payment")
            played = game.choose(paid.id)
            assert (played.journal.begun or played.journal.moves[-1]) == paid.move
            if view.actions == 2:  # After the last action, the round's end changes the hand and the purse too.
                after = view.after(paid.move)[0].inn
                gone = [card for card in view.inn.hand if card not in (*after.hand, *after.builders)]
                spent = cost.partition("Spent: ")[2].partition(".")[0]
                assert sorted(spent.split(", ")) == sorted(named(card.role for card in gone).split(", "))
                assert ("Back in hand" in cost) == (len(paid.move.payment) > len(gone))
                assert ("costs nothing" in cost) == (not paid.move.payment)
                gain = after.money - view.inn.money
                assert f"You gain {gain}F." in cost if gain else "gain" not in cost


@pytest.mark.parametrize("size", range(1, 6))
def test_the_meter_names_what_the_hand_lacks_and_is_full_just_when_a_stab_can_be_played(size):
    start = next(positions("1")).journal.view
    one_of_each = {card.type: card for card in start.unseen}
    for types in combinations(one_of_each, size):
        view = start._replace(inn=start.inn._replace(hand=tuple(one_of_each[type] for type in types)))
        assert set(view.lacking_for_a_stab) == {"artisan", "merchant", "religious", "police"} - set(types)
        assert (
            (not view.lacking_for_a_stab)
            == (Stab(1) in view.legal_moves.payments())
            == ("guest 1" in playable_places(view))
        )
