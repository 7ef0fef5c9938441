"""The questions of a game with real cards, and what its choices do."""

from collections.abc import Iterable
from functools import reduce

from referee.rules.moves import Stab
from referee.rules.real_game import RealGame
from referee.rules.real_moves import CountAnnexes, CountLine, Lose, Mend, Onward, RealMove, Reveal, parse_real_move
from referee.rules.real_view import RealView, Stage
from referee.rules.scoring import END_ANNEXES
from referee.rules.setup import AnyMove
from referee.rules.stacking import STEPS
from referee.table.journal import Journal, Pending
from referee.table.scene import MORE, NO, UNSURE, YES, Choice, Question, back
from referee.words import real_cards as words
from referee.words.lines import Kind, Line
from referee.words.names import annex_name
from referee.words.stacking import Step, steps

_MEND = f"fix{MORE}"


def automatic(view: RealView, brief: bool) -> Onward | None:
    """The move that is made without asking."""
    skipped = view.stage in (Stage.WELCOME, Stage.END) or view.setup_step in ("piles", "inn")
    return view.onward if brief and skipped else None


def takes_a_card(view: RealView, brief: bool) -> bool:
    """At a keyboard, where a number at the end of a round is more likely a slip."""
    return view.stage is Stage.CARD or (view.stage is Stage.ACTIONS and bool(_lead_in(view, Reveal, brief)))


def takes_a_stab(view: RealView) -> bool:
    return view.stage is Stage.ACTIONS or bool(_lead_in(view, Stab, False))


def _kind(move: RealMove) -> type | Onward:
    return move if isinstance(move, Onward) else type(move)


def _lead_in(view: RealView, kind: type | Onward, brief: bool) -> tuple[Onward, ...]:
    """What a kind of move goes without saying, so that a round takes two presses, and a brief one a single press."""
    if kind in (Stab, Onward.INVESTIGATE) and view.stage is Stage.WELCOME:
        return (Onward.ACT,)
    if kind is Reveal and view.following and view.rounds_left:
        ending = {Stage.END: (Onward.CLOSE,), Stage.ACTIONS: (Onward.INVESTIGATE, Onward.CLOSE) * brief}
        return ending.get(view.stage, ())
    return ()


def choose(journal: Journal, choice: str, brief: bool) -> Journal:
    move, view = parse_real_move(choice.removesuffix(UNSURE)), journal.view
    assert isinstance(view, RealView)
    journal = journal.play(*_lead_in(view, _kind(move), brief))
    assert isinstance(journal.game, RealGame)
    asks_first = journal.game.doubt(move) or (choice.endswith(UNSURE) and ends_the_game(move))
    return journal.asking(Pending("confirm", move)) if asks_first else journal.play(move)


def ends_the_game(move: AnyMove | None) -> bool:
    return isinstance(move, Lose) or move is Onward.SKIP


def question(game: RealGame, doubted: AnyMove | None, brief: bool) -> Question:
    view = game.view
    if doubted:
        assert isinstance(doubted, RealMove)
        return _ending(doubted) if ends_the_game(doubted) else _doubt(game, doubted)
    moves: list[RealMove] = [move for move in game.legal_moves if not isinstance(move, CountLine | CountAnnexes)]
    for kind in (Onward.INVESTIGATE, Stab, Reveal):
        if lead_in := _lead_in(view, kind, brief):
            moves += [move for move in reduce(RealGame.play, lead_in, game).legal_moves if _kind(move) is kind]
    default = _default(view)
    choices = _choices(view, [default] if default and default not in moves else [])
    choices += _more_annexes(CountAnnexes()) if view.waiting == "annexes" else ()
    choices += _choices(view, moves)
    choices += _mend(view)
    most = view.sheet.most(view.waiting) if view.sheet and view.waiting and view.waiting != "annexes" else None
    guide = stacking.page if (stacking := stacking_step(game)) else tuple(words.guide(view, brief))
    return Question(
        view.waiting or "over",
        words.question(view),
        choices,
        _choice(view, default) if default else None,
        guide,
        most=most,
    )


def stacking_step(game: RealGame) -> Step | None:
    return steps(game.stacking)[game.view.step - 1] if game.stacking and game.view.setup_step in STEPS else None


def step(game: RealGame, choice: str) -> Question | None:
    """Of a mending, the round and then the card; of the count, the annexes one at a time."""
    view = game.view
    rounds = [f"fix {round}{MORE}" for round in range(len(view.revealed) if view.following else 0)]
    if rounds and choice == _MEND:
        choices = (Choice(id, words.revealed_label(view, round)) for round, id in enumerate(rounds))
        return Question("mend", words.mend_question(None), (*choices, back()))
    if choice in rounds:
        round = rounds.index(choice)
        return Question("mend", words.mend_question(round), (*_choices(view, game.mendings(round)), back()))
    if view.waiting == "annexes" and isinstance(named := parse_real_move(choice.removesuffix(MORE)), CountAnnexes):
        done = _choice(view, named)
        return Question("annexes", words.question(view), (done, *_more_annexes(named), back()), done)
    return None


def _ending(move: RealMove) -> Question:
    no = Choice.plain(NO)
    return Question("confirm", words.ending_question(), (Choice.plain(YES), no), no, (words.ending(move),), move)


def _doubt(game: RealGame, doubted: RealMove) -> Question:
    """The right card may take the place of the one in doubt."""
    others: Iterable[RealMove]
    if isinstance(doubted, Mend):
        others = game.mendings(doubted.round)
    else:
        others = [move for move in game.legal_moves if isinstance(move, Reveal)]
    choices = (*map(Choice.plain, (YES, NO)), *_choices(game.view, [move for move in others if move != doubted]))
    choices += _mend(game.view)  # it may be an earlier card that was wrong
    reason = game.doubt(doubted)
    guide = (Line(str(reason), Kind.ALARM),) if reason else ()
    return Question("confirm", words.doubt_question(), choices, Choice.plain(NO), guide, doubted)


def _mend(view: RealView) -> tuple[Choice, ...]:
    return (Choice(_MEND, words.mend_label()),) if view.following and view.revealed else ()


def _default(view: RealView) -> RealMove | None:
    """The count starts from what was recorded."""
    if not view.sheet or not view.waiting:
        return view.onward
    unasked: dict[str, RealMove] = {"track": Onward.SKIP, "annexes": CountAnnexes()}
    recorded = {"buried": view.burials, "unburied": len(view.unburied)}
    return unasked.get(view.waiting) or CountLine(view.waiting, recorded.get(view.waiting, 0))


def _more_annexes(named: CountAnnexes) -> tuple[Choice, ...]:
    more = {annex: CountAnnexes((*named.annexes, annex)) for annex in END_ANNEXES if annex not in named.annexes}
    return tuple(Choice(f"{move}{MORE}", annex_name(annex), move) for annex, move in more.items())


def _choice(view: RealView, move: RealMove) -> Choice:
    return Choice(str(move), words.label(view, move), move)


def _choices(view: RealView, moves: Iterable[RealMove]) -> tuple[Choice, ...]:
    return tuple(_choice(view, move) for move in moves)
