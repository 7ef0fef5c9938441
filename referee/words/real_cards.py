"""What is asked, offered and remarked in a game with real cards."""

from collections.abc import Iterator

from referee.locale import N_, _
from referee.rules.aptitudes import Action
from referee.rules.count_sheet import CountSheet
from referee.rules.events import Events
from referee.rules.figures import ACTIONS, RENT, ROOMS, WAGE
from referee.rules.house_rules import HouseRule
from referee.rules.moves import Stab
from referee.rules.phases import Closing, Phase
from referee.rules.real_moves import Burial, CountAnnexes, CountLine, Lose, Mend, Onward, RealMove, Reveal
from referee.rules.real_view import RealView, Stage
from referee.rules.scoring import Reason
from referee.words.board import round_name
from referee.words.in_force import house_rule_text
from referee.words.lines import Kind, Line
from referee.words.moves import in_room
from referee.words.names import action_name, annex_name, guest_name, phase_name
from referee.words.setup import setup_page
from referee.words.text import and_list, labelled
from referee.words.verdict import count_question, end_annexes_advice

_LATE_WARNING = 2  # rounds before the end
_PHASES = {Stage.WELCOME: Phase.WELCOME, Stage.ACTIONS: Phase.ACTIONS, Stage.END: Phase.END}
# Each as it is offered, then as it is recalled.
_ONWARD = {
    Onward.READY: (N_("done"), N_("a step of the setup")),
    Onward.ACT: (N_("go on to the actions"), N_("the welcome")),
    Onward.INVESTIGATE: (N_("end my actions"), N_("the end of your actions")),
    Onward.CLOSE: (N_("end the round"), N_("the end of the round")),
    Onward.SKIP: (N_("skip the count"), N_("the skipping of the count")),
    Onward.STACK: (N_("help me stack them"), N_("a step of the setup")),
}
_LOSSES = {Reason.POLICE: N_("the police find a corpse"), Reason.WAGES: N_("I cannot pay the wages")}
_ENDINGS = {
    Reason.POLICE: N_("That ends the game: you lose, caught by the police with an unburied corpse."),
    Reason.WAGES: N_("That ends the game: you lose, unable to pay the wages."),
}


def question(view: RealView) -> str:
    if view.finished:
        return _("The game is over.")
    if view.sheet:
        return count_question(view.sheet)
    if view.stage is Stage.SETUP:
        return _("Setup")
    if view.stage is Stage.CARD:
        return _("Card") if view.round else _("The card in Maurice's room 1")
    return phase_name(_PHASES[view.stage])


def doubt_question() -> str:
    return _("Keep it?")


def ending(move: RealMove) -> Line:
    """Said when the answer that ends the game could have meant something else."""
    if isinstance(move, Lose):
        return Line(_(_ENDINGS[move.reason]), Kind.ALARM)
    return Line(_("That ends the game with no count at all, so neither won nor lost."), Kind.ALARM)


def ending_question() -> str:
    return _("Is that what you mean?")


def mend_label() -> str:
    return _("mend a card")


def mend_question(round: int | None) -> str:
    if round is None:
        return _("Which card was wrong?")
    return _("The right card for round {round}").format(round=round) if round else _("The right first card")


def revealed_label(view: RealView, round: int) -> str:
    return labelled(round_name(round), guest_name(view.revealed[round]))


def guide(view: RealView, brief: bool) -> Iterator[Line]:
    """The player's own steps at this stage. A brief game has none within a round."""
    if view.stage is Stage.SETUP:
        yield from setup_page(view)
    elif view.waiting == "track":
        yield Line(_("The final count"), Kind.HEADING)
        yield Line(_("Maurice has {score}F.").format(score=view.maurice.score), Kind.STRONG)
        yield Line(_("Leave your marker where it is: the referee adds the annexes that pay at the end."))
    elif view.waiting == "annexes":
        yield Line(end_annexes_advice())
    elif view.in_round and not brief:
        yield from _reminders(view)


def _reminders(view: RealView) -> Iterator[Line]:
    if view.stage is Stage.CARD:
        yield Line(_("Reveal the top card of Maurice's deck."))
    if view.stage is Stage.WELCOME and view.stacked and view.round == 1:
        yield Line(_("Move his real cards as the referee does. If they differ from these, the stacking went wrong."))
    if view.stage is (Stage.ACTIONS if view.following else Stage.WELCOME):
        yield Line(_("You: draw {n} travelers, one at a time, and give each a room.").format(n=ROOMS))
        if view.round == view.first_reshuffle:
            yield Line(
                _("Your Entrance is empty: shuffle the Exit into a new one. Annexes that count the Exit lose it.")
            )
        elif view.round > view.first_reshuffle and view.rounds_left == _LATE_WARNING:
            yield Line(_("The end is near: a reshuffle would empty the Exit, which some annexes count."))
    if view.stage is Stage.ACTIONS:
        yield Line(_("You: take {n} actions.").format(n=ACTIONS), topic="actions")
    if view.stage is Stage.END:
        steps = {
            Closing.INVESTIGATION: _("police in your rooms and an unburied corpse?"),
            Closing.LEAVE: _("{n}F per occupied room with your key; all go to the Exit.").format(n=RENT),
            Closing.WAGES: _("{n}F per card in hand.").format(n=WAGE),
        }
        yield from (Line(labelled(phase_name(step), steps[step]), Kind.STEP, step) for step in Closing)


def label(view: RealView, move: RealMove) -> str:
    """A move as it is offered."""
    match move:
        case Onward.STACK if view.is_guided:
            return _("start again")
        case Onward.READY if view.setup_step == "stacked":
            return _("they are stacked")
        case Onward():
            return _(_ONWARD[move][0])
        case Reveal(card) | Mend(card=card):
            return guest_name(card)
        case Stab(room):
            victim = view.maurice.rooms[room - 1]
            assert victim
            return _("stab {whom}").format(whom=in_room(guest_name(victim), room))
        case Burial(stabbed=int(nth)):
            return f"{action_name(Action.BURY)} {guest_name(view.unburied[nth - 1])}"
        case Burial(peasant):
            return _("bury a peasant") if peasant else _("bury a traveler")
        case Lose(reason):
            return _(_LOSSES[reason])
        case CountAnnexes(annexes):
            return and_list(map(annex_name, annexes)) or _("none")
        case CountLine(number=number):
            return str(number)


def recalled(before: RealView, move: RealMove) -> str:
    """A move as it is named when taken back or played again."""
    match move:
        case Onward():
            return _(_ONWARD[move][1])
        case Reveal(card):
            return _("the card {0}").format(card)
        case Stab(room):
            return _("the stab in room {0}").format(room)
        case Burial():
            return _("a burial")
        case Lose():
            return _("the early end of the game")
        case Mend(0):
            return _("the mending of the first card")
        case Mend(round):
            return _("the mending of round {0}'s card").format(round)
    return _("the answer to “{question}”").format(question=count_question(before.sheet or CountSheet()))


def remark(after: RealView, move: RealMove, events: Events, brief: bool) -> Iterator[Line]:
    """What to add to a move's events."""
    match move:
        case Stab() if not (after.following or after.stacked):
            text = _("Send four accomplices to the Exit, and take a set-aside card worth {value}F as the corpse.")
            if HouseRule.STAB_KEEPS_POLICE in after.house_rules:
                text = _(
                    "Keep your police card, send the three others to the Exit, and take a set-aside card worth "
                    "{value}F as the corpse."
                )
            yield Line(text.format(value=after.maurice.stabbed[-1].value), topic="take-corpse")
        case Burial(peasant) if not after.rules.burial_counts(peasant=peasant):
            yield Line(house_rule_text(HouseRule.TRAVELERS_ONLY))
        case Burial(stabbed=nth):
            text = _("Buried: {buried} of {goal}.").format(buried=after.buried, goal=after.level.burials)
            yield Line(text, topic="buried-stabbed" if nth else "")
        case Onward.INVESTIGATE if not events and not brief:
            yield Line(_("Maurice's cellar is empty, so he has nothing to fear."))
        case Mend(round, card):
            text = _("Round {round}'s card is now {card}, and the game is played again from there.")
            text = text if round else _("His first card is now {card}, and the game is played again from there.")
            yield Line(text.format(round=round, card=card))
