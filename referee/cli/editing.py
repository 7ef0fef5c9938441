"""`maurice history --edit`: questions to change a game's player, its copy and, if it was recorded, its figures."""

from collections.abc import Callable
from typing import Any, NamedTuple

from referee.cli.levels import find_level
from referee.cli.questions import ask_choice, ask_player, ask_text, ask_yes_or_no, print_notice
from referee.cli.scoring_questions import ask_maurice_total, ask_next_line, parse_day
from referee.errors import BadAnswerError, UserFacingError
from referee.history import (
    History,
    HistoryEntry,
    RecordedFigures,
    choose_copy,
    correct_record,
    load_history,
    set_player,
)
from referee.locale import _
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import SUDDEN_LOSSES
from referee.rules.setup import Mode
from referee.seeds import parse_seed
from referee.terminal.interview import Quit, interview
from referee.terminal.keyboard import Keyboard
from referee.words import history as words
from referee.words.in_force import house_rule_name
from referee.words.lines import Line, LineStyle
from referee.words.names import exact_level_name
from referee.words.result import unlikely_total_warning
from referee.words.text import fold, printable
from referee.words.vocabulary import meanings


class _EditAnswers(NamedTuple):
    """The answers given so far about the game that is being edited."""

    copy: HistoryEntry
    player: str | None  # None stands for me.
    figures: RecordedFigures | None  # None unless the game was recorded
    with_others: bool = False  # Its player's other games change player too.
    asked: int = 0  # how many of the steps are done
    score_pad: ScorePad | None = None  # as far as it has been given again


def edit_game(keyboard: Keyboard, history: History, game: HistoryEntry) -> None:
    """Ask about a game, and change it after the last answer. The end of a pipe keeps all that it has not answered."""
    keyboard.screen.say(f"{game.title}. " + _("Enter keeps what is in brackets."))
    steps = _EditQuestions(keyboard, history, game)
    try:
        done = _save_edits(
            history, game, interview(_EditAnswers(game, steps.player_before, _recorded_figures(game)), steps.ask_next)
        )
    except EOFError:
        done = []
    for line in done or [words.nothing_changed_text()]:
        keyboard.screen.say(line)


def _recorded_figures(game: HistoryEntry) -> RecordedFigures | None:
    """Return the figures of a game that was recorded by hand, or None for a game that the referee ran."""
    return RecordedFigures.of(game) if game.setup.mode is Mode.RECORDED else None


def _means_none(text: str) -> bool:
    """Return whether the answer is a word for "none"."""
    return meanings("numbers").get(fold(text)) == "0"


class _EditQuestions:
    """The questions of an edit. Each returns the answers with its own added, or None if it does not apply."""

    def __init__(self, keyboard: Keyboard, history: History, game: HistoryEntry) -> None:
        self.keyboard, self.history, self.game = keyboard, history, game
        self.player_before = None if game.is_mine else game.player

    def ask_next(self, so_far: _EditAnswers) -> _EditAnswers | None:
        """Ask the next question that applies and return the answers with it, or None when there is no more."""
        steps: list[Callable[[_EditAnswers], _EditAnswers | None]] = [
            self.ask_copy,
            self.ask_who_played,
            self.ask_other_games,
        ]
        if so_far.figures:
            steps += [self.ask_day, self.ask_seed, self.ask_ending, self.ask_total, self.ask_scoring_line]
            steps += [self.ask_level, self.ask_house_rules]
        try:
            for done, step in enumerate(steps[so_far.asked :], so_far.asked):
                if answers := step(so_far):
                    # The scoring has several lines, so its step is repeated until it no longer applies.
                    return answers._replace(asked=done if step == self.ask_scoring_line else done + 1)
        except EOFError as end:
            if isinstance(end, Quit) or self.keyboard.is_interactive:
                raise
        return None

    def ask_copy(self, so_far: _EditAnswers) -> _EditAnswers | None:
        """Ask which copy of the game counts, if it has several."""
        if not self.game.other_copies:
            return None
        copies = {str(number): copy for number, copy in enumerate((self.game, *self.game.other_copies), 1)}
        self.keyboard.screen.say(words.copies_differ_text(_("This game")))
        self.keyboard.screen.show(Line(copy.copy_summary, LineStyle.STEP) for copy in copies.values())
        copy = ask_choice(self.keyboard, _("Which one counts? [1]"), copies, self.game)
        return so_far._replace(copy=copy, figures=_recorded_figures(copy))

    def ask_who_played(self, so_far: _EditAnswers) -> _EditAnswers:
        self.keyboard.screen.say(words.who_played_it_question())
        name = ask_player(self.keyboard, self.player_before)
        return so_far._replace(player=None if self.history.is_me(name) else name)

    def ask_other_games(self, so_far: _EditAnswers) -> _EditAnswers | None:
        """Ask whether the former player's other games go to the new player too."""
        more = len(self.history.games_of(self.player_before)) - 1
        if self.game.is_mine or so_far.player == self.player_before or not more:
            return None
        if so_far.player and (known := self.history.games_of(so_far.player)) and self.game not in known:
            self.keyboard.screen.say(words.same_player_question(self.game.player or "", so_far.player, len(known)))
        return so_far._replace(
            with_others=ask_yes_or_no(self.keyboard, f"{words.reassign_other_games_label(more)} [{_('yes')}]")
        )

    def ask_day(self, so_far: _EditAnswers) -> _EditAnswers:
        assert so_far.figures
        before = so_far.figures.day
        day = ask_text(self.keyboard, _("Day") + f" [{before.isoformat()}]", parse_day, before)
        return so_far._replace(figures=so_far.figures._replace(day=day))

    def ask_seed(self, so_far: _EditAnswers) -> _EditAnswers:
        assert so_far.figures
        before = so_far.figures.setup.seed
        prompt = _("Seed, or “none”") + f" [{printable(before or _('none'))}]"
        seed = ask_text(self.keyboard, prompt, lambda text: None if _means_none(text) else parse_seed(text), before)
        return _with_setup(so_far, seed=seed)

    def ask_ending(self, so_far: _EditAnswers) -> _EditAnswers:
        assert so_far.figures
        endings = [None, *SUDDEN_LOSSES]
        self.keyboard.screen.show(Line(words.ending_name(ending), LineStyle.STEP) for ending in endings)
        before = endings.index(so_far.figures.lost)
        numbers = {str(place + 1): place for place in range(len(endings))}
        place = ask_choice(self.keyboard, _("How did it end?") + f" [{before + 1}]", numbers, before)
        return so_far._replace(figures=so_far.figures._replace(lost=endings[place]))

    def ask_total(self, so_far: _EditAnswers) -> _EditAnswers | None:
        """Ask for Maurice's total, unless the game was lost before the scoring."""
        assert so_far.figures
        if so_far.figures.lost:
            return None
        return _with_setup(so_far, maurice=ask_maurice_total(self.keyboard, so_far.figures.setup.maurice or None))

    def ask_scoring_line(self, so_far: _EditAnswers) -> _EditAnswers | None:
        assert so_far.figures
        score_pad = so_far.score_pad or ScorePad(so_far.figures.score_pad.rules)
        if so_far.figures.lost or score_pad.question is None:
            return None
        return so_far._replace(score_pad=ask_next_line(self.keyboard, score_pad, so_far.figures.score_pad))

    def ask_level(self, so_far: _EditAnswers) -> _EditAnswers:
        def read(text: str) -> Level:
            try:
                return find_level(text)
            except UserFacingError as problem:
                raise BadAnswerError(str(problem)) from None

        assert so_far.figures
        before = so_far.figures.setup.level
        return _with_setup(
            so_far, level=ask_text(self.keyboard, _("Level") + f" [{exact_level_name(before)}]", read, before)
        )

    def ask_house_rules(self, so_far: _EditAnswers) -> _EditAnswers:
        rules = {str(number): rule for number, rule in enumerate(HouseRule, 1)}

        def read(text: str) -> frozenset[HouseRule]:
            numbers = [] if _means_none(text) or text.strip() == "0" else text.replace(",", " ").split()
            if not rules.keys() >= set(numbers):
                raise BadAnswerError(_("Type numbers from the list, like 1 3, or type none."))
            return frozenset(rules[number] for number in numbers)

        assert so_far.figures
        before = so_far.figures.setup.house_rules
        shown = " ".join(number for number, rule in rules.items() if rule in before) or _("none")
        self.keyboard.screen.show(Line(house_rule_name(rule), LineStyle.STEP) for rule in HouseRule)
        return _with_setup(so_far, house_rules=ask_text(self.keyboard, _("House rules") + f" [{shown}]", read, before))


def _with_setup(answers: _EditAnswers, **changes: Any) -> _EditAnswers:
    """Return the answers with some fields of the game's setup changed."""
    assert answers.figures
    return answers._replace(figures=answers.figures._replace(setup=answers.figures.setup._replace(**changes)))


def _save_edits(history: History, game: HistoryEntry, answers: _EditAnswers) -> list[str]:
    """Write the answers to the history, and return a sentence on each change."""
    done = []
    if answers.copy is not game:
        choose_copy(history, game, answers.copy)
        done.append(words.copy_chosen_text(game.title))
    if (figures := answers.figures) and (current := (history := load_history()).game(game.id)):
        figures = figures._replace(score_pad=(answers.score_pad or figures.score_pad).completed_from(figures.score_pad))
        if correct_record(history, current, figures):
            done.append(words.game_corrected_text(game.number, figures.setup, figures.day))
            print_notice(
                "" if figures.lost else unlikely_total_warning(figures.setup.level, figures.setup.maurice or 0)
            )
    is_given_away = answers.player != (None if game.is_mine else game.player)
    if is_given_away and (current := (history := load_history()).game(game.id)):
        games = history.games_of(current.player) if answers.with_others else [current]
        set_player(history, games, answers.player)
        done.append(words.games_reassigned_text(len(games), answers.player))
    return done
