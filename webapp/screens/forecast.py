"""The forecast's popup, where a player with real cards may give their money."""

from htpy import Node, div, p

from referee.errors import BadArgumentError
from referee.links.fields import QueryFields
from referee.locale import _
from referee.rules.cards import VALUES
from referee.rules.real_view import RealView
from referee.table import advice
from referee.words.lines import Kind, Line
from referee.words.text import capital
from webapp import links
from webapp.parts.controls import group, number_field, option, popup_button
from webapp.parts.lines import paragraphs
from webapp.screens.card_popups import Popup
from webapp.screens.table_frame import OpenGame


def forecast_popup(game: OpenGame, fields: QueryFields) -> Popup | None:
    view = game.scene.view
    asks_top = isinstance(view, RealView) and view.top_is_unread
    top = next((value for value in VALUES if asks_top and fields["top"] == str(value)), None)
    typed, money, refusal = fields["money"].strip(), None, ""
    try:
        money = links.francs_in(fields, "money", _money()) if typed else None
    except BadArgumentError as error:
        refusal = str(error)
    if not (ahead := advice.forecast_text(view, money, top)):
        return None
    stabs = [Line(capital(stab), Kind.ITEM) for stab in ahead.stabs.values()]
    standing = ahead.standing and div(".found", role="status")[paragraphs(map(Line, ahead.standing))]
    asked = view.has_real_cards and _questions(typed, top, asks_top)
    alarm = refusal and p(".alarm", role="alert")[refusal]
    return _("Forecast"), [asked, alarm, standing, paragraphs([*map(Line, ahead.paragraphs), *stabs])]


def _money() -> str:
    return _("Your money, checks included")


def _questions(money: str, top: int | None, asks_top: bool) -> Node:
    backs = [option("radio", "top", str(value), f"{value}F", value == top) for value in VALUES]
    return [
        asks_top and group(_("On the back of his next card"), backs, "fours"),
        div(".asking")[
            number_field("money", _money(), money), popup_button("forecast", "strong")[_("Where do I stand?")]
        ],
    ]
