"""The player's own steps in a round with real cards: in full, in a few words, and the warnings of a friend."""

from collections.abc import Iterator

from referee.locale import _, ngettext
from referee.rules.allowance import Allowance
from referee.rules.annexes import ANNEXES
from referee.rules.burials import BurialsDue
from referee.rules.figures import ACTIONS, RENT, ROOMS, TRACK_LIMIT, WAGE
from referee.rules.phases import Closing
from referee.rules.real_view import RealView, Stage
from referee.rules.setup import AnyView
from referee.words.lines import Kind, Line
from referee.words.names import guest_name, phase_name, the_annex
from referee.words.text import labelled

CORPSE_WAITS = "corpse-waits"
_LATE_WARNING = 2  # rounds before the end


def _draws(view: RealView, stage: Stage) -> bool:
    """A player who deals for Maurice goes straight from his card to the actions."""
    return stage is (Stage.ACTIONS if view.following else Stage.WELCOME)


def in_full(view: RealView, stage: Stage) -> Iterator[Line]:
    if stage is Stage.CARD and view.following:
        yield Line(_("Reveal the top card of Maurice's deck."))
    if stage is Stage.WELCOME and view.stacked and view.round == 1:
        yield Line(_("Move his real cards as the referee does. If they differ from these, the stacking went wrong."))
    if _draws(view, stage):
        yield Line(_("You: draw {n} travelers, one at a time, and give each a room.").format(n=ROOMS))
    if stage is Stage.ACTIONS:
        yield Line(_("You: take {n} actions.").format(n=ACTIONS), topic="actions")
    if stage is Stage.END:
        steps = {
            Closing.INVESTIGATION: _("with police in your rooms and a corpse unburied, you lose."),
            Closing.LEAVE: _("{n}F per occupied room with your key; all go to the Exit.").format(n=RENT),
            Closing.WAGES: _("{n}F per card in hand.").format(n=WAGE),
        }
        yield from (Line(labelled(phase_name(step), steps[step]), Kind.STEP, step) for step in Closing)


def in_short(view: RealView, stage: Stage) -> Iterator[str]:
    """Each is a sentence without its full stop."""
    if _draws(view, stage):
        yield _("Draw {n} travelers").format(n=ROOMS)
    if stage is Stage.ACTIONS:
        yield _("Take {n} actions").format(n=ACTIONS)
    if stage is Stage.END:
        yield _("Police, rent, then wages")


def shrinking() -> Line:
    return Line(_("The reminders now get shorter."), topic="shrinking")


def actions_left(left: Allowance) -> str:
    """This is said after a stab. The referee does not hear of the player's other actions."""
    if not left.actions:
        return _("No action is left")
    return ngettext("{n} action left, at most", "{n} actions left, at most", left.actions).format(n=left.actions)


def reshuffle(view: RealView, stage: Stage) -> Iterator[Line]:
    if not _draws(view, stage):
        return
    if view.round == view.first_reshuffle:
        yield Line(_("Your Entrance is empty: shuffle the Exit into a new one. Annexes that count the Exit lose it."))
    elif view.round > view.first_reshuffle and view.rounds_left == _LATE_WARNING:
        yield Line(_("The end is near: a reshuffle would empty the Exit, which some annexes count."))


def burials(view: AnyView) -> Iterator[Line]:
    """Nothing is said while all is well."""
    left = BurialsDue.of(view)
    if left.is_last_chance and left.due:
        text = ngettext(
            "This is your last chance to bury, and you need {n} more corpse buried.",
            "This is your last chance to bury, and you need {n} more corpses buried.",
            left.due,
        )
    elif left.is_last_chance:
        text = _("This is your last chance to bury: a corpse left unburied loses the game.")
    elif left.is_behind:
        text = _("Your burials are falling behind: {n} more to make, in {rounds} rounds counting this one.")
    else:
        return
    if left.due > ACTIONS * left.rounds:
        text += " " + _("Only {annex} can bury so many.").format(annex=the_annex(ANNEXES["crypt"]))
    yield Line(text.format(n=left.due, rounds=left.rounds), Kind.ALARM, "burials")


def laundering(view: RealView) -> Iterator[Line]:
    """The referee cannot see the track, so it says this once."""
    if view.rounds_left or not view.rules.track_stops:
        return
    if view.rules.bonuses_stop:
        text = _("Launder now if need be: gains past {limit}F are lost, end bonuses too.")
    else:
        text = _("Launder now if need be: this round's gains past {limit}F are lost.")
    yield Line(text.format(limit=TRACK_LIMIT), Kind.STRONG, "laundering")


def corpse_waits(view: RealView) -> Line:
    corpses = len(view.unburied)
    text = ngettext("You have not buried {whom}.", "You have not buried {n} corpses that you stabbed.", corpses)
    danger = _("Police in your rooms would lose you the game.")
    if not view.rounds_left:
        danger = _("At the end, that loses the game, police or not.")
    return Line(f"{text.format(n=corpses, whom=guest_name(view.unburied[0]))} {danger}", Kind.ALARM, CORPSE_WAITS)


def police_question(stage: Stage) -> str:
    if stage is Stage.ACTIONS:
        return _("After your actions, is a police card in your rooms?")
    return _("Is a police card in your rooms?")


def police_answers() -> tuple[str, str]:
    return _("yes, caught"), _("no, play on")
