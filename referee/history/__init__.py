"""The saved games taken together: their players, their records and rankings, and their imports and exports.

A game belongs to the name written on it, and one with no name is the owner's. The terminal and the page use this
package through the names below alone.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from referee.history.bg_stats import bg_stats_link
from referee.history.changes import choose_copy, prepare_to_resume, set_forgotten, set_my_name, set_player, start_game
from referee.history.daily import game_on_deal
from referee.history.entries import HistoryEntry, short_hash
from referee.history.games import (
    History,
    last_game_was_brief,
    last_played,
    last_settings,
    latest_unfinished,
    load_history,
)
from referee.history.index import FILE as INDEX_FILE
from referee.history.index import HistoryIndex, is_an_index
from referee.history.ladder import (
    LadderProgress,
    OfferedNextGames,
    ladder_progress,
    next_games,
    proposed_level,
    recent_margins_chart,
)
from referee.history.lookup import find_game
from referee.history.names import is_same_name, is_unknown
from referee.history.owner import FILE as OWNER_FILE
from referee.history.recording import FIRST_DAY, RecordedFigures, checked_day, correct_record, new_record
from referee.history.records import LevelRecord, records_of

if TYPE_CHECKING:
    from referee.history.challenge import Challenge, rank_folders, rank_history
    from referee.history.exports import (
        count_not_exported,
        export_game,
        export_history,
        export_name,
        note_export,
        write_export,
    )
    from referee.history.imports import ImportPlan, PlayersBySource, import_games
    from referee.history.sources import ImportReader, ImportSource
else:

    def __getattr__(name: str) -> object:
        """Load the modules that read ZIP files at their first use, so that a game starts without them."""
        for module in () if name.startswith("_") else ("sources", "exports", "imports", "challenge"):
            if name in (names := vars(import_module(f"{__name__}.{module}"))):
                return names[name]
        raise AttributeError(name)
