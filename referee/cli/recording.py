"""`maurice score --record`: a game played without the referee, into the history."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from referee.cli.options import echo_json
from referee.cli.questions import ask_if_my_name, tell
from referee.documents import result_json
from referee.history import load_history, new_record, start_game
from referee.locale import _
from referee.rules.real_moves import Lose, RealMove
from referee.rules.scoring import Reason
from referee.rules.setup import Setup
from referee.storage.save_file import SaveFile
from referee.terminal.interview import Quit
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.words.history import day_in_words
from referee.words.verdict import verdict_on


def record(keyboard: Keyboard, setup: Setup, day: date | None, moves: Sequence[RealMove]) -> SaveFile:
    with suppress(Quit):  # The figures have been given, and are not to be lost.
        ask_if_my_name(keyboard, setup.player)
    file = start_game(new_record(setup, day, moves))
    if game := load_history().game(file.save.id):
        text = _(
            "{game} is recorded for {day}. To correct it, type “{program} history --edit {n}”; --forget takes it out."
        )
        tell(text.format(game=game.title, day=day_in_words(game.started.date()), program=program(), n=game.number))
    return file


def record_loss(keyboard: Keyboard, setup: Setup, day: date | None, reason: Reason, as_json: bool) -> None:
    view = record(keyboard, setup, day, [Lose(reason)]).view
    if as_json:
        no_count: dict[str, object] = {"money": None, "bonuses": {}, "wasted": 0, "buried": 0}
        echo_json({"result": result_json(view.result), "maurice": view.maurice.score, **no_count})
    else:
        keyboard.screen.show(verdict_on(view).lines[-1:])
