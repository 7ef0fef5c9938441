"""Reminders of the player's own steps in a round with real cards, in full or in short, and warnings about them."""

from collections.abc import Iterator

from referee.locale import _, ngettext
from referee.rules.annexes import ANNEXES
from referee.rules.burials import BurialsDue
from referee.rules.constants import ACTIONS, RENT, ROOMS, TRACK_LIMIT, WAGE
from referee.rules.house_rules import HouseRule
from referee.rules.phases import EndOfRoundStep
from referee.rules.real_view import RealCardsView, RealGameStage
from referee.rules.setup import AnyView
from referee.words.in_force import buried_peasants, house_rule_text
from referee.words.lines import Line, LineStyle, TableSide
from referee.words.names import guest_name, phase_name, the_annex
from referee.words.text import labelled

CORPSE_WAITS, BRIEF_OFFER = "corpse-waits", "brief-offer"


def draws_at(view: RealCardsView, stage: RealGameStage) -> bool:
    """Return whether the player draws their travelers at this stage.

    A player who deals for Maurice goes straight from his card to the actions.
    """
    return stage is (RealGameStage.ACTIONS if view.following else RealGameStage.WELCOME)


def _player_step(text: str, topic: str = "") -> Line:
    return Line(text, LineStyle.STEP, topic, TableSide.PLAYER)


def full_reminders(view: RealCardsView, stage: RealGameStage) -> Iterator[Line]:
    if stage is RealGameStage.CARD and view.following:
        yield Line(_("Reveal the top card of his deck."), topic="reveal", side=TableSide.MAURICE)
    if stage is RealGameStage.WELCOME and view.stacked and view.round == 1:
        text = _("Move his real cards as the referee does. If they differ from these, the stacking went wrong.")
        yield Line(text, side=TableSide.MAURICE)
    if draws_at(view, stage):
        yield _player_step(_("Draw {n} travelers, one at a time, and give each a room.").format(n=ROOMS))
    if stage is RealGameStage.ACTIONS:
        yield from _action_reminders(view)
    if stage is RealGameStage.END:
        steps = {
            EndOfRoundStep.INVESTIGATION: _("with an officer in your rooms and a corpse unburied, you lose."),
            EndOfRoundStep.LEAVE: _("gain {n}F per occupied room with your key, then send them to the Exit.").format(
                n=RENT
            ),
            EndOfRoundStep.WAGES: _("pay {n}F per card in your hand.").format(n=WAGE),
        }
        yield from (_player_step(labelled(phase_name(step), steps[step]), step) for step in EndOfRoundStep)


def _action_reminders(view: RealCardsView) -> Iterator[Line]:
    text = _("Take {n} actions. You may also use them to stab Maurice's travelers.").format(n=ACTIONS)
    if view.rules.free_stab:
        text = f"{text} {house_rule_text(HouseRule.FREE_STAB)}"
    yield _player_step(text, "actions" if view.rules.peasants_count else "actions-travelers-only")
    yield Line(_("Laundered money never comes back to the track: keep enough for wages."), side=TableSide.PLAYER)


def short_reminders(view: RealCardsView, stage: RealGameStage) -> Iterator[str]:
    """Yield the player's steps before the end of the round, each as a sentence without its full stop."""
    if draws_at(view, stage):
        yield _("Draw {n} travelers").format(n=ROOMS)
    if stage is RealGameStage.ACTIONS:
        yield _("Take {n} actions").format(n=ACTIONS)


def round_summary_line(with_its_end: bool) -> Line:
    if with_its_end:
        text = _("{travelers} travelers, {actions} actions, then police, rent and wages.")
    else:
        text = _("Draw {travelers} travelers, and take {actions} actions.")
    return Line(text.format(travelers=ROOMS, actions=ACTIONS), side=TableSide.PLAYER)


def end_of_round_summary_line(is_police_asked: bool) -> Line:
    return Line(
        _("Rent and wages come after the police.") if is_police_asked else _("Police, rent, then wages."),
        side=TableSide.PLAYER,
    )


def shorter_reminders_line() -> Line:
    """Say that the reminders are shorter from now on. A screen adds how to turn them off."""
    return Line(_("Reminders are shorter now."), topic=BRIEF_OFFER)


def actions_left_text(actions: int) -> str:
    """Say how many actions a stab leaves. The referee does not hear of those that are no stab or burial."""
    if not actions:
        return _("No action is left")
    return ngettext("{n} action left, at most", "{n} actions left, at most", actions).format(n=actions)


def reshuffle_reminder(view: RealCardsView) -> Iterator[Line]:
    """Yield a reminder for the first reshuffle. Later ones depend on cards that the referee does not see."""
    if view.round == view.first_reshuffle:
        yield Line(_("Your Entrance is empty: shuffle the Exit into a new one."), side=TableSide.PLAYER)


def burials_warning(view: AnyView) -> Iterator[Line]:
    """Yield a warning if the burials are falling behind or this is the last chance to bury, or else nothing."""
    burials = BurialsDue.of(view)
    if burials.is_last_chance and burials.due:
        text = ngettext(
            "This is your last chance to bury, and you need {n} more burial.",
            "This is your last chance to bury, and you need {n} more burials.",
            burials.due,
        )
    elif burials.is_last_chance:
        text = _("This is your last chance to bury: a corpse left unburied loses the game.")
    elif burials.is_behind:
        text = _("Your burials are falling behind: {n} more to make, in {rounds} rounds counting this one.")
    else:
        return
    if burials.due > ACTIONS * burials.rounds:
        text += " " + _("Only {annex} can bury so many.").format(annex=the_annex(ANNEXES["crypt"]))
    if burials.due and not view.rules.peasants_count:
        text += " " + buried_peasants(view.rules)
    yield Line(text.format(n=burials.due, rounds=burials.rounds), LineStyle.ALARM, "burials", TableSide.PLAYER)


def laundering_reminder(view: RealCardsView) -> Iterator[Line]:
    """Yield a reminder to launder in the last round. The referee cannot see the track, so it says this once."""
    if view.rounds_left or not view.rules.track_stops:
        return
    if view.rules.bonuses_stop:
        text = _("Launder now if need be: gains past {limit}F are lost, end bonuses too.")
    else:
        text = _("Launder now if need be: this round's gains past {limit}F are lost.")
    yield Line(text.format(limit=TRACK_LIMIT), LineStyle.STRONG, "laundering", TableSide.PLAYER)


def unburied_corpse_warning(view: RealCardsView) -> Line:
    corpses = len(view.unburied)
    text = ngettext("Still unburied: {whom}.", "Still unburied: {n} corpses that you stabbed.", corpses)
    danger = _("An officer in your rooms would lose you the game.")
    if any(guest and guest.is_police for guest in view.maurice.rooms):
        danger += " " + _("Those in Maurice's rooms do not count.")
    if not view.rounds_left:
        danger = _("At the end, that loses the game, police or not.")
    return Line(
        f"{text.format(n=corpses, whom=guest_name(view.unburied[0]))} {danger}",
        LineStyle.ALARM,
        CORPSE_WAITS,
        TableSide.PLAYER,
    )


def police_question(stage: RealGameStage) -> str:
    """Ask whether an officer is in the player's rooms, which loses the game while a corpse is unburied."""
    if stage is RealGameStage.ACTIONS:
        return _("After your actions, is an officer in your rooms?")
    return _("Is an officer in your rooms?")


def police_answers() -> tuple[str, str]:
    """Return the labels of yes and no. A small screen may show the second without the question."""
    return _("yes, caught"), _("no officer, play on")
