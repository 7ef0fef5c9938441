"""The screen for the final scoring, which is entered one line at a time."""

from htpy import Node, b, button, div, input, span

from referee.locale import _
from referee.rules.annexes import Annex
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import EnterScoreLine, EnterScoringAnnexes, NextStepMove
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import END_ANNEXES
from referee.table.questions import NO, UNSURE, YES, Question
from referee.words.board import burial_progress_text
from referee.words.lines import Line
from referee.words.names import annex_name
from referee.words.text import capital
from webapp.exchange import HtmlScreen
from webapp.parts.controls import choice_button, hidden, main_button, option
from webapp.parts.lines import paragraphs
from webapp.parts.pictures import art, icon, screen_reader_text
from webapp.screens import table_frame as frame
from webapp.screens.table_frame import OpenGame

_PICTURES = {
    "track": "scenes/wages",
    "checks": "icons/check",
    "annexes": "scenes/count",
    "buried": "icons/bury",
    "unburied": "scenes/corpses",
}


def scoring_screen(game: OpenGame, score_pad: ScorePad) -> HtmlScreen:
    """Render the screen that asks for one line of the scoring."""
    question, view, annex = game.scene.question, game.scene.view, score_pad.counted_annex
    guide, (answer, main_action) = (
        _guide(question),
        _confirmation_buttons(game) if question.kind == QuestionKind.CONFIRM else _answer_fields(question),
    )
    scores = [
        _score_box(art("cameos/maurice"), "Maurice", f"{view.maurice.score}F"),
        art(f"annexes/{annex.id}" if annex else _PICTURES[score_pad.question or "track"], "subject"),
        _score_box(
            icon("bury"),
            capital(burial_progress_text(view)),
            "" if score_pad.track is None else f"{score_pad.money.total}F",
            _("You"),
        ),
    ]
    side = [frame.story(question.text, frame.news_lines(game.scene), paragraphs(guide)), answer]
    announcement = frame.screen_reader_summary(game, [*question.guide[:-1], *guide], question.text)
    return frame.framed_screen(game, "counting", _("Scoring"), div(".cloth")[scores], side, main_action, announcement)


def _answer_fields(question: Question) -> tuple[Node, Node]:
    """Render the fields and the main button for a line of the scoring. What was given before an undo is there again."""
    default = question.default
    assert default
    given = question.move or default.move
    if question.kind == QuestionKind.ANNEXES:
        fields = _annex_checkboxes(given.annexes if isinstance(given, EnterScoringAnnexes) else ())
    else:
        fields = _number_pad(
            question.text, given.number if isinstance(given, EnterScoreLine) else None, question.most or 0
        )
    # The red button stands where the last round was ended, so a tap too many must not end the game.
    blank = f"{default.id}{UNSURE}" if default.move is NextStepMove.SKIP else default.id
    next_button = main_button("compose", "1", default.id)[_("Next")]
    return [hidden([("stem", question.kind), ("blank", blank)]), fields], next_button


def _confirmation_buttons(game: OpenGame) -> tuple[Node, Node]:
    """Render the answers and the main button for a question that checks a doubtful figure."""
    question = game.scene.question
    others = (choice for choice in question.choices if choice.move or choice.id in (YES, NO))
    buttons = [choice_button(choice) for choice in others if choice != question.default]
    return div(".choices.query")[buttons], frame.main_button_of(game)


def _guide(question: Question) -> list[Line]:
    """Return the one line of instructions to show with a question."""
    if question.kind == QuestionKind.ANNEXES:
        return [Line(_("Tick those that you have built."))]
    return list(question.guide[-1:])  # the bar and the pictures say the rest


def _score_box(picture: Node, name: str, francs: str, owner: str = "") -> Node:
    """Render one side's picture and francs so far."""
    return div(".lot")[span(".things")[picture], span[name], b[f"{owner} {francs}".strip() if francs else "\u00a0"]]


def _annex_checkboxes(ticked: tuple[Annex, ...]) -> Node:
    tiles = [
        option("checkbox", "part", annex.id, annex_name(annex), annex in ticked, picture=art(f"annexes/{annex.id}"))
        for annex in END_ANNEXES
    ]
    return div(".options.pairs.built", role="group", aria_label=_("Tick those that you have built."))[tiles]


def _number_pad(title: str, known: int | None, most: int) -> Node:
    """Render a number field with its own keys, which static/fields.js works.

    They stand in for the phone's keyboard, which would hide the question.
    """
    field = input(
        name="number",
        value=None if known is None else known,
        placeholder="?",
        inputmode="none",
        autocomplete="off",
        aria_label=title,
        data_most=most,
    )

    def key(press: str, sign: str, name: str = "") -> Node:
        return button(".key", type="button", data_press=press)[
            [span(aria_hidden="true")[sign], screen_reader_text(name)] if name else sign
        ]

    digits = [key(digit, digit) for digit in "1234567890"]
    stepper = div(".stepper")[key("less", "−", _("One less")), field, key("more", "+", _("One more"))]
    return div(".number-pad")[stepper, div(".digits")[digits[:9], span, digits[9], key("erase", "←", _("Erase"))]]
