"""A round of a game with real cards."""

from htpy import Node, b, div, p, small, span

from referee.locale import _
from referee.rules.cards import GUESTS, Guest
from referee.rules.question_kinds import Asks
from referee.rules.real_moves import Burial, Mend, Reveal
from referee.rules.real_view import RealView, Stage
from referee.table.mending import MEND
from referee.table.questions import MORE, Choice, Question
from referee.words.board import burials, prospects
from referee.words.lines import Line
from referee.words.text import capital
from webapp.exchange import Screen
from webapp.parts.controls import choice_button, chooser, popup_button
from webapp.parts.inn import inn
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import back, icon, key_face, unseen
from webapp.parts.reuse import reused
from webapp.screens import table_frame as frame
from webapp.screens.table_frame import OpenGame


def real_cards(game: OpenGame, view: RealView) -> Screen:
    scene, question = game.scene, game.scene.question
    ahead = prospects(view) if question.kind in (Asks.WELCOME, Asks.ACTIONS) else ""
    cards = _cards(question)
    is_a_list = question.kind in (Asks.MEND, Asks.WHICH) and not cards
    listed = [choice for choice in question.choices if choice.move or choice.id.endswith(MORE)] if is_a_list else []
    short = "".join(f"{text}. " for text in question.reminders).strip()
    told = [ahead and p(".prospects")[ahead], short and p(".reminder")[short]]
    side = [
        frame.story(question.text, frame.news_lines(scene), told, not listed and paragraphs(question.guide)),
        frame.menu_of(game, listed) if listed else None,
        _pad(question, cards),
        div(".tools")[_doubt(game) if question.kind == Asks.CONFIRM else _tally(game, view)],
    ]
    kind, heading = "real follow" if view.following else "real", "" if view.round else _("Setup")
    said = frame.spoken(game, [Line(ahead), Line(short), *question.guide], question.text)
    return frame.framed(game, kind, heading, inn(view, game.choices, keys=True), side, frame.main_button_of(game), said)


def _doubt(game: OpenGame) -> Node:
    """It may be an earlier card that was wrong."""
    mend = game.choices.get(MEND)
    return [frame.confirmation(game), mend and choice_button(mend)]


def _tally(game: OpenGame, view: RealView) -> Node:
    """The burials against the goal, and each stabbed corpse that waits for one."""
    if str(Burial()) not in game.choices:
        return view.round > 0 and p(".count")[icon("bury"), capital(burials(view))]
    peasant = game.choices[str(Burial(peasant=True))]
    corpses = [
        chooser(choice.id, "plain corpse")[
            back(corpse.value, corpse.id), span(".words")[b[_("Unburied")], unseen(choice.label)]
        ]
        for nth, corpse in enumerate(view.unburied, 1)
        if (choice := game.choices[str(Burial(stabbed=nth))])
    ]
    caught = game.scene.question.yes
    return [
        _bury(burials(view), view.buried >= view.level.burials, bool(corpses)),
        corpses,
        not view.rules.peasants_count and chooser(peasant.id, "plain peasant")[capital(peasant.label)],
        choice_button(caught, "plain danger") if caught else _last_tool(view.stage is Stage.END, bool(corpses)),
    ]


@reused
def _bury(count: str, is_reached: bool, must_ask: bool) -> Node:
    """With a stabbed corpse waiting, a wrong guess at which one is buried could lose the game."""
    words = span(".words")[b[_("Bury")], small(class_={"reached": is_reached})[count]]
    tap = popup_button("bury", "plain", "b", str(Burial())) if must_ask else chooser(str(Burial()), "plain", "b")
    return tap[icon("bury"), words]


@reused
def _last_tool(round_is_ending: bool, is_crowded: bool) -> Node:
    if round_is_ending:
        return popup_button("lose", "plain")[icon("skull"), span(class_={"unseen": is_crowded})[_("I have lost")]]
    return popup_button("forecast", "plain", "f")[icon("when-end"), span(class_={"unseen": is_crowded})[_("Forecast")]]


def _cards(question: Question) -> dict[Guest, Choice]:
    """The choices that give one of Maurice's cards."""
    moves = (
        (choice.move.change if isinstance(choice.move, Mend) else choice.move, choice) for choice in question.choices
    )
    return {move.card: choice for move, choice in moves if isinstance(move, Reveal) and question.kind != Asks.WHICH}


def _pad(question: Question, offered: dict[Guest, Choice]) -> Node:
    """Maurice's eight kinds of card. Each keeps its place, even if it is the one in doubt."""
    if not offered:
        return None
    is_next = question.kind in (Asks.ACTIONS, Asks.END)
    caption = _("Maurice's next card, which starts the next round:") if is_next else _("Maurice's card:")
    keys = [_pad_key(guest, offered.get(guest)) for guest in GUESTS.values()]
    return div(".pad", role="group", aria_label=caption)[p(aria_hidden="true")[caption], keys]


@reused
def _pad_key(guest: Guest, choice: Choice | None) -> Node:
    kind = "key police" if guest.is_police else "key"
    if choice is None:
        return span(class_=f"{kind} idle", data_value=f"{guest.value}F")
    return chooser(choice.id, kind)[key_face(guest)]
