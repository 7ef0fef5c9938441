"""The popups of a game that are about no one card: the menu, the forecast, a hint, the story, and giving up."""

import re
from collections.abc import Callable
from functools import partial

from htpy import Node, a, button, details, div, p, summary

from referee.errors import BadArgumentError
from referee.links.fields import QueryFields
from referee.locale import _
from referee.rules.cards import ROLES, VALUES
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import Burial, ReportLoss, RevealCard
from referee.rules.real_view import RealCardsView
from referee.rules.view import View
from referee.table import advice
from referee.table.fix_questions import BEGIN_FIX
from referee.table.full_game import paid_id
from referee.table.joining import can_join
from referee.table.questions import BRIEF, LIST, NO, REMINDERS, Choice
from referee.words.lines import Line, LineStyle
from referee.words.moves import move_text
from referee.words.names import role_name
from referee.words.setup import game_title
from referee.words.text import and_list, capital
from webapp import links
from webapp.parts.controls import choice_button, choice_element, group, number_field, option, popup_button
from webapp.parts.frame import other_languages, popup
from webapp.parts.lines import paragraphs, paragraphs_by_side
from webapp.parts.settings import settings
from webapp.screens.card_popups import Popup, card_popup
from webapp.screens.joining import join_popup, join_title
from webapp.screens.table_frame import OpenGame, has_forecast


def game_popup(game: OpenGame, look: str, fields: QueryFields) -> str | None:
    """Render the popup that `look` names, or return None if there is no such thing to look at now."""
    what, _space, which = look.partition(" ")
    popups: dict[str, Callable[[OpenGame], Popup | None]] = {
        "menu": _menu_popup,
        "forecast": partial(_forecast_popup, fields=fields),
        "hint": _hint_popup,
        "lose": _lose_popup,
        "bury": _bury_popup,
        "names": _card_names_popup,
        "reminders": lambda game: (_("Reminders"), paragraphs_by_side(game.scene.reminders)),
        "join": lambda game: join_popup(" ".join(map(str, game.scene.view.revealed))),
    }
    popups["story"] = partial(_story_popup, start=int(which) if re.fullmatch("[0-9]{1,3}", which) else 0)
    content = popups[what](game) if what in popups else card_popup(game.scene, look)
    return content and popup(*content, game.fields)


def _menu_popup(game: OpenGame) -> Popup:
    view, choices, brief = game.scene.view, game.choices, game.scene.brief
    under_way, is_real = has_forecast(view), view.has_real_cards
    others = [choices[id] for id in (BEGIN_FIX, "undo round", "redo round") if id in choices]
    buttons: Node = [
        a(".plain", href=links.page("rules", game=game.key))[_("Rules")],
        game.scene.question.kind == QuestionKind.ACTIONS
        and LIST in choices
        and choice_element(LIST, "plain")[_("See every move")],
        under_way and popup_button("forecast", "plain")[_("Forecast")],
        bool(view.revealed) and popup_button("story", "plain")[_("The story so far")],
        any(isinstance(choice.move, RevealCard) for choice in choices.values())
        and popup_button("names", "plain")[_("Maurice's card, by its name")],
        [choice_button(choice) for choice in others],
        is_real and under_way and popup_button("reminders", "plain")[_("Reminders")],
        isinstance(view, RealCardsView) and can_join(view) and popup_button("join", "plain")[join_title()],
        bool(_losses(game)) and popup_button("lose", "plain")[_("I have lost")],
        not view.finished
        and choice_element(REMINDERS if brief else BRIEF, "plain")[_("With reminders") if brief else _("Brief style")],
        button(".plain", name="export", value=game.key, formmethod="get")[_("Export this game")],
        not view.finished and button(".plain", name="abandon", value=game.key)[_("Abandon this game")],
        other_languages(game.address, "plain"),
    ]
    title = p(".aside")[game_title(game.setup)]
    return _("Menu"), [title, div(".choices.pairs")[buttons], settings(), p(".aside.keyboard")[_shortcuts_text(game)]]


def _shortcuts_text(game: OpenGame) -> str:
    """Return a sentence that lists the keys that work on the screen under the menu."""
    view, kind, choices = game.scene.view, game.scene.question.kind, game.choices
    is_full, has_rooms = (
        not view.has_real_cards,
        bool(view.round) and not view.finished and not (isinstance(view, RealCardsView) and view.score_pad),
    )
    default = game.scene.question.default
    enter_passes = kind == "actions" and default is not None and default.id == LIST
    has_default = not view.finished and bool(default or NO in choices)
    keys = {
        _("Enter passes") if enter_passes else _("Enter is the red button"): has_default,
        _("1 to 4 are the rooms"): has_rooms,
        _("U undoes"): "undo" in choices,
        _("R redoes"): "redo" in choices,
        _("B buries"): kind == "actions" if is_full else has_rooms and str(Burial()) in choices,
        _("P passes"): is_full and kind == "actions",
        _("H gives a hint"): is_full and kind in ("room", "actions"),
        _("F gives the forecast"): has_forecast(view),
        _("M opens this menu"): True,
    }
    return _("On a keyboard, {keys}.").format(keys=and_list(key for key, works in keys.items() if works))


def _hint_popup(game: OpenGame) -> Popup | None:
    view = game.scene.view
    if not isinstance(view, View) or not (hint := advice.hint(view, game.scene.taught)):
        return None
    move, reason = hint
    content = paragraphs([Line(capital(move_text(view, move)) + ".", LineStyle.STRONG), Line(reason)])
    return _("Hint"), [content, div(".choices")[choice_button(Choice(paid_id(move), _("Play it")), "strong")]]


def _story_popup(game: OpenGame, start: int) -> Popup:
    """Return the popup that tells the game so far, from the round `start`."""
    rounds = [popup_button(f"story {round}", "round")[round] for round in range(1, game.scene.view.round + 1)]
    picker = len(rounds) > 1 and details[summary[_("Start at a round")], div(".rounds")[rounds]]
    return _("The story so far"), [picker, paragraphs(game.table.story(start))]


def _card_names_popup(game: OpenGame) -> Popup:
    """Return the popup that gives Maurice's card by its name, which is easier for a card that is face up."""
    cards = {role: str(RevealCard(role.guest)) for role in ROLES.values()}
    buttons = [choice_element(id, "plain")[role_name(role)] for role, id in cards.items() if id in game.choices]
    return _("Maurice's card, by its name"), div(".choices.pairs")[buttons]


def _losses(game: OpenGame) -> list[Choice]:
    """Return the choices that declare the game lost."""
    return [choice for choice in game.choices.values() if isinstance(choice.move, ReportLoss)]


def _lose_popup(game: OpenGame) -> Popup:
    """Return the popup in which the player declares a loss to the police or to the wages."""
    buttons = [choice_button(choice, "plain danger") for choice in _losses(game)]
    return _("I have lost"), [
        p[_("Either of these ends the game at once. It can be undone.")],
        div(".choices")[buttons],
    ]


def _bury_popup(game: OpenGame) -> Popup:
    """Return the popup that asks which corpse was buried."""
    burials = {choice.move: choice for choice in game.choices.values() if isinstance(choice.move, Burial)}
    buttons = [choice_button(choice, "strong") for burial, choice in burials.items() if burial.stabbed]
    others = {Burial(): _("Another corpse")}
    if not game.scene.view.rules.peasants_count:
        others = {Burial(): _("Another traveler") if buttons else _("A traveler"), Burial(peasant=True): _("A peasant")}
    buttons += [choice_element(str(burial), "plain")[label] for burial, label in others.items() if burial in burials]
    return _("Which corpse did you bury?"), div(".choices")[buttons]


def _forecast_popup(game: OpenGame, fields: QueryFields) -> Popup | None:
    """Return the forecast's popup, where a player with real cards may give their money, or None if there is none."""
    view = game.scene.view
    asks_top = isinstance(view, RealCardsView) and view.top_is_unread
    top = next((value for value in VALUES if asks_top and fields["top"] == str(value)), None)
    typed, money, refusal = fields["money"].strip(), None, ""
    try:
        money = links.francs_in(fields, "money", _money_title()) if typed else None
    except BadArgumentError as error:
        refusal = str(error)
    if not (forecast := advice.forecast_text(view, money, top)):
        return None
    stabs = [Line(capital(stab), LineStyle.ITEM) for stab in forecast.stabs.values()]
    standing = forecast.standing and div(".found", role="status")[paragraphs(map(Line, forecast.standing))]
    money_fields = view.has_real_cards and _forecast_fields(typed, top, asks_top)
    alarm = refusal and p(".alarm", role="alert")[refusal]
    return _("Forecast"), [money_fields, alarm, standing, paragraphs([*map(Line, forecast.paragraphs), *stabs])]


def _money_title() -> str:
    return _("Your money, checks included")


def _forecast_fields(money: str, top: int | None, asks_top: bool) -> Node:
    """Render the fields for the player's money and, if `asks_top`, for the back of Maurice's next card."""
    backs = [option("radio", "top", str(value), f"{value}F", value == top) for value in VALUES]
    return [
        asks_top and group(_("On the back of his next card"), backs, "fours"),
        div(".asking")[
            number_field("money", _money_title(), money), popup_button("forecast", "strong")[_("Where do I stand?")]
        ],
    ]
