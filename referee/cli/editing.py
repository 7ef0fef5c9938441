"""`maurice history --edit`: a game's copy, its player and, if it was recorded, its day and its figures."""

from collections.abc import Callable
from typing import NamedTuple

from referee.cli.counting import ask_his_total, ask_next_line, day_in
from referee.cli.questions import agrees, choose, tell, which_copy
from referee.history import amending
from referee.history.entries import Entry
from referee.history.games import History, saved_games
from referee.history.players import is_same_name
from referee.history.recording import Figures, correct, told_of
from referee.locale import _
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import SUDDEN_LOSSES
from referee.rules.setup import Mode
from referee.seeds import given_player, given_seed
from referee.terminal.interview import Quit, insist, interview
from referee.terminal.keyboard import Keyboard
from referee.words import history as words
from referee.words.lines import Kind, Line
from referee.words.text import fold, printable
from referee.words.vocabulary import known, meanings


class _Answers(NamedTuple):
    copy: Entry
    figures: Figures | None  # None unless it was recorded
    player: str | None  # None stands for the owner.
    is_player_changed: bool = False
    with_others: bool = False  # The games that came with it change player too.
    asked: int = 0  # how many questions
    score_pad: ScorePad | None = None  # as far as it has been given again


def edit(keyboard: Keyboard, history: History, game: Entry) -> None:
    """Nothing changes before the last answer. The end of a pipe keeps all that it has not answered."""
    keyboard.screen.say(f"{game.title}. " + _("Enter keeps what is in brackets."))
    start = _Answers(game, _figures(game), None if game.player.is_me else game.player.name)
    steps = _Steps(keyboard, history, game)
    try:
        answers = interview(start, steps.next)
    except EOFError:
        keyboard.screen.say(_("Nothing was changed."))
        return
    for line in _applied(history, game, answers) or [_("Nothing was changed.")]:
        keyboard.screen.say(line)


def _figures(game: Entry) -> Figures | None:
    return Figures.of(game) if game.setup.mode is Mode.RECORDED else None


class _Steps:
    def __init__(self, keyboard: Keyboard, history: History, game: Entry) -> None:
        self.keyboard, self.history, self.game = keyboard, history, game

    def next(self, so_far: _Answers) -> _Answers | None:
        steps: list[Callable[[_Answers], _Answers | None]] = [self.copy, self.player, self.others]
        steps += [self.day, self.seed, self.ending, self.his_total] if so_far.figures else []
        try:
            for asked, step in enumerate(steps[so_far.asked :], so_far.asked + 1):
                if answers := step(so_far):
                    return answers._replace(asked=asked)
            return self.count(so_far._replace(asked=len(steps)))
        except EOFError as end:
            if isinstance(end, Quit) or self.keyboard.is_at_hand:
                raise
            return None

    def copy(self, so_far: _Answers) -> _Answers | None:
        if not self.game.rivals:
            return None
        copy = which_copy(self.keyboard, self.game)
        return so_far._replace(copy=copy, figures=_figures(copy))

    def player(self, so_far: _Answers) -> _Answers:
        player, owner = self.game.player, self.history.players.owner
        shown = _("me") if player.is_me else printable(player.name or words.unknown_player())
        name = insist(self.keyboard, _("Who played it: a name, or “me”") + f" [{shown}]", given_player)
        if name and (fold(name) in known("me") or is_same_name(name, owner)):
            return so_far._replace(player=None, is_player_changed=not player.is_me)
        return so_far._replace(player=name, is_player_changed=True) if name else so_far

    def others(self, so_far: _Answers) -> _Answers | None:
        if not so_far.is_player_changed or not (more := len(amending.of_one_player(self.history, self.game)) - 1):
            return None
        # Those of mine may be a claim to take back, or my own other device: Enter must choose neither.
        is_mine = self.game.player.is_me
        prompt = words.with_other_games(more, is_mine) + " " + (_("(yes or no)") if is_mine else f"[{_('yes')}]")
        return so_far._replace(with_others=agrees(self.keyboard, prompt, None if is_mine else True))

    def day(self, so_far: _Answers) -> _Answers:
        assert so_far.figures
        before = so_far.figures.day
        prompt = _("Day") + f" [{before.isoformat()}]"
        day = insist(self.keyboard, prompt, lambda text: day_in(self.keyboard, text) if text.strip() else before)
        return so_far._replace(figures=so_far.figures._replace(day=day))

    def seed(self, so_far: _Answers) -> _Answers:
        assert so_far.figures
        before = so_far.figures.seed

        def read(text: str) -> str | None:
            if not text.strip():
                return before
            return None if meanings("numbers").get(fold(text)) == "0" else given_seed(text)

        prompt = _("Seed, or “none”") + f" [{printable(before or _('none'))}]"
        return so_far._replace(figures=so_far.figures._replace(seed=insist(self.keyboard, prompt, read)))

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
        total = ask_his_total(self.keyboard, so_far.figures.maurice or None)
        return so_far._replace(figures=so_far.figures._replace(maurice=total))

    def count(self, so_far: _Answers) -> _Answers | None:
        if not so_far.figures or so_far.figures.lost:
            return None
        score_pad = so_far.score_pad or ScorePad(so_far.figures.score_pad.rules)
        if score_pad.question is None:
            return None
        return so_far._replace(score_pad=ask_next_line(self.keyboard, score_pad, so_far.figures.score_pad))


def _applied(history: History, game: Entry, answers: _Answers) -> list[str]:
    done = []
    if game.rivals and answers.asked and (answers.copy is not game or not game.is_settled):
        amending.choose_copy(history, game, answers.copy)
        done.append(words.copy_chosen(game.title))
    if (figures := answers.figures) and (again := saved_games().game(game.id)):
        figures = figures._replace(score_pad=(answers.score_pad or figures.score_pad).completed_from(figures.score_pad))
        if correct(again, figures):
            said, doubt = told_of(game, figures)
            done.append(said)
            tell(doubt)
    if answers.is_player_changed and (again := (history := saved_games()).game(game.id)):
        done.append(amending.give(history, again, answers.player, answers.with_others))
    return done
