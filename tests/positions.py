"""Positions of the full game, written in a line."""

from referee.rules import ANNEXES, CARDS, LEVELS, Game, HouseRule, Maurice, parse_move
from referee.rules.inn import Inn


def at(
    rooms="",
    hand="",
    annexes="",
    corpses="",
    exit="",
    maurice="",
    bistro=2,
    house_rules=(),
    round=5,
    actions=2,
    **inn,
):
    """Return a view in the actions phase. Cards are given by their roles, and `-` is an empty room."""
    box = list(CARDS.values())

    def take(roles):
        cards = []
        for role in roles.split():
            cards.append(None if role == "-" else box.pop([card.role.id for card in box].index(role)))
        return tuple(cards)

    def held(roles):
        return tuple(sorted(take(roles), key=lambda card: card.index))

    owned = tuple(ANNEXES[id] for id in ["barn", *annexes.split()])
    player = Inn(
        rooms=(*take(rooms), None, None, None, None)[:4],
        hand=held(hand),
        bistro=take("peasant " * bistro),
        annexes=owned,
        graves=((),) * len(owned),
        corpses=held(corpses),
        track=10,
    )._replace(**inn)
    return Game.new(LEVELS["normal"], seed="x", house_rules=house_rules).view._replace(
        inn=player,
        arrival=None,
        round=round,
        actions=actions,
        exit=take(exit),
        maurice=Maurice((*take(maurice), None, None, None, None)[:4]),
        free_stab=HouseRule.FREE_STAB in house_rules,
    )


def after(view, *moves):
    """Return a view after some moves, given in notation."""
    for move in moves:
        view, _events = view.after(parse_move(move))
    return view


def roles(cards):
    """Return cards as `at` takes them."""
    return " ".join(card.role.id if card else "-" for card in cards)


def with_other_hidden_cards(dealt, rounds):
    """Return a deal that shows the same cards for some rounds, after which its decks are the other way up."""
    maurice_deck, drawn = dealt.order[1:], 4 * rounds
    hidden = (*dealt.player[drawn:], *dealt.removed)[::-1]
    kept = len(dealt.player) - drawn
    piles = ((*maurice_deck[:rounds], *maurice_deck[rounds:][::-1]),)
    return dealt._replace(seed="other", piles=piles, player=dealt.player[:drawn] + hidden[:kept], removed=hidden[kept:])
