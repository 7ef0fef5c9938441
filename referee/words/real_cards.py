"""The questions, labels and remarks of a game with real cards."""

from collections.abc import Iterator

from referee.locale import N_, _, ngettext
from referee.rules.aptitudes import Action
from referee.rules.cards import VALUES, Card, Guest
from referee.rules.constants import CHECK
from referee.rules.moves import Stab
from referee.rules.phases import Phase
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import (
    Burial,
    EnterScoreLine,
    EnterScoringAnnexes,
    Fix,
    NextStepMove,
    RealMove,
    ReportLoss,
    RevealCard,
)
from referee.rules.real_view import RealCardsView, RealGameStage
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import ResultReason
from referee.words import fixes
from referee.words.board import checks_text, round_name
from referee.words.events import peasant_count_text
from referee.words.in_force import buried_peasants, stab_price
from referee.words.lines import Line, LineStyle, TableSide
from referee.words.moves import in_room
from referee.words.names import action_name, annex_name, guest_name, phase_name
from referee.words.result import end_annexes_advice, scoring_question
from referee.words.text import and_list

STAB_STEP, BURY_VICTIM = "stab-step", "bury-victim"
INSTRUCTIONS = (STAB_STEP, BURY_VICTIM)  # The topics of lines that tell the player what to do.
_PHASES = {RealGameStage.WELCOME: Phase.WELCOME, RealGameStage.ACTIONS: Phase.ACTIONS, RealGameStage.END: Phase.END}
# Each move has its label as a choice, then its name after an undo or a redo.
_ADVANCE_NAMES = {
    NextStepMove.READY: (N_("done"), N_("a step of the setup")),
    NextStepMove.ACT: (N_("go on to the actions"), N_("the welcome")),
    NextStepMove.INVESTIGATE: (N_("end my actions"), N_("the end of your actions")),
    NextStepMove.CLOSE: (N_("end the round"), N_("the end of the round")),
    NextStepMove.SKIP: (N_("skip the scoring"), N_("the skipping of the scoring")),
    NextStepMove.STACK: (N_("help me stack them"), N_("a step of the setup")),
}
_LOSSES = {ResultReason.POLICE: N_("the police find a corpse"), ResultReason.WAGES: N_("I cannot pay the wages")}
_ENDINGS = {
    ResultReason.POLICE: N_("That ends the game: you lose, caught by the police with an unburied corpse."),
    ResultReason.WAGES: N_("That ends the game: you lose, unable to pay the wages."),
}


def question_text(view: RealCardsView, stage: RealGameStage) -> str:
    """Return the question that a position asks. `stage` is the view's, or one that is asked about with it."""
    if view.finished:
        return _("The game is over.")
    if view.score_pad:
        return scoring_question(view.score_pad)
    if view.stage is RealGameStage.SETUP:
        return _("Setup")
    if view.stage is RealGameStage.CARD:
        return _("Maurice's card") if view.round else _("The card in Maurice's room 1")
    return phase_name(_PHASES[stage])


def unlikely_card_question(move: RevealCard) -> str:
    return _("Keep {card} all the same?").format(card=guest_name(move.card))


def remove_card_question() -> str:
    return _("Remove that card all the same?")


def cards_replaced_warning(view: RealCardsView, cards: int) -> Line:
    """Say what a list of cards would do, when it does not begin with those that were already given."""
    text = _("Those cards do not begin with what you gave before: {given}. Taken from his first, they lead to {round}.")
    return Line(text.format(given=" ".join(map(str, view.revealed)), round=round_name(cards - 1)), LineStyle.ALARM)


def replace_cards_question() -> str:
    return _("Replace what you gave before?")


def checks_question(checks: int) -> str:
    """Ask whether a number really means so many checks, and not francs."""
    return _("Do you mean {checks}, worth {francs}F?").format(checks=checks_text(checks), francs=checks * CHECK)


def game_ending_warning(move: RealMove) -> Line:
    """Warn that an answer ends the game, for when it could have meant something else."""
    if isinstance(move, ReportLoss):
        return Line(_(_ENDINGS[move.reason]), LineStyle.ALARM)
    return Line(_("Skipping the scoring ends the game, neither won nor lost."), LineStyle.ALARM)


def ending_question(move: RealMove) -> str:
    """Ask the player to confirm an answer that ends the game."""
    return _("Is that what you mean?") if isinstance(move, ReportLoss) else _("Skip the scoring?")


def no_stab_now_text() -> str:
    return _("A stab is one of your actions, and none is open now.")


def scoring_guide(view: RealCardsView) -> Iterator[Line]:
    """Yield what the player should read before the current question of the scoring."""
    if view.waiting == QuestionKind.TRACK:
        yield Line(_("Scoring"), LineStyle.HEADING)
        yield Line(_("Maurice has {score}F.").format(score=view.maurice.score), LineStyle.STRONG)
        yield Line(_("Pay your last wages, then leave your marker: the referee adds the annexes that pay at the end."))
    elif view.waiting == QuestionKind.ANNEXES:
        yield Line(end_annexes_advice())
    elif view.waiting in (QuestionKind.BURIED, QuestionKind.UNBURIED) and (waiting := len(view.unburied)):
        yield Line(_unburied_victims_warning(view, waiting).format(n=waiting, buried=view.buried), LineStyle.ALARM)


def _unburied_victims_warning(view: RealCardsView, waiting: int) -> str:
    """Return the template of a warning about `waiting` stabbed corpses whose burial was never recorded.

    Such a burial changes both the buried and the unburied lines of the scoring.
    """
    if view.waiting == QuestionKind.BURIED:
        return ngettext(
            "The {buried} recorded leave out {n} corpse that you stabbed. Add it if you buried it.",
            "The {buried} recorded leave out {n} corpses that you stabbed. Add those that you buried.",
            waiting,
        )
    return ngettext(
        "{n} corpse that you stabbed was never marked as buried, which loses the game. If it is among your {buried} "
        "buried, give 0.",
        "{n} corpses that you stabbed were never marked as buried, which loses the game. If they are among your "
        "{buried} buried, give 0.",
        waiting,
    )


def move_label(view: RealCardsView, move: RealMove) -> str:
    """Name a move as it is offered."""
    match move:
        case NextStepMove.STACK if view.is_guided:
            return _("start again")
        case NextStepMove.READY if view.setup_step == "stacked":
            return _("they are stacked")
        case NextStepMove():
            return _(_ADVANCE_NAMES[move][0])
        case RevealCard(card) | Fix(change=RevealCard(card)):
            return guest_name(card)
        case Fix():
            return fixes.fix_name(move)
        case Stab(room):
            victim = view.maurice.rooms[room - 1]
            assert victim
            return _("stab {whom}").format(whom=in_room(guest_name(victim), room))
        case Burial(stabbed=int(nth)):
            return f"{action_name(Action.BURY)} {guest_name(view.unburied[nth - 1])}"
        case Burial(peasant):
            return _("bury a peasant") if peasant else _("bury a traveler")
        case ReportLoss(reason):
            return _(_LOSSES[reason])
        case EnterScoringAnnexes(annexes):
            return and_list(map(annex_name, annexes)) or _("none")
        case EnterScoreLine(number=number):
            return str(number)


def recalled(before: RealCardsView, move: RealMove) -> str:
    """Name a move for the message after an undo or a redo."""
    match move:
        case NextStepMove():
            return _(_ADVANCE_NAMES[move][1])
        case RevealCard(card):
            return _("the card of {guest}").format(guest=guest_name(card))
        case Stab(room):
            return _("the stab in room {0}").format(room)
        case Burial():
            return _("a burial")
        case ReportLoss():
            return _("the early end of the game")
        case Fix():
            return fixes.fix_name(move)
    return _("the answer to “{question}”").format(question=scoring_question(before.score_pad or ScorePad()))


def move_remarks(before: RealCardsView, move: RealMove, after: RealCardsView, is_first_stab: bool) -> Iterator[Line]:
    """Yield what a move's events leave unsaid. `is_first_stab` is true until the game has had one."""
    match move:
        case Stab():
            yield from _stab_instructions(after, after.unburied[-1], is_first_stab)
        case Burial(peasant) if not after.rules.burial_counts(peasant=peasant):
            yield Line(f"{latest_burials_text(after, 1)} {buried_peasants(after.rules)}")
        case Burial(stabbed=nth):
            topic = "buried-stabbed" if nth else "" if after.rules.peasants_count else "buried-traveler"
            yield Line(latest_burials_text(after, 1), topic=topic)
        case Fix(round, change):
            yield from fixes.describe_changes(before, move, after)
            if isinstance(change, Stab) and not after.finished and (victim := _unburied_victim(after, round, change)):
                yield from _stab_instructions(after, victim, is_first_stab)


def _unburied_victim(view: RealCardsView, round: int, stab: Stab) -> Guest | Card | None:
    """Return the victim of a round's stab, if that corpse is still unburied."""
    victim = next((entry.guest for entry in view.stabs_and_burials_in(round) if entry.move == stab), None)
    return victim if victim and victim.id in (corpse.id for corpse in view.unburied) else None


def _stab_instructions(view: RealCardsView, victim: Guest | Card, in_full: bool) -> Iterator[Line]:
    """Yield what the player must do with their own cards and with the victim's."""
    if not in_full:
        if not view.moves_real_cards:
            yield Line(_corpse_card_text(view, victim), topic=STAB_STEP, side=TableSide.PLAYER)
        return
    own_card = _("Lay the victim's card face down in front of you, as a corpse. Its room stays empty.")
    for step in (stab_price(view.rules), own_card if view.moves_real_cards else _corpse_card_text(view, victim)):
        yield Line(step, LineStyle.STEP, STAB_STEP, TableSide.PLAYER)
    yield Line(
        _("Bury it like any other corpse, before the police find it."), LineStyle.STEP, BURY_VICTIM, TableSide.PLAYER
    )


def latest_burials_text(view: RealCardsView, corpses: int) -> str:
    """Describe the last `corpses` burials, and the progress toward the goal."""
    entries = view.stabs_and_burials[-corpses:]
    whom = [guest_name(entry.guest) for entry in entries if entry.guest]
    if number := sum(entry.move == Burial(peasant=True) for entry in entries):
        whom.append(peasant_count_text(number))
    if others := sum(entry.move == Burial() for entry in entries):
        corpses_text = ngettext("{n} corpse", "{n} corpses", others)
        travelers_text = ngettext("{n} traveler", "{n} travelers", others)
        whom.append((corpses_text if view.rules.peasants_count else travelers_text).format(n=others))
    return " ".join([_("You bury {whom}.").format(whom=and_list(whom)), fixes.burial_progress_line(view).text])


def _corpse_card_text(view: RealCardsView, victim: Guest | Card) -> str:
    """Say which set-aside card stands for the victim, when the referee deals for Maurice.

    The officers that were set aside are of any value, so only the other cards are sure to be there.
    """
    taken = [corpse.value for corpse in view.maurice.stabbed]
    if all(taken.count(value) <= available for value, available in zip(VALUES, view.level.values, strict=True)):
        return _("Take a set-aside card worth {value}F as the corpse.").format(value=victim.value)
    text = _("Take any set-aside card as the corpse: it counts as one of rank {rank}, worth {value}F.")
    return text.format(rank=victim.rank, value=victim.value)
