"""`undo` and `redo`: once, a number of times, by rounds, or back to a round."""

from referee.errors import Misread
from referee.locale import _
from referee.rules.real_view import RealView
from referee.table.scene import Scene
from referee.typed.reading import Words, meaning
from referee.words.vocabulary import known, singular


def travel(scene: Scene, command: str, words: Words) -> str:
    advice = _("Type “undo” or “redo” alone, or like “undo 3”, “undo 2 rounds” or “undo to round 2”.")
    toward = words.lead("toward")
    words.lead("article")
    words.take("last")
    times = 1 if words.lead("one") else words.number()
    words.take("last")
    by_rounds = _takes_round(words)
    if by_rounds and times is None and (round := words.number()) is not None and not words:
        return _to_round(scene, command, round)
    words.take("last")
    by_moves = not by_rounds and words.take("moves")
    if words or toward or times == 0:
        raise Misread(advice)
    view = scene.view
    is_the_card = isinstance(view, RealView) and view.following and [times] == [c.value for c in view.revealed[-1:]]
    if is_the_card and command == "undo" and not (by_rounds or by_moves):
        message = _("To take back the card {n}, type “undo” alone. To take back {n} moves, type “undo {n} moves”.")
        raise Misread(message.format(n=times))
    return " ".join([command, *([str(times)] if times else []), *(["round"] if by_rounds else [])])


def _takes_round(words: Words) -> bool:
    return bool(words and meaning(singular(words.next) or words.next, dict.fromkeys(known("round"), 1)) and words.pop())


def _to_round(scene: Scene, command: str, round: int) -> str:
    if command == "redo":  # it could as well mean to play that round anew
        message = _("To go back to round {n}, type “undo to round {n}”. To go forward, type “redo round”.")
        raise Misread(message.format(n=round))
    if round > scene.view.round:
        message = _("Round {n} has not come yet. To go back by {n} rounds, type “undo {n} rounds”.")
        raise Misread(message.format(n=round))
    return f"undo to {round}"
