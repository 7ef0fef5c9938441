"""Answers to the commands that change nothing: help, cards, odds and hint."""

from collections import Counter

from referee.locale import N_, _
from referee.rules.aptitudes import Type
from referee.table.companion import Companion
from referee.table.journal import Position
from referee.table.reading import Misread
from referee.table.setup import Mode
from referee.terminal.board import values
from referee.terminal.screen import Screen
from referee.words.names import type_name

_REAL_CARDS = (
    (N_("Enter"), N_("nothing happened: go on")),
    (N_("stab 2"), N_("stab the guest in Maurice's room 2")),
    (N_("bury"), N_("record a burial; also bury 18, bury peasant")),
    (N_("arrested, broke"), N_("you lost, to the police or to unpaid wages")),
)
_HELP = {
    Mode.DEALT: _REAL_CARDS,
    Mode.FOLLOW: (
        ("18, P12", N_("the card that you revealed; P is for police")),
        *_REAL_CARDS,
        (N_("fix 3 18"), N_("round 3's card was really an 18")),
    ),
    Mode.FULL: (
        (N_("Enter"), N_("accept what is in brackets")),
        (N_("2, all"), N_("a room for this traveler; the proposed rooms for all")),
        (N_("bribe monk"), N_("also bribe 2, bribe peasants, kill 3, stab 4")),
        (N_("build monk"), N_("also bury count under barn")),
        (N_("... with baron"), N_("name the accomplices who pay")),
        (N_("pass, launder 20F"), N_("do nothing; turn francs into checks")),
        (N_("moves, hint"), N_("list what you can do; ask for advice")),
    ),
}
_EVERYWHERE = (
    (N_("undo, redo"), N_("also undo 3, undo round")),
    (N_("board, cards"), N_("show the position; Maurice's cards so far")),
    (N_("odds"), N_("forecast Maurice's score")),
    (N_("rules stab"), N_("look up a rule or a card")),
    (N_("save FILE"), N_("go on saving in another file")),
    (N_("quit"), N_("leave; the game is saved after every answer")),
)


def show_help(screen: Screen, position: Position) -> None:
    lines = [(_(typed), _(effect)) for typed, effect in (*_HELP[position.setup.mode], *_EVERYWHERE)]
    width = max(len(typed) for typed, _effect in lines) + 2
    for typed, effect in lines:
        screen.say(effect, bullet=f"{typed} - " if screen.plain or width * 2 > screen.width else typed.ljust(width))


def show_cards(screen: Screen, position: Position) -> None:
    cards = [f"{round}:{card}" for round, card in enumerate(values(position.revealed).split())]
    screen.say(_("Maurice's cards by round (0 is the setup): {cards}").format(cards="  ".join(cards) or _("none")))
    if position.setup.mode is Mode.FOLLOW:
        screen.say(_("To mend one, give its round and the right card, like “fix 3 18”."))
    elif not isinstance(position, Companion):
        exit = Counter(card.type for card in position.view.exit)
        kinds = [f"{type_name(type)} ×{exit[type]}" for type in Type if exit[type]]
        screen.say(_("In your Exit: {cards}.").format(cards=", ".join(kinds) or _("nobody")))


def show_odds(screen: Screen, position: Position) -> None:
    from referee.terminal.forecast import forecast_lines

    if not position.revealed or position.finished:
        raise Misread(_("A forecast needs a game under way. For a whole level, run “maurice odds”."))
    for line in forecast_lines(
        position.setup.level, position.revealed, position.maurice, ascii_only=not screen.unicode
    ):
        screen.say(line)


def show_hint(screen: Screen, position: Position) -> None:
    if isinstance(position, Companion) or position.finished:
        raise Misread(_("A hint needs a game under way in which the referee sees your cards: “play --full”."))
    from referee.terminal.hint import hint
    from referee.terminal.move_words import move_text

    move, reason = hint(position.view)
    screen.say(_("Hint: {move}.").format(move=move_text(position.view, move)), "strong")
    screen.say(reason)


REQUESTS = {"help": show_help, "cards": show_cards, "odds": show_odds, "hint": show_hint}
