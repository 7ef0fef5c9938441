"""The end of a game: who won and why, the count, and a link for a friend."""

from htpy import Node, a, button, div, h2, input, label, p, small, span, table, tbody, td, th, tr

from referee.history.exports import SEVERAL
from referee.links import for_a_friend, link_to
from referee.locale import _
from referee.rules.real_moves import Mend
from referee.rules.scoring import Outcome, Reason, Result
from referee.words.review import review_title
from referee.words.setup import game_title
from referee.words.sharing import bg_stats_title, promise
from referee.words.transfer import in_no_export
from referee.words.verdict import Verdict
from webapp import links
from webapp.exchange import Host, Screen
from webapp.parts.lines import in_a_breath, paragraphs
from webapp.parts.pictures import art, icon
from webapp.screens import table_frame as frame
from webapp.screens.history import erasure_warning
from webapp.screens.table_frame import OpenGame
from webapp.screens.whose import whose_device


def verdict(game: OpenGame, told: Verdict, host: Host, address: str) -> Screen:
    his, outcome = told.lines
    word, picture = _headline(game.scene.view.result)
    rows = [tr[th(scope="row")[name], td[f"{francs}F"]] for name, francs in told.money]
    is_mended = any(isinstance(move, Mend) for move in game.scene.news.moves)
    is_his_known = game.setup.maurice != 0 or bool(rows)  # A game that is recorded as lost early needs no total.
    body = [
        is_mended and p(".news")[in_a_breath(game.scene.news.lines)],
        p(class_=f"outcome {outcome.kind}")[outcome.text],
        game.likely_owner and whose_device(game.likely_owner),
        host.in_browser and game.not_exported >= SEVERAL and _backup(game.not_exported),
        rows and table(".money")[tbody[rows]],
        is_his_known and paragraphs([his]),
        a(".plain", href=links.page("review", game=game.key))[icon("when-end"), review_title()],
        _share(game, host, address),
        game.bg_stats and a(".plain", href=game.bg_stats, target="_blank", rel="noreferrer")[bg_stats_title()],
        host.in_browser and erasure_warning(),
    ]
    board = div(".cloth.ending")[art("cameos/maurice"), h2[word], art(picture)]
    again = a(".main", href=links.page("new"))[_("New game")]
    said = in_a_breath([*game.scene.news.lines, outcome, *([his] if is_his_known else [])])
    return frame.framed(game, "over", told.title, board, div(".story")[div[body]], again, said)


def _backup(games: int) -> Node:
    save = button(".plain", name="export", value="backup", formmethod="get")[_("Save or share an export")]
    return div(".found")[p[in_no_export(games)], save]


def _headline(result: Result | None) -> tuple[str, str]:
    if result is None:
        return _("The end"), "scenes/count"
    if result.outcome is not Outcome.LOSS:
        return _("Victory") if result.outcome is Outcome.WIN else _("A draw"), "scenes/wages"
    pictures = {Reason.POLICE: "scenes/station", Reason.MONEY: "scenes/tunnel", Reason.WAGES: "scenes/exit"}
    return _("Defeat"), pictures.get(result.reason, "scenes/corpses")


def _share(game: OpenGame, host: Host, address: str) -> Node:
    view = game.scene.view
    if not (setup := for_a_friend(game.setup, view)):
        return None
    link = input(readonly=True, value=address + link_to(setup), data_link=True)
    nearby = _("It only opens where this computer serves the page. Elsewhere, a friend pastes it in place of a seed.")
    return div(".share")[
        label(".field")[span[promise(game.setup, setup, view)], link],
        button(".plain", type="button", data_share=True)[_("Share the link")],
        small[game_title(setup) if host.in_browser else f"{game_title(setup)}. {nearby}"],
    ]
