"""One game of the history, with its copies and its player, and the forms that record a game or correct its record."""

from collections.abc import Sequence
from datetime import date

from htpy import Node, a, button, details, div, form, input, label, p, span, summary

from referee.history import FIRST_DAY, History, HistoryEntry, RecordedFigures
from referee.links.fields import QueryFields
from referee.links.reading import setup_in
from referee.links.writing import query
from referee.locale import _
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import END_ANNEXES, SUDDEN_LOSSES, ResultReason
from referee.rules.setup import Mode
from referee.words import history as words
from referee.words.lines import Line
from referee.words.names import annex_name
from referee.words.result import scoring_line_title, scoring_question
from referee.words.review import review_title
from referee.words.text import capital
from webapp import links
from webapp.exchange import HtmlScreen
from webapp.games.recording import RECORD, day_in, lost_in, maurice_total_title
from webapp.games.store import key_of
from webapp.parts.controls import group, hidden, main_button, number_field, option
from webapp.parts.frame import long_screen
from webapp.parts.level_fields import LevelOptions, house_rule_fields, level_fields, seed_field
from webapp.parts.lines import joined_text, paragraphs
from webapp.parts.players import PlayerPickerOptions, player_field
from webapp.screens.history import game_summary


def entry_page(history: History, game: HistoryEntry, choices: LevelOptions, report: Sequence[Line]) -> HtmlScreen:
    """Render the page of one game of the history. `report` says what a change just did."""
    key = key_of(game)
    change = (
        ("restore", _("Put it back in the records")) if game.forgotten else ("forget", _("Leave it out of the records"))
    )
    buttons = [
        a(".strong", href=query([("game", key)]))[_("Open") if game.finished else _("Resume")],
        game.finished and a(".plain", href=links.page("review", game=key))[review_title()],
        button(".plain", name="export", value=key, formmethod="get")[_("Export this game")],
        not (game.finished or game.abandoned) and button(".plain", name="abandon", value=key)[_("Abandon this game")],
        button(".plain", name=change[0], value=key)[change[1]],
    ]
    body: Node = [
        bool(report) and div(".found")[paragraphs(report)],
        p[game_summary(game, words.player_title(game.player) if game.player else "")],
        bool(game.other_copies) and _copies_form(game),
        form(method="post")[div(".choices")[buttons]],
        game.setup.mode is Mode.RECORDED and not game.fault and _correction_form(game, choices),
        _change_player_form(history, game),
    ]
    way_back = links.page("history", player="" if game.is_mine else game.player or "")
    title = _("Game {n}").format(n=game.number)
    return long_screen("entry", title, body, links.page("entry", game=key), way_back, joined_text(report))


def _copies_form(game: HistoryEntry) -> Node:
    """Render the form that picks which copy of a game counts."""
    copies = (game, *game.other_copies)
    options = [option("radio", "copy", each.fingerprint, capital(each.copy_summary), each is game) for each in copies]
    return form(".found", method="post")[
        p[words.copies_differ_text(_("This game"))],
        group(_("The copy that counts"), options),
        div(".choices")[button(".plain", name="prefer", value=key_of(game))[_("Go by this copy")]],
    ]


def _change_player_form(history: History, game: HistoryEntry) -> Node:
    players = player_field(
        PlayerPickerOptions.of(history, game.player, asks_my_name=False), words.who_played_it_question()
    )
    save = button(".plain", name="give", value=key_of(game))[_("Save")]
    return details[summary[_("Change its player")], form(method="post")[players, div(".choices")[save]]]


def _record_seed_field(seed: str | None) -> Node:
    return seed_field(seed, _("If you stacked the cards for one, or played from its printed strip."))


def day_field(day: date | None) -> Node:
    today = date.today()
    field = input(type="date", name="date", value=str(day or today), min=str(FIRST_DAY), max=str(today), required=True)
    return label(".field")[span[_("Day")], field]


def ending_field(lost: ResultReason | None) -> Node:
    """Render the choice of how a game ended. The style sheet hides the figures of a game that had no scoring."""
    options = [
        option("radio", "lost", ending or "", words.ending_name(ending), ending == lost)
        for ending in (None, *SUDDEN_LOSSES)
    ]
    return group(_("How did it end?"), options, "pairs")


def _correction_form(game: HistoryEntry, choices: LevelOptions) -> Node:
    """Render the folded form that corrects a recorded game."""
    figures = RecordedFigures.of(game)
    score_pad, annexes = figures.score_pad, []
    for annex in END_ANNEXES:
        alone = ScorePad(track=0, checks=0, annexes=(annex,))
        tick = option("checkbox", "annex", annex.id, annex_name(annex), annex in (score_pad.annexes or ()))
        cards = bool(alone.counted_annex) and number_field(
            f"exit-{annex.id}", scoring_question(alone), score_pad.in_exit.get(annex)
        )
        annexes.append(div(".paying")[tick, cards])
    first, last = (
        [number_field(line, scoring_line_title(line, score_pad.rules), getattr(score_pad, line)) for line in pair]
        for pair in (("track", "checks"), ("buried", "unburied"))
    )
    scoring = [
        number_field("maurice", maurice_total_title(), game.setup.maurice or None),
        div(".two")[first],
        group(scoring_line_title("annexes", score_pad.rules), annexes),
        div(".two")[last],
    ]
    fields = [
        hidden([("mode", Mode.RECORDED)]),
        day_field(figures.day),
        _record_seed_field(game.setup.seed),
        level_fields(game.setup.level, choices),
        details[summary[_("House rules")], house_rule_fields(game.setup.house_rules)],
        ending_field(figures.lost),
        div(".counted")[scoring],
        div(".choices")[button(".strong", name="correct", value=key_of(game))[_("Save the corrections")]],
    ]
    return details[summary[_("Correct the record")], form(".recording", method="post")[fields]]


def record_form(values: QueryFields, players: PlayerPickerOptions, choices: LevelOptions) -> HtmlScreen:
    """Render the form for a new record, with any `values` that it was given before. The scoring follows it."""
    setup = setup_in(values)
    day = day_in(values) if values["date"] else None
    fields = [
        hidden([("page", "record"), ("mode", Mode.RECORDED)]),
        p[
            _(
                "This is for a game played without the referee. "
                "If it was played to the end, you then enter your scoring."
            )
        ],
        ending_field(lost_in(values)),
        div(".counted")[number_field("maurice", maurice_total_title(), values["maurice"] or None)],
        level_fields(setup.level, choices),
        day_field(day),
        _record_seed_field(setup.seed),
        player_field(players, words.who_played_it_question()),
        details(open=bool(setup.house_rules))[summary[_("House rules")], house_rule_fields(setup.house_rules)],
        div(".dock")[main_button(RECORD, "1", "start")[_("Next")]],
    ]
    body = form(".recording", method="post", data_comes_back=True)[fields]
    address = query(values.pairs()) if "form" in values else links.page("record")
    return long_screen("new", _("Record a game"), body, address, links.page("history"))
