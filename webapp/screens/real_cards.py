"""A round of a game with real cards."""

from typing import Any

from htpy import Node, b, div, p, small, span

from referee.locale import _, ngettext
from referee.rules.allowance import Allowance
from referee.rules.cards import GUESTS, Guest
from referee.rules.maurice import Maurice
from referee.rules.real_moves import Burial, Mend, Reveal
from referee.rules.real_view import RealView, Stage
from referee.table.scene import MORE, Choice
from referee.words import real_cards as words
from referee.words.board import burials, prospects
from referee.words.lines import Line
from referee.words.text import capital
from webapp.exchange import Screen
from webapp.parts.controls import choice_button, chooser, looker
from webapp.parts.inn import Lodger, inn, lodgers
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import back, icon, unseen
from webapp.parts.reuse import reused
from webapp.screens import table_frame as frame
from webapp.screens.table_frame import OpenGame


def real_cards(game: OpenGame, view: RealView) -> Screen:
    scene, question, journal = game.scene, game.scene.question, game.table.journal
    maurice, title, guide = lodgers(journal), question.text, list(question.guide)
    if question.kind == Stage.WELCOME:  # the actions are asked for with it, which spares a tap
        acting = view._replace(stage=Stage.ACTIONS)
        title, guide = f"{title} · {words.question(acting)}", [*guide, *words.guide(acting, scene.brief)]
    if view.stage is Stage.ACTIONS and view.allowance != view.rules.allowance:
        guide = [_actions_left(view.allowance)] * any(line.topic == "actions" for line in guide)
    ahead = prospects(view) if question.kind in (Stage.WELCOME, Stage.ACTIONS) else ""
    rounds = [choice for choice in question.choices if choice.id.endswith(MORE) and question.kind == "mend"]
    side = [
        frame.story(title, frame.news_lines(scene), ahead and p(".prospects")[ahead], paragraphs(guide)),
        frame.menu_of(game, rounds) if rounds else None,
        _pad(game),
        div(".tools")[_doubt(game) if question.kind == "confirm" else _tally(game, view, maurice)],
    ]
    kind, heading = "real follow" if view.following else "real", "" if view.round else _("Setup")
    board = inn(journal, maurice, game.choices, keys=True)
    return frame.framed(
        game, kind, heading, board, side, frame.main_button_of(game), frame.spoken(game, [Line(ahead), *guide], title)
    )


def _doubt(game: OpenGame) -> Node:
    """It may be an earlier card that was wrong."""
    mend = game.choices.get(f"fix{MORE}")
    return [frame.confirmation(game), mend and choice_button(mend)]


def _actions_left(left: Allowance) -> Line:
    """After a stab. The referee does not hear of the player's other actions."""
    if not left.actions:
        return Line(_("You have no action left in this round."))
    text = ngettext("You have {n} action left, at most.", "You have {n} actions left, at most.", left.actions)
    return Line(text.format(n=left.actions))


def _tally(game: OpenGame, view: RealView, maurice: Maurice[Any]) -> Node:
    """The burials against the goal, and each stabbed corpse that waits for one."""
    if str(Burial()) not in game.choices:
        return view.round > 0 and p(".count")[icon("bury"), capital(burials(view))]
    peasant = game.choices[str(Burial(peasant=True))]
    corpses = [
        chooser(choice.id, "plain corpse")[
            back(corpse.who.value, corpse.ticket), span(".words")[b[_("Unburied")], unseen(choice.label)]
        ]
        for nth, corpse in enumerate(_unburied(game, maurice), 1)
        if (choice := game.choices[str(Burial(stabbed=nth))])
    ]
    return [
        _bury(burials(view), view.buried >= view.level.burials, bool(corpses)),
        corpses,
        not view.rules.peasants_count and chooser(peasant.id, "plain peasant")[capital(peasant.label)],
        _last_tool(view.stage is Stage.END, bool(corpses)),
    ]


@reused
def _bury(count: str, is_reached: bool, must_ask: bool) -> Node:
    """With a stabbed corpse waiting, a wrong guess at which one is buried could lose the game."""
    words = span(".words")[b[_("Bury")], small(class_={"reached": is_reached})[count]]
    tap = looker("bury", "plain", "b", str(Burial())) if must_ask else chooser(str(Burial()), "plain", "b")
    return tap[icon("bury"), words]


@reused
def _last_tool(round_is_ending: bool, is_crowded: bool) -> Node:
    if round_is_ending:
        return looker("lose", "plain")[icon("skull"), span(class_={"unseen": is_crowded})[_("Lost?")]]
    return looker("forecast", "plain", "f")[icon("when-end"), span(class_={"unseen": is_crowded})[_("Forecast")]]


def _unburied(game: OpenGame, maurice: Maurice[Any]) -> list[Lodger]:
    corpses = list(maurice.stabbed)
    for move in game.table.journal.moves:
        if isinstance(move, Burial) and move.stabbed:
            del corpses[move.stabbed - 1]
    return corpses


def _pad(game: OpenGame) -> Node:
    """Maurice's eight kinds of card. Each keeps its place, even if it is the one in doubt."""
    question = game.scene.question
    offered = {choice.move.card: choice for choice in question.choices if isinstance(choice.move, Reveal | Mend)}
    if not offered:
        return None
    is_next = question.kind in (Stage.ACTIONS, Stage.END)
    caption = _("Maurice's next card, which starts the next round:") if is_next else _("Maurice's card:")
    keys = [_pad_key(guest, offered.get(guest)) for guest in GUESTS.values()]
    return div(".pad", role="group", aria_label=caption)[p(aria_hidden="true")[caption], keys]


@reused
def _pad_key(guest: Guest, choice: Choice | None) -> Node:
    kind = "key police" if guest.is_police else "key"
    if choice is None:
        return span(class_=f"{kind} idle", data_value=f"{guest.value}F")
    return chooser(choice.id, kind)[span(aria_hidden="true")[f"{guest.value}F"], unseen(capital(choice.label))]
