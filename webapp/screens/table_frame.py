"""What every screen of a game has: the bar at the top, the story, and the dock of buttons at the bottom."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from htpy import Node, div, form, h2, main, p, small, span

from referee.history import OfferedNextGames
from referee.links.writing import Pairs, query
from referee.locale import _
from referee.rules.question_kinds import QuestionKind
from referee.rules.setup import AnyView, Setup
from referee.table.questions import BACK_TO_LESSON, NO, YES, Choice
from referee.table.scene import Scene
from referee.table.table import Table
from referee.words.board import rounds_left_text, short_round_title
from referee.words.lines import Line, LineStyle
from referee.words.text import capital
from webapp.exchange import HtmlScreen
from webapp.games.recording import RECORD
from webapp.parts.caching import cached_html
from webapp.parts.controls import choice_button, choice_element, hidden, main_button, popup_button
from webapp.parts.frame import bar, window_title
from webapp.parts.lines import joined_text, paragraphs
from webapp.parts.pictures import icon, screen_reader_text

_LAST_ROUNDS = 3  # in which the bar counts down


class RecordDraft(NamedTuple):
    """A record whose scoring is under way. Nothing is stored yet, so its screen holds it all."""

    form: str  # the link to its form, as it was filled in
    save: str


@dataclass(frozen=True)
class OpenGame:
    """A game in front of the player. `key` and `turn` go back with every tap."""

    key: str
    turn: str
    table: Table
    draft: RecordDraft | None = None
    # These are only known once the game is over.
    bg_stats: str | None = None
    next_games: OfferedNextGames | None = None
    not_exported: int = 0
    is_later_try: bool = False

    @cached_property
    def scene(self) -> Scene:
        return self.table.scene

    @property
    def setup(self) -> Setup:
        return self.table.setup

    @cached_property
    def choices(self) -> dict[str, Choice]:
        return {choice.id: choice for choice in self.scene.question.choices}

    @property
    def address(self) -> str:
        return f"{self.draft.form}&scoring=1" if self.draft else query([("game", self.key)])

    @property
    def fields(self) -> Pairs:
        """The hidden fields that tell which game, and which state of it, a tap is for."""
        if self.draft:
            return [(RECORD, self.draft.form), ("draft", self.draft.save), ("step", self.table.step)]
        return [("game", self.key), ("turn", self.turn), ("step", self.table.step)]


def framed_screen(
    game: OpenGame, kind: str, title: str, board: Node, side: Node, main_action: Node, announcement: str
) -> HtmlScreen:
    """Render a game's screen around its board and its side panel. With no `title`, it has the round's."""
    view = game.scene.view
    note = rounds_left_text(view.round, view.level) if view.rounds_left < _LAST_ROUNDS and not title else ""
    title, choices = title or short_round_title(view.round, view.level), game.choices
    dock = div(".dock")[
        _undo_or_redo_button("undo", "undo" in choices), main_action, _undo_or_redo_button("redo", "redo" in choices)
    ]
    top = bar(title, game.draft.form) if game.draft else _bar(title, note)
    inside = [hidden(game.fields), top, div(".board")[board], div(".side")[side, dock]]
    if has_forecast(view):
        inside.append(div(hidden=True)[popup_button("forecast", key="f")])  # The key works where no button shows.
    html = main(
        class_=f"game {kind}",
        data_round=view.round,
        data_maurice=view.maurice.score,
        data_waiting=game.scene.waiting or "",
        data_turn=game.turn,
    )[form(method="post")[inside]]
    return HtmlScreen(str(html), window_title(title), game.address, announcement, not view.finished)


def has_forecast(view: AnyView) -> bool:
    """Return whether the game is at a point where a forecast can be given."""
    return bool(view.revealed) and not view.finished


@cached_html
def _bar(title: str, note: str) -> Node:
    """Render the top bar of a game, with its menu button."""
    return bar(
        [title, note and small[note]],
        tool=popup_button("menu", "round menu", "m")[span(".bars"), screen_reader_text(_("Menu"))],
    )


@cached_html
def _undo_or_redo_button(id: str, is_offered: bool) -> Node:
    if not is_offered:
        return span(class_=f"round {id} idle")[icon("return")]
    return choice_element(id, f"round {id}", key=id[0])[
        icon("return"), screen_reader_text(capital(Choice.plain(id).label))
    ]


def _main_choice(scene: Scene) -> Choice | None:
    """Return the table's default choice, or else the way back out of a move that is only begun."""
    question = scene.question
    if question.default and question.kind != QuestionKind.LIST:
        return question.default
    return next((choice for choice in question.choices if choice.id == NO), None)


def main_button_of(game: OpenGame, instead: Choice | None = None) -> Node:
    """Render the red button, for the screen's main choice or for the one given `instead`."""
    choice = instead or _main_choice(game.scene)
    if choice is None:
        return p(".main.idle")[_("Which card?")]
    return main_button("choice", choice.id)[capital(choice.label)]


def news_lines(scene: Scene) -> list[Line]:
    """Return what has just happened, without the round's heading, which the bar shows."""
    return [line for line in scene.news.lines if line.kind is not LineStyle.HEADING]


def story(title: str, news: list[Line], *more: Node, before_news: Node = None) -> tuple[Node, Node]:
    """Draw the question's heading, and the text under it."""
    text = [before_news, news and p(".news")[joined_text(news)], *more]
    return h2(".question", tabindex=-1)[title], div(".story")[div[text]]


def screen_reader_summary(game: OpenGame, guide: list[Line], title: str) -> str:
    """Return what a screen reader says on a game's screen: the news, the question, then the instructions."""
    return joined_text([*game.scene.news.lines, Line(title if title[-1] in "?:." else f"{title}."), *guide])


def back_to_lesson_button(game: OpenGame) -> Node:
    """Render the button that returns to the tutorial, for a player who has strayed from it."""
    choice = game.choices.get(BACK_TO_LESSON)
    return choice and div(".choices")[choice_button(choice)]


def confirm_button(game: OpenGame) -> Node:
    """Render the Yes button of a question that confirms a move."""
    return choice_button(game.choices[YES], "plain danger")


def choice_list(game: OpenGame, buttons: Node) -> Node:
    """Draw a long list of choices, in the place of the story."""
    question = game.scene.question
    guide = (line for line in question.guide if line.topic != "rooms")  # The buttons name the travelers.
    return div(".panel")[h2[question.text], div(".inside")[paragraphs(guide), div(".choices")[buttons]]]
