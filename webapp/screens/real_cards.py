"""The screen for a round of a game with real cards."""

from collections.abc import Sequence

from htpy import Node, b, div, h2, p, small, span

from referee.locale import _
from referee.rules.cards import GUESTS, Guest
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import Burial, Fix, RevealCard, SkippedCard
from referee.rules.real_view import RealCardsView, RealGameStage
from referee.table.fix_questions import BEGIN_FIX
from referee.table.questions import BRIEF, MORE, Choice, Question
from referee.words.board import burial_progress_text, describe_deck_tops, round_name
from referee.words.lines import Line, LineStyle, TableSide
from referee.words.maurice_events import ARRIVED, FIRST_CARD, KIDNAPPING, OPENING, SALE, describe_captives_next_move
from referee.words.reminders import BRIEF_OFFER
from referee.words.text import capital
from webapp.exchange import HtmlScreen
from webapp.parts.caching import cached_html
from webapp.parts.controls import choice_button, choice_element, popup_button
from webapp.parts.inn import inn
from webapp.parts.lines import labelled_part, paragraphs_by_side
from webapp.parts.pictures import card_back, icon, key_face, screen_reader_text
from webapp.screens import table_frame as frame
from webapp.screens.table_frame import OpenGame


def real_cards_screen(game: OpenGame, view: RealCardsView) -> HtmlScreen:
    """Render a round of a game with real cards."""
    question, cards = game.scene.question, _card_choices(game.scene.question)
    is_a_list = question.kind in (QuestionKind.FIX, QuestionKind.WHICH) and not cards
    listed = [choice for choice in question.choices if choice.move or choice.id.endswith(MORE)] if is_a_list else []
    guide = [] if listed else _guide(question, view)
    earlier, news = _news(game.scene.news.lines, view)
    story = [
        earlier and labelled_part(capital(round_name(view.round - 1)), earlier),
        paragraphs_by_side(
            line for line in (*news, *guide) if line.topic != BRIEF_OFFER
        ),  # A button stands for that line.
        any(line.topic == BRIEF_OFFER for line in guide) and _brief_style_button(),
    ]
    side: list[Node]
    if question.kind == QuestionKind.CONFIRM:
        side = [frame.story(question.text, [], story, _confirmation_buttons(game)), _card_keypad(question, cards)]
    elif question.yes and not listed:
        side = [div(".story.untitled")[div[story]], _police_question(game, view, question.yes)]
    else:
        menu = frame.choice_list(game, map(choice_button, listed)) if listed else None
        side = [
            frame.story(question.text, [], story),
            menu,
            _card_keypad(question, cards),
            div(".tools")[_burial_tools(game, view)],
        ]
    kind, heading = "real follow" if view.following else "real", "" if view.round else _("Setup")
    announcement = frame.screen_reader_summary(game, guide or list(question.guide), question.text)
    return frame.framed_screen(
        game, kind, heading, inn(view, game.choices, keys=True), side, frame.main_button_of(game), announcement
    )


def _news(lines: Sequence[Line], view: RealCardsView) -> tuple[list[Line], list[Line]]:
    """Return Maurice's end of the round before, if this screen has passed over it, and then the rest of the news.

    What the picture shows is left out, unless the player has real cards to move or is at the end of the round.
    """
    pictured = [FIRST_CARD, ARRIVED]
    if not view.moves_real_cards:
        pictured += [OPENING, KIDNAPPING]
    if view.stage is not RealGameStage.END:
        pictured.append(SALE)
    lines = [line for line in lines if line.topic not in pictured]
    start = next((at for at, line in enumerate(lines) if line.kind is LineStyle.HEADING), 0)
    earlier = [line for line in lines[:start] if line.side is TableSide.MAURICE]
    return earlier, [line for line in lines if line not in earlier and line.kind is not LineStyle.HEADING]


def _guide(question: Question, view: RealCardsView) -> list[Line]:
    """Return what is to come on Maurice's side, and then the player's reminders."""
    is_acting = question.kind in (QuestionKind.WELCOME, QuestionKind.ACTIONS)
    upcoming = " ".join([describe_captives_next_move(view), *describe_deck_tops(view)]).strip() if is_acting else ""
    short = " ".join(f"{text}." for text in question.reminders)
    lines = [Line(upcoming, side=TableSide.MAURICE), Line(short, side=TableSide.PLAYER), *question.guide]
    return [line for line in lines if line.text]


@cached_html
def _brief_style_button() -> Node:
    return choice_element(BRIEF, "plain")[_("Brief style: no reminders, one tap a round")]


def _police_question(game: OpenGame, view: RealCardsView, caught: Choice) -> Node:
    """Ask about the police just above the two answers, under the corpses that can still be marked as buried."""
    burial_buttons = _burial_tools(game, view) if view.stage is RealGameStage.ACTIONS else _corpses(game, view)
    asked = [h2(".question", tabindex=-1)[game.scene.question.text], choice_button(caught, "plain danger")]
    return [div(".tools")[burial_buttons], div(".police-question")[asked]]


def _confirmation_buttons(game: OpenGame) -> Node:
    """Offer to insist, or to fix an earlier card. Yes may end the game, so it stands far from the red button."""
    fix = game.choices.get(BEGIN_FIX)
    return div(".choices.pairs" if fix else ".choices")[frame.confirm_button(game), fix and choice_button(fix)]


def _burial_tools(game: OpenGame, view: RealCardsView) -> Node:
    """Render the burials against the goal, and each stabbed corpse that waits for one."""
    if str(Burial()) not in game.choices:
        return view.round > 0 and p(".count")[icon("bury"), capital(burial_progress_text(view))]
    must_ask = bool(view.unburied) or not view.rules.peasants_count
    return [
        _bury(burial_progress_text(view), view.buried >= view.level.burials, must_ask),
        _corpses(game, view),
        _lose_or_forecast_button(view.stage is RealGameStage.END, bool(view.unburied)),
    ]


def _corpses(game: OpenGame, view: RealCardsView) -> list[Node]:
    """Render a button to bury each stabbed corpse."""
    return [
        choice_element(choice.id, "plain corpse")[
            card_back(corpse.value, corpse.id), span(".words")[b[_("Unburied")], screen_reader_text(choice.label)]
        ]
        for nth, corpse in enumerate(view.unburied, 1)
        if (choice := game.choices[str(Burial(stabbed=nth))])
    ]


@cached_html
def _bury(count: str, is_reached: bool, must_ask: bool) -> Node:
    """Return the Bury button. It asks which corpse if a guess could change the result."""
    words = span(".words")[b[_("Bury")], small(class_={"reached": is_reached})[count]]
    tap = popup_button("bury", "plain", "b", str(Burial())) if must_ask else choice_element(str(Burial()), "plain", "b")
    return tap[icon("bury"), words]


@cached_html
def _lose_or_forecast_button(round_is_ending: bool, is_crowded: bool) -> Node:
    """Render "I have lost" at the end of a round, and Forecast before it. In a crowded row, only the icon shows."""
    if round_is_ending:
        return popup_button("lose", "plain")[icon("skull"), span(class_={"unseen": is_crowded})[_("I have lost")]]
    return popup_button("forecast", "plain", "f")[icon("when-end"), span(class_={"unseen": is_crowded})[_("Forecast")]]


def _card_choices(question: Question) -> dict[Guest, Choice]:
    """Return the choices that give one of Maurice's cards, by card."""
    moves = (
        (choice.move.change if isinstance(choice.move, Fix) else choice.move, choice) for choice in question.choices
    )
    cards = {move.card: choice for move, choice in moves if isinstance(move, RevealCard | SkippedCard)}
    return {} if question.kind == QuestionKind.WHICH else cards


def _card_keypad(question: Question, offered: dict[Guest, Choice]) -> Node:
    """Render the keypad on which the player enters Maurice's card: one key for each of the eight kinds.

    A kind that is not offered is shown idle, so that every key keeps its place.
    """
    if not offered:
        return None
    is_next = question.kind in (QuestionKind.ACTIONS, QuestionKind.END)
    caption = _("Once this round is over, Maurice's next card:") if is_next else _("Maurice's card:")
    keys = [_pad_key(guest, offered.get(guest)) for guest in GUESTS.values()]
    return div(".pad", role="group", aria_label=caption)[p(aria_hidden="true")[caption], keys]


@cached_html
def _pad_key(guest: Guest, choice: Choice | None) -> Node:
    """Render one key of the card keypad, idle if it has no choice."""
    kind = "key police" if guest.is_police else "key"
    if choice is None:
        return span(class_=f"{kind} idle", data_value=f"{guest.value}F")
    return choice_element(choice.id, kind)[key_face(guest)]
