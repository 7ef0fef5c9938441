"""The link that logs a finished game in the BG Stats app."""

import json
from urllib.parse import quote

from referee.history.entries import short_hash
from referee.locale import _
from referee.rules.scoring import Outcome
from referee.rules.setup import Mode
from referee.storage.save_format import Save
from referee.words.history import mark_as_later_try
from referee.words.setup import game_title

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
_GAME = {"bggId": 180593, "name": "The Bloody Inn", "sourceGameId": "180593", "highestWins": True, "noPoints": False}
_LONGEST_GAME = 240  # minutes, past which the game was surely left and resumed


def bg_stats_link(save: Save, is_later_try: bool = False) -> str | None:
    """Return the link that logs a game in BG Stats, or None for a tutorial or a game with no result."""
    setup, view = save.table.journal.setup, save.table.journal.view
    if view.result is None or setup.tutorial:
        return None
    ended = save.started if setup.mode is Mode.RECORDED else save.ended or save.played
    name, minutes = setup.player or _("Me"), round((ended - save.started).total_seconds() / 60)
    player = {
        "name": name,
        "sourcePlayerId": f"player-{setup.player or ''}",
        "winner": view.result.outcome is Outcome.WIN,
        "startPlayer": True,  # The app for Android is said to refuse a player who lacks this.
    }
    maurice = {"name": "Maurice", "sourcePlayerId": "maurice", "winner": view.result.outcome is Outcome.LOSS}
    play = {
        "sourceName": "Maurice",
        "sourcePlayId": short_hash(save.id),
        "playDate": f"{ended:%Y-%m-%d %H:%M:%S}",  # The app reads it as the end of the play, in local time.
        "durationMin": minutes if 0 <= minutes <= _LONGEST_GAME else 0,
        "comments": mark_as_later_try(game_title(setup)) if is_later_try else game_title(setup),
        "game": _GAME,
        "players": [
            player | {"score": view.final_money.total if view.final_money else 0},
            maurice | {"startPlayer": False, "score": view.maurice.score},
        ],
    }
    return _ADDRESS + quote(json.dumps(play, separators=(",", ":")), safe="")
