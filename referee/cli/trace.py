"""`maurice trace`: Maurice's side alone, played through a deal or through a given order of cards."""

import re
from itertools import pairwise
from typing import Any

import click

from referee.cli.command import subcommand
from referee.cli.options import (
    conflicting_options_error,
    deck_option,
    echo_json,
    house_rule_option,
    json_option,
    level_options,
    seed_option,
)
from referee.documents import guest_json, maurice_json
from referee.errors import BadAnswerError, BadArgumentError
from referee.locale import N_, _
from referee.parsing.phrases import guests_in
from referee.rules.cards import Guest
from referee.rules.deals import deal
from referee.rules.deck_codes import decode_deck
from referee.rules.levels import Level
from referee.rules.maurice import Maurice, trace
from referee.rules.setup import Mode, Setup
from referee.seeds import random_seed
from referee.terminal.screen import TerminalScreen
from referee.words.setup import game_title


def _parse_stabs(_ctx: click.Context, _param: click.Parameter, texts: tuple[str, ...]) -> list[tuple[int, int]]:
    """Parse each `--stab ROUND:ROOM` into its round and its room."""
    found = [re.fullmatch(r"\s*([0-9]{1,4000})\s*:\s*([0-9]{1,4000})\s*", text) for text in texts]
    if not all(found):
        raise click.BadParameter(_("write the round, a colon and the room, like 4:2."))
    return [(int(stab[1]), int(stab[2])) for stab in found if stab]


@subcommand(
    "trace",
    N_("Play Maurice alone, through the deal of a seed, a deck's code, or the cards that you give."),
    "trace --seed 42",
    'trace --order "18 8 P12 26 8 12" --stab 4:2',
)
@level_options
@seed_option
@deck_option
@click.option("--order", help=N_("Room 1's card, then his deck from the top, with P before an officer."))
@click.option(
    "--stab",
    "stabs",
    multiple=True,
    callback=_parse_stabs,
    metavar="ROUND:ROOM",
    help=N_("Stab a traveler. Repeatable."),
)
@house_rule_option
@json_option
def command(
    level: Level,
    seed: str | None,
    deck: str | None,
    order: str | None,
    stabs: list[tuple[int, int]],
    as_json: bool,
    **_unused: Any,
) -> None:
    """Play Maurice's side through a deal, and print each round and his final score."""
    if order is not None and (seed or deck):
        raise conflicting_options_error("order", "seed" if seed else "deck")
    if deck:
        guests = list(decode_deck(level, deck))
    elif order is None:
        seed = seed or random_seed()
        guests = [card.guest for card in deal(level, seed).order]
    else:
        try:
            guests = guests_in(order.rpartition(":")[2])  # A line of `deck --count` begins with its seed.
        except BadAnswerError as misread:
            raise BadArgumentError(f"--order: {misread}") from None
    rounds = trace(guests, stabs)
    if as_json:
        entries = [{"round": round, **maurice_json(maurice)} for round, maurice in enumerate(rounds, 1)]
        source = {name: text for name, text in (("seed", seed), ("deck", deck)) if text}
        echo_json({**source, "score": rounds[-1].score, "rounds": entries})
        return
    screen = TerminalScreen()
    if seed or deck:
        screen.say(game_title(Setup(Mode.DEALT, level, seed, deck=deck)))
    header = [_("round"), _("rooms 1 to 4"), _("sold"), _("to the station"), _("stabbed"), _("total")]
    screen.table(header, [_round_row(round, *pair) for round, pair in enumerate(pairwise([Maurice(), *rounds]), 1)])
    screen.say(_("Maurice has {score}F.").format(score=rounds[-1].score), "strong")


def _round_row(round: int, before: Maurice[Guest], after: Maurice[Guest]) -> list[str]:
    """Return a round's cells: Maurice's rooms, the cards sold, arrested or stabbed in it, and his total."""
    rooms = " ".join(f"{guest_json(guest) or '-':>3}" for guest in after.rooms)
    moved = [getattr(after, place)[len(getattr(before, place)) :] for place in ("tunnel", "station", "stabbed")]
    return [str(round), rooms, *(" ".join(map(str, guests)) for guests in moved), f"{after.score}F"]
