"""The lines that tell what the last choice did, and the story of a whole game."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from referee.rules.errors import IllegalMove
from referee.rules.events import Events, RoundBegan
from referee.rules.moves import Pass
from referee.rules.real_moves import Burial, NextStepMove, RealMove, RevealCard
from referee.rules.real_view import RealCardsView, RealGameStage
from referee.rules.setup import AnyGame, AnyMove, AnyView
from referee.table.journal import Journal
from referee.table.scene import News, SceneCause
from referee.words import full_game, maurice_events, real_cards
from referee.words.board import round_title, running_totals
from referee.words.choices import cancelled_move_text, redone_moves_text, style_changed_text, undone_moves_text
from referee.words.events import event_text
from referee.words.fixes import joined_game_line
from referee.words.lines import Line, LineStyle

TOTALS = "totals"


def news(cause: SceneCause, since: int, journal: Journal, brief: bool, dropped: AnyMove | None = None) -> News:
    """Tell what the last choice did. `since` is how many moves the journal had before it."""
    if cause in (SceneCause.UNDONE, SceneCause.REDONE):
        return News(cause, (Line(_undo_or_redo_text(cause, since, journal), LineStyle.STRONG),))
    if cause is SceneCause.RESUMED:
        return News(cause)
    view, moves, first, lines = journal.view, journal.moves[since:], since, list[Line]()
    events = journal.games[0].events if cause is SceneCause.NEW else ()
    lines += (
        [Line(style_changed_text(brief), LineStyle.STRONG)]
        if cause is SceneCause.RESTYLED
        else _event_lines(events, view, set())
    )
    if dropped:
        lines.append(Line(cancelled_move_text(_move_name(journal.games[since].view, dropped))))
    if (
        cause is SceneCause.PLAYED
        and len(cards := [at for at, move in enumerate(moves) if isinstance(move, RevealCard)]) > 1
    ):
        # Of a game that is joined, only the last round is news.
        first += cards[-1]
        lines += [joined_game_line(view.round), *_event_lines((RoundBegan(view.round),), view, set())]
    elif isinstance(view, RealCardsView) and len(moves) > 1 and all(isinstance(move, Burial) for move in moves):
        first += len(moves)
        lines.append(Line(real_cards.latest_burials_text(view, len(moves))))
    known = _topics_so_far(journal.games[: first + 1])
    for move, (before, after) in zip(journal.moves[first:], pairwise(journal.games[first:]), strict=True):
        events += after.events
        lines += [full_game.pass_line()] if move == Pass() else []
        is_first_stab = maurice_events.STABBED not in known
        lines += _event_lines(after.events, after.view, known)
        if (
            isinstance(before.view, RealCardsView)
            and isinstance(after.view, RealCardsView)
            and isinstance(move, RealMove)
        ):
            lines += real_cards.move_remarks(before.view, move, after.view, is_first_stab)
    is_at_the_end = isinstance(view, RealCardsView) and view.stage is RealGameStage.END
    if is_at_the_end and NextStepMove.INVESTIGATE in moves[-1:] and not journal.game.events:
        lines.append(maurice_events.empty_cellar_line())
    return News(cause, tuple(lines), moves, events)


def whole_story(journal: Journal, start: int = 0) -> list[Line]:
    """Return the story of a game from round `start` on, with the totals after each round.

    It is about the past, so the lines that tell the player what to do are left out.
    """
    journal, view = journal.with_fixes_applied(), journal.view
    if start > view.round:
        raise IllegalMove("story-round", round=start, reached=view.round)
    # A welcome changes no total, so those of a round are still there when the next has begun.
    beginnings = (game.view for game in journal.games for event in game.events if isinstance(event, RoundBegan))
    story, round = list[Line](), 0
    for line in news(SceneCause.NEW, 0, journal, brief=True).lines:
        if line.kind is LineStyle.HEADING:
            totals = _totals_line(next(beginnings))
            if round >= max(start, 1):
                story.append(totals)
            round += 1
        if round >= start and line.topic not in real_cards.INSTRUCTIONS:
            story.append(Line(line.text, LineStyle.PLAIN if line.side else line.kind, line.topic))
    return [*story, _totals_line(view)] if round else story


def _totals_line(view: AnyView) -> Line:
    return Line(running_totals(view), LineStyle.STRONG, TOTALS)


def _topics_so_far(games: Iterable[AnyGame]) -> set[str]:
    """Return the topics of Maurice's events in these positions. Only those are told differently the first time."""
    return {
        maurice_events.topic_of(event, game.view)
        for game in games
        for event in game.events
        if isinstance(event, maurice_events.MauriceEvent)
    }


def _event_lines(events: Events, view: AnyView, known: set[str]) -> Iterator[Line]:
    """Tell the events of one move. A topic that is not `known` is told in full, and is added to those."""
    for event in events:
        topic = maurice_events.topic_of(event, view)
        if isinstance(event, RoundBegan):
            yield Line(round_title(event.round, view.level), LineStyle.HEADING, topic)
        elif isinstance(event, maurice_events.MauriceEvent):
            yield from maurice_events.describe_event(event, view, in_full=topic not in known)
        elif text := event_text(event):
            yield Line(text, topic=topic)
        known.add(topic)


def _undo_or_redo_text(cause: SceneCause, since: int, journal: Journal) -> str:
    """Return the sentence that names the moves just undone or redone."""
    now = len(journal.moves)
    longer = journal.play(*journal.undone[: max(0, since - now)])
    names = [_move_name(longer.games[at].view, longer.moves[at]) for at in range(*sorted((since, now)))]
    return undone_moves_text(names) if cause is SceneCause.UNDONE else redone_moves_text(names)


def _move_name(before: AnyView, move: AnyMove) -> str:
    """Return a short name for a move, given the view before it."""
    words = real_cards if isinstance(before, RealCardsView) else full_game
    return str(words.recalled(before, move))
