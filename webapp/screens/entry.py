"""One game of the history: what can be done with it, its copies, its player, and a recorded one's figures."""

from collections.abc import Sequence
from datetime import date

from htpy import Node, a, button, details, div, form, input, label, p, span, summary

from referee.history.amending import of_one_player
from referee.history.entries import Entry
from referee.history.games import History
from referee.history.recording import FIRST_DAY, Figures
from referee.links import query
from referee.locale import _
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import END_ANNEXES, SUDDEN_LOSSES, Reason
from referee.rules.setup import Mode
from referee.words import history as words
from referee.words.lines import Line
from referee.words.names import annex_name
from referee.words.review import review_title
from referee.words.text import capital
from referee.words.verdict import count_question, line_title
from webapp import links
from webapp.exchange import Screen
from webapp.games.recording import his_total_title
from webapp.games.shelf import key_of
from webapp.parts.controls import group, hidden, number_field, option
from webapp.parts.frame import long_screen
from webapp.parts.level_fields import player_field, seed_field
from webapp.parts.lines import in_a_breath, paragraphs
from webapp.screens.history import in_short


def entry_page(history: History, game: Entry, report: Sequence[Line] = ()) -> Screen:
    key = key_of(game)
    change = (
        ("restore", _("Put it back in the records")) if game.forgotten else ("forget", _("Leave it out of the records"))
    )
    buttons = [
        game.is_settled and a(".strong", href=query([("game", key)]))[_("Open") if game.finished else _("Resume")],
        game.finished and a(".plain", href=links.page("review", game=key))[review_title()],
        button(".plain", name="export", value=key, formmethod="get")[_("Export this game")],
        not (game.finished or game.abandoned) and button(".plain", name="abandon", value=key)[_("Abandon this game")],
        button(".plain", name=change[0], value=key)[change[1]],
    ]
    body: Node = [
        bool(report) and div(".found")[paragraphs(report)],
        p[in_short(game, game.player.name)],
        bool(game.rivals) and _copies(game),
        form(method="post")[div(".choices")[buttons]],
        game.setup.mode is Mode.RECORDED and not game.fault and _correction(game),
        _player(history, game),
    ]
    title = _("Game {n}").format(n=game.number)
    return long_screen("entry", title, body, links.page("entry", game=key), links.page("history"), in_a_breath(report))


def _copies(game: Entry) -> Node:
    options = [
        option("radio", "copy", each.line, capital(each.as_a_copy), each is game) for each in (game, *game.rivals)
    ]
    return form(".found", method="post")[
        p(class_=not game.is_settled and "alarm")[words.copies_differ(_("This game"))],
        group(_("The copy that counts"), options),
        div(".choices")[button(".plain", name="prefer", value=key_of(game))[_("Go by this copy")]],
    ]


def _player(history: History, game: Entry) -> Node:
    key, more = key_of(game), len(of_one_player(history, game)) - 1
    others = more > 0 and option(
        "checkbox", "all", "1", words.with_other_games(more, game.player.is_me), not game.player.is_me
    )
    buttons = [
        button(".plain", name="give", value=key)[_("Save the name")],
        not game.player.is_me and button(".plain", name="claim", value=key)[_("I played it")],
    ]
    fields = [player_field(game.player.name, _("Player")), others and div(".options")[others]]
    return details(open=not (game.player.is_me or game.player.name))[
        summary[_("Who played it")], form(method="post")[fields, div(".choices.pairs")[buttons]]
    ]


def day_field(day: date | None) -> Node:
    today = date.today()
    field = input(type="date", name="date", value=str(day or today), min=str(FIRST_DAY), max=str(today), required=True)
    return label(".field")[span[_("Day")], field]


def ending_field(lost: Reason | None) -> Node:
    """The style sheet hides the figures of a game that had no count."""
    options = [
        option("radio", "lost", ending or "", words.ending_name(ending), ending == lost)
        for ending in (None, *SUDDEN_LOSSES)
    ]
    return group(_("How did it end?"), options, "pairs")


def _correction(game: Entry) -> Node:
    figures = Figures.of(game)
    score_pad, annexes = figures.score_pad, []
    for annex in END_ANNEXES:
        alone = ScorePad(track=0, checks=0, annexes=(annex,))
        tick = option("checkbox", "annex", annex.id, annex_name(annex), annex in (score_pad.annexes or ()))
        cards = bool(alone.counted_annex) and number_field(
            f"exit-{annex.id}", count_question(alone), score_pad.in_exit.get(annex)
        )
        annexes.append(div(".paying")[tick, cards])
    first, last = (
        [number_field(line, line_title(line, score_pad.rules), getattr(score_pad, line)) for line in pair]
        for pair in (("track", "checks"), ("buried", "unburied"))
    )
    count = [
        number_field("maurice", his_total_title(), figures.maurice or None),
        div(".two")[first],
        group(line_title("annexes", score_pad.rules), annexes),
        div(".two")[last],
    ]
    fields = [
        hidden([("mode", Mode.RECORDED)]),
        day_field(figures.day),
        seed_field(figures.seed, _("If the cards were stacked for one.")),
        ending_field(figures.lost),
        div(".counted")[count],
        div(".choices")[button(".strong", name="correct", value=key_of(game))[_("Save the corrections")]],
    ]
    return details[summary[_("Correct the record")], form(".recording", method="post")[fields]]
