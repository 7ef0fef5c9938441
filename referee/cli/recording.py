"""`maurice score --record`: a game played without the referee, into the history."""

from collections.abc import Iterable

from referee.cli.games import tell, tell_of_a_new_owner
from referee.cli.options import echo_json
from referee.documents import result_json
from referee.locale import _
from referee.rules.real_moves import Lose, RealMove
from referee.rules.scoring import Reason
from referee.rules.setup import Setup
from referee.storage.history import saved_games
from referee.storage.save_file import SaveFile
from referee.table.journal import Journal
from referee.table.table import Table
from referee.terminal.program import program
from referee.terminal.screen import Screen
from referee.words.verdict import verdict_on


def record_game(setup: Setup, moves: Iterable[RealMove]) -> SaveFile:
    file = SaveFile.start(Table(Journal.new(setup).play(*moves)), None)
    games = saved_games()[0]
    tell_of_a_new_owner(file, lambda: games)
    for game in (game for game in games if game.id == file.save.id):
        text = _("{game} is recorded. To take it out again, type “{program} history --forget {n}”.")
        tell(text.format(game=game.title, program=program(), n=game.number))
    return file


def record_loss(screen: Screen, setup: Setup, reason: Reason, as_json: bool) -> None:
    view = record_game(setup, [Lose(reason)]).view
    if as_json:
        no_count: dict[str, object] = {"money": None, "bonuses": {}, "wasted": 0, "buried": 0}
        echo_json({"result": result_json(view.result), "maurice": view.maurice.score, **no_count})
    else:
        screen.show(verdict_on(view).lines[-1:])
