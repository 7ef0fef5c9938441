"""`maurice history --import` and `--export`."""

from contextlib import suppress
from pathlib import Path

from referee.cli.questions import ask_whose_device, asked, how_to_choose, tell
from referee.errors import Problem
from referee.history import exports, imports
from referee.history.games import saved_games
from referee.history.imports import Imported
from referee.history.owner import likely_owner
from referee.history.parcels import Post
from referee.locale import _
from referee.seeds import given_player
from referee.storage.marks import now_after
from referee.terminal.interview import by_itself, insist
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.words import transfer as words
from referee.words.lines import Kind, Line
from referee.words.text import fold, printable
from referee.words.vocabulary import meanings


def import_games(keyboard: Keyboard, paths: tuple[Path, ...]) -> None:
    """What can be read is taken, even if other files are refused."""
    post = Post()
    for path in paths:
        post.read_path(path.expanduser())
    imported = imports.take_in(post)
    if imported.parcels:
        if keyboard.is_at_hand:
            _ask_whose(keyboard, imported)
        else:
            imports.settle_unasked(imported)
    _report(keyboard, imported)
    if post.refusals or not (imported.parcels or post.levels):
        refusals = [line.text for line in words.refused(post.refusals)]
        raise Problem(" ".join(refusals) or words.holds_no_game(printable(str(paths[0]))))


def _ask_whose(keyboard: Keyboard, imported: Imported) -> None:
    history, seen = imported.after, set[str]()
    while sender := next((each for each in imports.senders(imported, history) if each.handle not in seen), None):
        seen.add(sender.handle)
        is_me = asked(keyboard, sender.question, sender.is_likely_me or None)
        if is_me is None:
            return
        if is_me:
            imports.claim(history, sender)
        else:
            imports.disown(history, sender, _their_name(keyboard) if sender.lacks_a_name else None)
        history = saved_games()
    ask_whose_device(keyboard, likely_owner(history))


def _their_name(keyboard: Keyboard) -> str | None:
    with suppress(EOFError):
        name = by_itself(lambda: insist(keyboard, _("Their player's name, if you know it"), given_player))
        return None if meanings("commands").get(fold(name or "")) == "no" else name
    return None


def _report(keyboard: Keyboard, imported: Imported) -> None:
    history, ids = saved_games(), imported.ids
    keyboard.screen.show(imported.report(history))
    came = [game for game in history.games if game.id in ids]
    if unsettled := next((game for game in came if not game.is_settled), None):
        keyboard.screen.say(how_to_choose(unsettled))
    doubtful = [game for sender in imports.senders(imported, history) for game in sender.games if not game.player.is_me]
    if game := next(iter(doubtful or [game for game in came if not (game.player.is_me or game.player.name)]), None):
        keyboard.screen.say(how_to_claim(game.number))


def how_to_claim(number: int) -> str:
    text = _("To claim a player's games as yours, or to name them, type “{program} history --edit {n}”.")
    return text.format(program=program(), n=number)


def export_games(keyboard: Keyboard, path: Path) -> None:
    moment, history = now_after(), saved_games()
    for trouble in history.troubles:
        tell(trouble)
    path = path.expanduser()
    path = path / exports.export_name() if path.is_dir() else path
    exports.write_export(history, path)
    with suppress(Problem):  # The export is made, even from a folder that cannot be written to.
        exports.note_export(moment)
    keyboard.screen.show([Line(words.export_holds(len(history.games))), Line(printable(str(path)), Kind.VERBATIM)])
