"""`maurice history --edit`: a game's copy, its player and, if it was recorded, its day and its figures."""

from collections.abc import Callable
from typing import Any, NamedTuple

from referee.cli.counting import ask_his_total, ask_next_line, day_in
from referee.cli.options import find_level
from referee.cli.questions import agrees, ask_player, ask_text, choose, tell
from referee.errors import Misread, Problem
from referee.history import Entry, Figures, History, choose_copy, correct_record, load_history, set_player
from referee.locale import _
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import SUDDEN_LOSSES
from referee.rules.setup import Mode
from referee.seeds import given_seed
from referee.terminal.interview import Quit, interview
from referee.terminal.keyboard import Keyboard
from referee.words import history as words
from referee.words.in_force import house_rule_name
from referee.words.lines import Kind, Line
from referee.words.names import exact_level
from referee.words.text import fold, printable
from referee.words.verdict import unlikely_total
from referee.words.vocabulary import meanings


class _Answers(NamedTuple):
    copy: Entry
    player: str | None  # None stands for me.
    figures: Figures | None  # None unless the game was recorded
    with_others: bool = False  # Its player's other games change player too.
    asked: int = 0  # how many of the steps are done
    score_pad: ScorePad | None = None  # as far as it has been given again


def edit(keyboard: Keyboard, history: History, game: Entry) -> None:
    """Ask about a game, and change it after the last answer. The end of a pipe keeps all that it has not answered."""
    keyboard.screen.say(f"{game.title}. " + _("Enter keeps what is in brackets."))
    steps = _Steps(keyboard, history, game)
    try:
        done = _apply(history, game, interview(_Answers(game, steps.player_before, _figures(game)), steps.next))
    except EOFError:
        done = []
    for line in done or [words.nothing_changed()]:
        keyboard.screen.say(line)


def _figures(game: Entry) -> Figures | None:
    return Figures.of(game) if game.setup.mode is Mode.RECORDED else None


def _is_none(text: str) -> bool:
    return meanings("numbers").get(fold(text)) == "0"


class _Steps:
    """The questions. Each returns the answers with its own added, or None if it does not apply."""

    def __init__(self, keyboard: Keyboard, history: History, game: Entry) -> None:
        self.keyboard, self.history, self.game = keyboard, history, game
        self.player_before = None if game.is_mine else game.player

    def next(self, so_far: _Answers) -> _Answers | None:
        steps: list[Callable[[_Answers], _Answers | None]] = [self.copy, self.player, self.others]
        if so_far.figures:
            steps += [self.day, self.seed, self.ending, self.his_total, self.scoring, self.level, self.house_rules]
        try:
            for done, step in enumerate(steps[so_far.asked :], so_far.asked):
                if answers := step(so_far):
                    return answers._replace(asked=done if step == self.scoring else done + 1)  # It has several lines.
        except EOFError as end:
            if isinstance(end, Quit) or self.keyboard.is_at_hand:
                raise
        return None

    def copy(self, so_far: _Answers) -> _Answers | None:
        if not self.game.other_copies:
            return None
        copies = {str(number): copy for number, copy in enumerate((self.game, *self.game.other_copies), 1)}
        self.keyboard.screen.say(words.copies_differ(_("This game")))
        self.keyboard.screen.show(Line(copy.as_a_copy, Kind.STEP) for copy in copies.values())
        copy = choose(self.keyboard, _("Which one counts? [1]"), copies, self.game)
        return so_far._replace(copy=copy, figures=_figures(copy))

    def player(self, so_far: _Answers) -> _Answers:
        self.keyboard.screen.say(words.who_played_it())
        name = ask_player(self.keyboard, self.player_before)
        return so_far._replace(player=None if self.history.is_me(name) else name)

    def others(self, so_far: _Answers) -> _Answers | None:
        more = len(self.history.games_of(self.player_before)) - 1
        if self.game.is_mine or so_far.player == self.player_before or not more:
            return None
        if so_far.player and (known := self.history.games_of(so_far.player)) and self.game not in known:
            self.keyboard.screen.say(words.same_player(self.game.player or "", so_far.player, len(known)))
        return so_far._replace(with_others=agrees(self.keyboard, f"{words.with_other_games(more)} [{_('yes')}]"))

    def day(self, so_far: _Answers) -> _Answers:
        assert so_far.figures
        before = so_far.figures.day
        day = ask_text(self.keyboard, _("Day") + f" [{before.isoformat()}]", day_in, before)
        return so_far._replace(figures=so_far.figures._replace(day=day))

    def seed(self, so_far: _Answers) -> _Answers:
        assert so_far.figures
        before = so_far.figures.setup.seed
        prompt = _("Seed, or “none”") + f" [{printable(before or _('none'))}]"
        seed = ask_text(self.keyboard, prompt, lambda text: None if _is_none(text) else given_seed(text), before)
        return _with_setup(so_far, seed=seed)

    def ending(self, so_far: _Answers) -> _Answers:
        assert so_far.figures
        endings = [None, *SUDDEN_LOSSES]
        self.keyboard.screen.show(Line(words.ending_name(ending), Kind.STEP) for ending in endings)
        before = endings.index(so_far.figures.lost)
        numbers = {str(place + 1): place for place in range(len(endings))}
        place = choose(self.keyboard, _("How did it end?") + f" [{before + 1}]", numbers, before)
        return so_far._replace(figures=so_far.figures._replace(lost=endings[place]))

    def his_total(self, so_far: _Answers) -> _Answers | None:
        assert so_far.figures
        if so_far.figures.lost:
            return None
        return _with_setup(so_far, maurice=ask_his_total(self.keyboard, so_far.figures.setup.maurice or None))

    def scoring(self, so_far: _Answers) -> _Answers | None:
        assert so_far.figures
        score_pad = so_far.score_pad or ScorePad(so_far.figures.score_pad.rules)
        if so_far.figures.lost or score_pad.question is None:
            return None
        return so_far._replace(score_pad=ask_next_line(self.keyboard, score_pad, so_far.figures.score_pad))

    def level(self, so_far: _Answers) -> _Answers:
        def read(text: str) -> Level:
            try:
                return find_level(text)
            except Problem as problem:
                raise Misread(str(problem)) from None

        assert so_far.figures
        before = so_far.figures.setup.level
        return _with_setup(
            so_far, level=ask_text(self.keyboard, _("Level") + f" [{exact_level(before)}]", read, before)
        )

    def house_rules(self, so_far: _Answers) -> _Answers:
        rules = {str(number): rule for number, rule in enumerate(HouseRule, 1)}

        def read(text: str) -> frozenset[HouseRule]:
            numbers = [] if _is_none(text) or text.strip() == "0" else text.replace(",", " ").split()
            if not rules.keys() >= set(numbers):
                raise Misread(_("Type numbers from the list, like 1 3, or type none."))
            return frozenset(rules[number] for number in numbers)

        assert so_far.figures
        before = so_far.figures.setup.house_rules
        shown = " ".join(number for number, rule in rules.items() if rule in before) or _("none")
        self.keyboard.screen.show(Line(house_rule_name(rule), Kind.STEP) for rule in HouseRule)
        return _with_setup(so_far, house_rules=ask_text(self.keyboard, _("House rules") + f" [{shown}]", read, before))


def _with_setup(answers: _Answers, **changes: Any) -> _Answers:
    assert answers.figures
    return answers._replace(figures=answers.figures._replace(setup=answers.figures.setup._replace(**changes)))


def _apply(history: History, game: Entry, answers: _Answers) -> list[str]:
    """Make the changes, and return a sentence on each."""
    done = []
    if answers.copy is not game:
        choose_copy(history, game, answers.copy)
        done.append(words.copy_chosen(game.title))
    if (figures := answers.figures) and (current := (history := load_history()).game(game.id)):
        figures = figures._replace(score_pad=(answers.score_pad or figures.score_pad).completed_from(figures.score_pad))
        if correct_record(history, current, figures):
            done.append(words.corrected(game.number, figures.setup, figures.day))
            tell("" if figures.lost else unlikely_total(figures.setup.level, figures.setup.maurice or 0))
    is_given_away = answers.player != (None if game.is_mine else game.player)
    if is_given_away and (current := (history := load_history()).game(game.id)):
        games = history.games_of(current.player) if answers.with_others else [current]
        set_player(history, games, answers.player)
        done.append(words.now_of(len(games), answers.player))
    return done
