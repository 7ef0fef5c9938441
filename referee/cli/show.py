"""`maurice show`: where a saved game stands. It holds nothing that the player could not have seen."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from referee.cli.command import subcommand
from referee.cli.options import echo_json, json_option
from referee.cli.sitting import open_whole, plain_option, save_argument
from referee.documents import guest_json, level_json, maurice_json, result_json
from referee.locale import N_, _
from referee.rules.cards import Card
from referee.rules.view import View
from referee.table.companion import Companion
from referee.table.journal import Journal
from referee.terminal.narrator import Narrator, game_title
from referee.terminal.screen import Screen


@subcommand("show", N_("Show where a saved game stands: by default, the one played last."), "show game.json --json")
@save_argument
@json_option
@plain_option
def command(file: Path | None, as_json: bool, plain: bool) -> None:
    table = open_whole(file).save.table
    if as_json:
        echo_json(_document(table.journal))
        return
    screen = Screen(plain)
    screen.say(game_title(table.journal.setup) + ".")
    narrator = Narrator(screen)
    narrator.standing(table, guide=False)
    if table.journal.waiting:
        screen.say(_("Waiting for: {question}").format(question=narrator.prompt(table)))


def _document(journal: Journal) -> dict[str, Any]:
    position, setup = journal.position, journal.setup
    document = {
        "seed": setup.seed,
        "difficulty": level_json(setup.level),
        "mode": setup.mode,
        "house_rules": sorted(setup.house_rules),
        "round": position.round,
        "finished": position.finished,
        "waiting": journal.waiting,
        "result": result_json(position.result),
        "maurice": {**maurice_json(position.maurice), "cellar": guest_json(position.maurice.cellar)},
        "buried": position.buried,
        "money": position.money and position.money.total,
    }
    return document if isinstance(position, Companion) else {**document, "player": _player(position.view)}


def _ids(cards: Iterable[Card | None]) -> list[str | None]:
    return [card.id if card else None for card in cards]


def _player(view: View) -> dict[str, Any]:
    inn = view.inn
    return {
        "track": inn.track,
        "checks": inn.checks,
        "buried": view.buried,
        "actions": view.actions,
        "arrival": view.arrival and view.arrival.id,
        "rooms": _ids(inn.rooms),
        "keys": inn.keys,
        "services": inn.services,
        "hand": _ids(inn.hand),
        "bistro": _ids(inn.bistro),
        "unburied": _ids(inn.corpses),
        "annexes": [
            {"id": annex.id, "corpses": _ids(grave)} for annex, grave in zip(inn.annexes, inn.graves, strict=True)
        ],
        "entrance": view.entrance,
        "exit": _ids(view.exit),
    }
