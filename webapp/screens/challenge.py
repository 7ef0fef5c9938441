"""A challenge: a deal to play, the organiser's booklet, and the ranking of the games that have come back."""

from collections.abc import Sequence

from htpy import Node, a, button, details, div, form, h2, label, p, small, span, summary

from referee.history import Challenge
from referee.locale import _, language
from referee.rules.levels import NORMAL
from referee.seeds import CHALLENGE
from referee.words import ranking as words
from referee.words.daily import daily_intro_text
from referee.words.lines import Line
from referee.words.text import printable
from webapp import links
from webapp.exchange import HtmlScreen
from webapp.parts.controls import exact_text, hidden, number_field, paper_field, remembered_margin
from webapp.parts.frame import long_screen
from webapp.parts.level_fields import LevelOptions, house_rule_fields, level_fields, seed_field
from webapp.parts.lines import joined_text, paragraphs
from webapp.screens.history import import_button
from webapp.screens.home import deal_of_the_day

_MOST_OTHERS = 12


def challenge_page(
    challenge: Challenge, seed: str, site: str, paper: str, report: Sequence[Line], choices: LevelOptions
) -> HtmlScreen:
    """Render the Challenge screen.

    `seed` limits the ranking, and `site` is the address for QR codes, if it is known.
    """
    is_ranked = challenge.name is not None
    body: Node = [
        bool(report) and div(".found")[paragraphs(report)],
        not (report or seed) and _play_section(choices),
        h2[_("To run a challenge")],
        p[_("Print a booklet of deals for your friends or your club, then rank everyone's games.")],
        details[summary[_("Print a booklet")], _booklet_form(site, paper, choices)],
        h2[words.ranking_title(challenge.name)],
        p[_("Have everyone export their games and send them to you, then import them here.")],
        import_button(_("Import games"), "challenge", seed),
        bool(is_ranked or seed) and _seed_filter_form(seed),
        paragraphs(map(Line, challenge.remarks)),
        [paragraphs(words.ranking_blocks(challenge.ranking)), _ranking_download_buttons(seed)]
        if is_ranked
        else p(".aside")[words.nothing_to_rank_text(seed)],
        bool(challenge.others) and _other_challenge_links(challenge.others),
    ]
    return long_screen(
        "challenge", _("Challenge"), body, links.page("challenge", only=seed), announcement=joined_text(report)
    )


def _play_section(choices: LevelOptions) -> Node:
    """Render the link to the deal of the day, and the form that starts a challenge's deal."""
    fields = [
        label(".field")[span[_("A challenge's seed, or a friend's link")], exact_text("seed", "")],
        number_field(links.CHALLENGE_DEAL, _("The deal's number"), None),
        level_fields(None, choices),
        button(".strong")[_("Play this deal")],
    ]
    return [
        p(".intro")[daily_intro_text()],
        deal_of_the_day(),
        h2[_("To play a challenge")],
        form(data_draft="deal")[fields],
    ]


def _booklet_form(site: str, usual_paper: str, choices: LevelOptions) -> Node:
    note = _("Where Maurice's page is published. Each deal then has a QR code to its game.")
    return form(data_draft="booklet")[
        hidden([("page", "print"), ("piece", "deals"), ("language", language())]),
        remembered_margin(),
        seed_field(None, _("It names the challenge. Leave it blank for a new one.")),
        number_field("count", _("Number of deals"), CHALLENGE),
        level_fields(NORMAL, choices),
        paper_field(("a4", "letter"), usual_paper),
        label(".field")[span[_("The site's address")], exact_text("site", site), small[note]],
        details[summary[_("House rules")], house_rule_fields(frozenset())],
        div(".choices")[button(".strong", name="make", value="1")[_("Make the booklet")]],
    ]


def _seed_filter_form(seed: str) -> Node:
    field = label(".field")[span[_("Only this challenge's seed")], exact_text("only", seed)]
    return form(".search")[hidden([("page", "challenge")]), field, button(".plain")[_("Rank it")]]


def _other_challenge_links(seeds: list[str]) -> Node:
    named = [a(".plain", href=links.page("challenge", only=seed))[printable(seed)] for seed in seeds[:_MOST_OTHERS]]
    return [h2[_("Other challenges")], div(".choices.pairs")[named]]


def _ranking_download_buttons(seed: str) -> Node:
    kinds = {"excel": "Excel", "csv": "CSV", "json": "JSON"}
    buttons = [button(".plain", name="get", value=kind)[name] for kind, name in kinds.items()]
    return form[hidden([("page", "challenge"), ("only", seed)]), div(".choices.trio")[buttons]]
