"""The screen that the main button leads to, drawn while the player is still reading. It never leaves Python unasked."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from referee.link_fields import Fields
from referee.locale import language, speaking
from referee.rules.errors import RuleError
from referee.table.table import Table
from webapp.exchange import Host, Screen
from webapp.screens.game import game_screen
from webapp.screens.table_frame import OpenGame, main_choice

_NO_TURN_YET = secrets.token_hex(8)  # it is only known once the tap is saved


class Foreseen(NamedTuple):
    table: Table
    screen: Screen

    def at(self, turn: str) -> Screen:
        return self.screen._replace(html=self.screen.html.replace(_NO_TURN_YET, turn))


class Forethought:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._shown: tuple[OpenGame, str, str] | None = None
        self._foreseen: dict[tuple[str, ...], Foreseen] = {}

    def note(self, game: OpenGame, address: str) -> None:
        """The screen that was just sent."""
        self._shown = game, address, language()

    def think(self) -> None:
        if not self._shown:
            return
        (game, address, code), self._shown = self._shown, None
        with speaking(code), suppress(RuleError):
            if choice := main_choice(game.scene):
                after = OpenGame(game.key, _NO_TURN_YET, game.table.choose(choice.id))
                if after.scene.verdict:  # its link to BG Stats needs the save
                    return
                foreseen = Foreseen(after.table, game_screen(after, self._host, address))
                self._foreseen = {(game.key, game.turn, game.table.step, choice.id, code): foreseen}

    def foreseen(self, tap: Fields) -> Foreseen | None:
        return self._foreseen.get((tap["game"], tap["turn"], tap["step"], tap["choice"], language()))
