"""`maurice deck`: a seed's deal, written out for reading, for stacking real cards, or for a script."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

import click

from referee import limits
from referee.cli.command import subcommand
from referee.cli.options import (
    WholeNumber,
    conflicting_options_error,
    csv_header,
    csv_options,
    deck_option,
    echo_csv,
    echo_json,
    house_rule_option,
    json_option,
    level_options,
    seed_option,
)
from referee.documents import cards_json, level_json
from referee.errors import BadArgumentError
from referee.locale import N_, _
from referee.rules.aptitudes import CardType
from referee.rules.cards import Card, Guest
from referee.rules.deals import Deal, deal
from referee.rules.deck_codes import decode_deck
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.maurice import trace
from referee.rules.setup import Mode, Setup
from referee.rules.stacking import SORTED_PACK, STEPS, plan_stacking
from referee.seeds import numbered_seeds, random_seed
from referee.words.names import exact_level_name, level_name, role_name, type_name
from referee.words.setup import game_title
from referee.words.sharing import code_is_no_seed_text
from referee.words.text import capital, labelled, printable

_COLUMNS = ("seed", "difficulty", "order", "maurice")
Sections = Mapping[str, Sequence[Card | Guest]]  # Lists of cards, by their titles.


@subcommand(
    "deck",
    N_(
        "Give the deal of a seed. Without --blind it reveals every card: do not read it if you mean to play that seed. "
        "To meet its Maurice with no stacking, use play or print strips."
    ),
    "deck --seed 42 --blind",
    'deck --seed "crimson lantern" --difficulty expert',
    "deck --seed 42 --pull-list",
    "deck --seed club --count 8",
    "deck --seed club --count 100 --csv",
)
@level_options
@seed_option
@deck_option
@click.option("--blind", is_flag=True, help=N_("Tell how to stack the real cards, face down."))
@click.option(
    "--step", type=WholeNumber(1, len(STEPS)), metavar="N", help=N_("With --blind, go step by step from this one.")
)
@click.option("--pull-list", is_flag=True, help=N_("List every card, for a helper who stacks them for you."))
@click.option(
    "--count", type=WholeNumber(1, limits.DEALS), metavar="N", help=N_("A line for each of the seeds SEED-1 to SEED-N.")
)
@house_rule_option
@json_option
@csv_options
def command(
    level: Level,
    seed: str | None,
    deck: str | None,
    count: int | None,
    step: int | None,
    house_rules: frozenset[HouseRule],
    **flags: bool,
) -> None:
    """Print the deal of a seed or of a deck's code, in the form that the options ask for."""
    is_blind = flags["blind"] or step is not None
    if is_blind and flags["pull_list"]:
        raise conflicting_options_error("blind", "pull-list")
    if flags["as_csv"] and (is_blind or flags["pull_list"]):
        raise conflicting_options_error("csv", "blind" if is_blind else "pull-list")
    if deck and (count or is_blind or flags["pull_list"]):
        raise BadArgumentError(code_is_no_seed_text(deck))
    if deck:
        _show_code(level, deck, flags["as_json"], flags["as_csv"])
    else:
        _show_seed(level, seed or random_seed(), count, step, house_rules, flags | {"blind": is_blind})


def _show_code(level: Level, code: str, as_json: bool, as_csv: bool) -> None:
    """Show the cards of a deck's code, which holds their values and which are officers, and nothing else."""
    room1, *rest = order = decode_deck(level, code)
    cards = iter(rest)
    piles = [list(islice(cards, size)) for size in level.pile_sizes]
    if as_csv:
        echo_csv([csv_header(_COLUMNS), (code, level.name, " ".join(map(str, order)), trace(order)[-1].score)])
    elif as_json:
        maurice_cards = {"room1": _guest_json(room1), "piles": [list(map(_guest_json, pile)) for pile in piles]}
        echo_json(
            {
                "seed": None,
                "deck": code,
                "difficulty": level_json(level),
                **maurice_cards,
                "player": None,
                "removed": None,
            }
        )
    else:
        click.echo(game_title(Setup(Mode.DEALT, level, None, deck=code)))
        click.echo("\n".join(_section_lines(_maurice_sections(room1, piles))))


def _guest_json(card: Guest) -> dict[str, Any]:
    """Return the JSON of a card of which only the value, the rank and whether it is an officer are known."""
    return {"id": None, "type": CardType.POLICE if card.is_police else None, "rank": card.rank, "value": card.value}


def _show_seed(
    level: Level,
    seed: str,
    count: int | None,
    step: int | None,
    house_rules: frozenset[HouseRule],
    flags: dict[str, bool],
) -> None:
    """Print the deal of a seed, or of `count` numbered seeds, in the form that the flags ask for."""
    is_blind = flags["blind"]
    deals = (deal(level, each) for each in (numbered_seeds(seed, count) if count else [seed]))
    if flags["as_csv"]:
        for number, dealt in enumerate(deals):
            echo_csv([_csv_row(dealt)] if number else [csv_header(_COLUMNS), _csv_row(dealt)], is_first=not number)
        return
    for dealt in deals:
        if flags["as_json"]:
            echo_json(_deal_json(dealt) | ({"blind": _blind_json(dealt)} if is_blind else {}))
            continue
        if count and not (is_blind or flags["pull_list"]):
            click.echo(labelled(printable(f"{dealt.seed} ({exact_level_name(level)})"), _order_text(dealt)))
            continue
        click.echo(_("{level}, seed {seed}").format(level=capital(level_name(level)), seed=printable(dealt.seed)))
        if is_blind:
            from referee.cli.blind import (
                show_blind_stacking,  # It is a command of its own, with the whole referee behind it.
            )

            show_blind_stacking(dealt, house_rules, step, at_once=bool(count))
        else:
            click.echo("\n".join(_pull_list(dealt) if flags["pull_list"] else _deal_lines(dealt)))


def _order_text(dealt: Deal) -> str:
    """Return Maurice's cards on one line, as `trace --order` reads them."""
    return " ".join(str(card.guest) for card in dealt.order)


def _csv_row(dealt: Deal) -> tuple[object, ...]:
    return dealt.seed, dealt.level.name, _order_text(dealt), trace(dealt.order)[-1].score


def _blind_json(dealt: Deal) -> dict[str, Any]:
    """Return the JSON that tells how to stack a deal face down."""
    return {"start": [card.id for card in SORTED_PACK], "passes": plan_stacking(dealt).passes}


def _deal_json(dealt: Deal) -> dict[str, Any]:
    return {
        "seed": dealt.seed,
        "difficulty": level_json(dealt.level),
        "room1": cards_json([dealt.room1])[0],
        "piles": [cards_json(pile) for pile in dealt.piles],
        "player": cards_json(dealt.player),
        "removed": cards_json(dealt.removed),
    }


def _card_text(card: Card | Guest) -> str:
    if isinstance(card, Guest):
        return f"{card.value:>2}F  " + (_("officer") if card.is_police else _("traveler"))
    return f"{card.value:>2}F  {role_name(card.role)} ({type_name(card.type)})"


def _maurice_sections(room1: Card | Guest, piles: Sequence[Sequence[Card | Guest]]) -> Sections:
    """Return Maurice's first card and his piles, each under its title."""
    titled = {_("Pile {n}, from the top").format(n=n): pile for n, pile in enumerate(piles, 1)}
    return {_("Maurice's room 1"): (room1,), **titled}


def _deal_lines(dealt: Deal) -> Iterator[str]:
    """Yield the lines that list every card of a deal, pile by pile."""
    sections = _maurice_sections(dealt.room1, dealt.piles)
    yield from _section_lines({**sections, _("Your Entrance, from the top"): dealt.player, _("Removed"): dealt.removed})


def _pull_list(dealt: Deal) -> Iterator[str]:
    """Yield the instructions for someone who stacks a deal face up for the player.

    They make one pass through the sorted box to find the cards, then one to stack them, bottom first.
    """
    yield "\n" + _("Pull these cards")
    for card in sorted(dealt.order, key=lambda card: card.index):
        copies = [other for other in dealt.order if other.role is card.role]
        if card is copies[0]:
            yield f"  {len(copies)} × {_card_text(card)}"
    yield from _section_lines(
        {
            _("Stack them face down, each on top of the last"): dealt.order[:0:-1],
            _("Put this one face up in Maurice's room 1"): (dealt.room1,),
            _("Put back in the box"): dealt.removed,
            _("Stack the rest face down, each on top of the last, as the Entrance"): dealt.player[::-1],
        }
    )


def _section_lines(sections: Sections) -> Iterator[str]:
    """Yield the title and the numbered cards of each section that is not empty."""
    for title, cards in sections.items():
        if cards:
            yield "\n" + title
            yield from (f"  {number:>2}. {_card_text(card)}" for number, card in enumerate(cards, 1))
