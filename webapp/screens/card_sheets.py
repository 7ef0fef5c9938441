"""The sheet for something tapped on the table: what it is, and what can be done with it."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node, b, div, img, p

from referee.locale import _, language
from referee.rules.cards import PEASANT, ROLES, Role
from referee.rules.errors import IllegalMove
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Stab
from referee.rules.real_view import RealView
from referee.rules.setup import AnyView
from referee.rules.view import View
from referee.table.advice import forecast_of
from referee.table.scene import MORE, Choice
from referee.words.board import exit_seen, prospects
from referee.words.effects import annex_text
from referee.words.forecast import francs, no_forecast, stabs_title
from referee.words.inn import belongings, card_text, purse
from referee.words.lines import Kind, Line
from referee.words.names import annex_name, guest_name, role_name
from referee.words.real_cards import mend_label
from referee.words.rulebook import TOPICS
from referee.words.text import and_list, capital, labelled
from webapp.parts.controls import choice_button
from webapp.parts.inn import lodgers
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import art, card
from webapp.screens.table_frame import OpenGame

Told = tuple[str, Node]  # a title, and what goes under it


def card_sheet(game: OpenGame, place: str, which: str) -> Told | None:
    """None if nothing is there."""
    view, number = game.scene.view, int(which) if which.isascii() and which.isdigit() and len(which) < 3 else -1
    if place == "guest":
        return _his_guest(game, number) if 0 < number <= len(view.maurice.rooms) else None
    if not isinstance(view, View):
        return None
    inn, role = view.inn, ROLES.get(which)
    match place:
        case "room" if 0 < number <= len(inn.rooms) and (guest := inn.rooms[number - 1]):
            tried: list[Move] = [Bribe((number,)), Kill((number,))]
            return _about(game, view, guest.role, lambda move: move in tried, tried)
        case "bistro":
            tried = [Bribe(peasants=1), Kill(peasants=1)]
            return _about(
                game, view, PEASANT, lambda move: isinstance(move, Bribe | Kill) and bool(move.peasants), tried
            )
        case "hand" if role:
            return _about(game, view, role, lambda move: isinstance(move, Build) and move.role is role, [Build(role)])
        case "corpse" if role:
            tried = [Bury(((role, next(iter(inn.free_graves), inn.annexes[0])),))]
            return _about(game, view, role, lambda move: isinstance(move, Bury) and move.graves[0][0] is role, tried)
        case "door" if view.arrival:
            return _about(game, view, view.arrival.role, lambda _move: False, [])
        case "annex" if 0 <= number < len(inn.annexes):
            return _annex(game, view, number)
        case "purse":
            return _("Your inn"), paragraphs([Line(purse(view), Kind.STRONG), *belongings(view), exit_seen(view)])
    return None


def _moves(game: OpenGame, wanted: Callable[[Move], bool]) -> list[Choice]:
    """Of the first steps of every action, whatever move may be begun."""
    table = replace(game.table, journal=game.table.journal.asking(None), step="")
    actions = [choice.id for choice in table.scene.question.choices if choice.id.endswith(MORE)]
    steps = (choice for action in actions for choice in table.choose(action).scene.question.choices)
    return [choice for choice in steps if isinstance(choice.move, Move) and wanted(choice.move)]


def _why_not(view: View, tried: list[Move], offered: list[Choice]) -> list[Line]:
    reasons = []
    for move in tried:
        if not any(type(choice.move) is type(move) for choice in offered):
            try:
                view.after(move)
            except IllegalMove as refusal:
                reasons.append(str(refusal))
    return [Line(reason) for reason in dict.fromkeys(reasons)]


def _face(role: Role) -> Node:
    """The printed card."""
    return img(".face", src=f"cards/{language()}/{role.id}.webp", alt="", width=63, height=88)


def _laid_out(picture: Node, words: Node, choices: list[Choice], kind: str = "plain") -> Node:
    buttons = div(".choices")[[choice_button(choice, kind) for choice in choices]]
    return [div(".about")[picture, div[words]], buttons]


def _about(game: OpenGame, view: View, role: Role, wanted: Callable[[Move], bool], tried: list[Move]) -> Told:
    offered = _moves(game, wanted)
    lines = [Line(card_text(role))]
    if role.annex:
        lines += [Line(annex_name(role.annex), Kind.STRONG), Line(annex_text(role.annex))]
    return role_name(role), [_laid_out(_face(role), paragraphs(lines), offered), _aside(_why_not(view, tried, offered))]


def _aside(lines: list[Line]) -> Node:
    return [p(".aside")[line.text] for line in lines]


def _annex(game: OpenGame, view: View, at: int) -> Told:
    annex, corpses = view.inn.annexes[at], view.inn.graves[at]
    builder = next((role for role in ROLES.values() if role.annex is annex), None)
    lines = [Line(annex_text(annex))]
    if corpses:
        lines.append(Line(labelled(_("Buried here"), and_list(role_name(corpse.role) for corpse in corpses))))
    offered = _moves(game, lambda move: isinstance(move, Bury) and move.graves[0][1] is annex)
    return annex_name(annex), _laid_out(_face(builder) if builder else art("annexes/barn"), paragraphs(lines), offered)


def _his_guest(game: OpenGame, room: int) -> Told | None:
    view, lodger = game.scene.view, lodgers(game.table.journal).rooms[room - 1]
    if lodger is None:
        return None
    lines, stab = _cost(view, room), Stab(room)
    title = capital(guest_name(lodger.who))
    if isinstance(view, RealView):
        stabs = [choice for choice in game.choices.values() if choice.move == stab]
        mend = [Choice(f"fix {lodger.round}{MORE}", mend_label())] if view.following else []
        price = TOPICS["stab"].text(view.rules) if stabs else _("A stab is one of your actions, and none is open now.")
        buttons = div(".choices")[[choice_button(choice) for choice in mend]]
        return title, [p(".aside")[price], _laid_out(card(lodger.who), lines, stabs, "strong"), buttons]
    stabs = _moves(game, lambda move: move == stab)
    return title, [_laid_out(_face(lodger.who.role), lines, stabs, "strong"), _aside(_why_not(view, [stab], stabs))]


def _cost(view: AnyView, room: int) -> Node:
    """What a stab there would take off his final score, and what would follow it."""
    after = prospects(view._replace(maurice=view.maurice.stab(room)[0]))
    follows = after and p(".aside")[b[_("If you stab here")], " – ", after]
    if not (ahead := forecast_of(view)):
        return [p[no_forecast()], follows]
    cost = ahead.stabs[room]
    if cost < 0:
        return [
            p[_("A stab here would help him. On average, he would gain:")],
            p(".cost.gain")[f"+{francs(-cost)}"],
            follows,
        ]
    return [p[stabs_title()], p(".cost")[francs(cost)], follows]
