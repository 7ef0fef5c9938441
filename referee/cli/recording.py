"""`maurice score --record`: a game played without the referee, into the history."""

from collections.abc import Sequence
from datetime import date

from referee.cli.options import echo_json
from referee.cli.questions import ask_whose_device, tell
from referee.documents import result_json
from referee.history.games import saved_games
from referee.history.recording import record_game
from referee.locale import _
from referee.rules.real_moves import Lose, RealMove
from referee.rules.scoring import Reason
from referee.rules.setup import Setup
from referee.storage.save_file import SaveFile
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.words.verdict import verdict_on


def record(keyboard: Keyboard, setup: Setup, day: date | None, moves: Sequence[RealMove]) -> SaveFile:
    file = record_game(setup, day, moves)
    if game := saved_games().game(file.save.id):
        text = _("{game} is recorded. To correct it, type “{program} history --edit {n}”; --forget takes it out.")
        tell(text.format(game=game.title, program=program(), n=game.number))
    ask_whose_device(keyboard, setup.player)
    return file


def record_loss(keyboard: Keyboard, setup: Setup, day: date | None, reason: Reason, as_json: bool) -> None:
    view = record(keyboard, setup, day, [Lose(reason)]).view
    if as_json:
        no_count: dict[str, object] = {"money": None, "bonuses": {}, "wasted": 0, "buried": 0}
        echo_json({"result": result_json(view.result), "maurice": view.maurice.score, **no_count})
    else:
        keyboard.screen.show(verdict_on(view).lines[-1:])
