"""Text that describes the player's side of a full game."""

from collections import Counter
from collections.abc import Callable, Iterator

from referee.locale import _, ngettext
from referee.rules.annexes import EffectKind
from referee.rules.cards import Card, Role
from referee.rules.inn import Inn
from referee.rules.view import View
from referee.words.board import checks_text, rank_text
from referee.words.lines import Line, LineStyle
from referee.words.names import action_name, annex_name, role_name, type_name
from referee.words.text import with_copies


def card_text(card: Card | Role | None, name: Callable[[Role], str] = role_name) -> str:
    """Name a card with its type, rank and value, or return "empty" for no card."""
    if card is None:
        return _("empty")
    role = card.role if isinstance(card, Card) else card
    return f"{name(role)} ({type_name(card.type)}, {rank_text(card)}, {card.value}F)"


def room_marks(inn: Inn) -> list[str]:
    """Return a label for each room, saying whether it has the player's key or Room Service."""
    return list(map(room_marks_text, inn.keys, inn.services))


def room_marks_text(key: bool, service: bool) -> str:
    """Return the label of a room that may have the player's key, Room Service, or both."""
    return " ".join(mark for mark, is_there in ((_("key"), key), (_("service"), service)) if is_there)


def describe_money_and_burials(view: View) -> str:
    inn, goal = view.inn, view.level.burials
    text = _("You have {total}F ({track}F and {checks}). Buried: {buried} of {goal}.")
    text = text if inn.checks else _("You have {total}F. Buried: {buried} of {goal}.")
    return text.format(total=inn.money, track=inn.track, checks=checks_text(inn.checks), buried=view.buried, goal=goal)


def stab_readiness(view: View) -> str:
    """Say whether the hand can pay for a stab, or which types of card it lacks."""
    if not (lacking := view.lacking_for_a_stab):
        return _("Your hand holds all that a stab takes.")
    return _("For a stab, your hand lacks: {types}.").format(types=", ".join(map(type_name, lacking)))


def describe_belongings(view: View) -> Iterator[Line]:
    """Yield a line each for the player's hand, their annexes, any corpses, and the piles."""
    inn = view.inn
    yield Line(_("Hand (wages {n}F): {cards}").format(n=inn.wages, cards=_hand_text(inn) or _("nobody")))
    yield Line(_("Annexes: {annexes}").format(annexes=_annexes_text(inn)))
    if inn.corpses:
        corpses = ", ".join(f"{role_name(card.role)} ({rank_text(card)}, {card.value}F)" for card in inn.corpses)
        yield Line(_("Unburied: {corpses}").format(corpses=corpses), LineStyle.ALARM)
    yield Line(_piles_text(view))


def _hand_text(inn: Inn) -> str:
    cards = []
    for role, copies in Counter(card.role for card in inn.hand).items():
        facts = [action_name(role.aptitude)] if role.aptitude else []
        facts += [annex_name(role.annex)] if role.annex else []
        about = f"\u00a0({', '.join([rank_text(role), *facts])})" if facts else ""
        cards.append(with_copies(role_name(role), copies) + about)
    return ", ".join(cards)


def _annexes_text(inn: Inn) -> str:
    free = {
        annex: ngettext("{n} free grave", "{n} free graves", graves).format(n=graves)
        for annex, graves in inn.free_graves.items()
    }
    return ", ".join(
        with_copies(annex_name(annex), copies) + (f" ({free[annex]})" if annex in free else "")
        for annex, copies in Counter(inn.annexes).items()
    )


def _piles_text(view: View) -> str:
    """Give the size of each pile, any end bonus, and a warning if a reshuffle will empty an Exit that scores."""
    text = _("Cards: {bistro} in the bistro, {entrance} in the Entrance, {exit} in the Exit.")
    text = text.format(bistro=len(view.inn.bistro), entrance=view.entrance, exit=len(view.exit))
    money = view.money_if_scored
    if bonuses := sum(francs for _annex, francs in money.bonuses):
        bonus = _("End bonus {n}F, but {wasted}F past the 40F stop.") if money.wasted else _("End bonus {n}F.")
        text += " " + bonus.format(n=bonuses, wasted=money.wasted)
    reshuffle = view.next_reshuffle
    if reshuffle <= view.level.rounds and any(annex.amount(EffectKind.FRANCS_PER_EXIT) for annex in view.inn.annexes):
        text += " " + _("Reshuffle empties the Exit in round {round}.").format(round=reshuffle)
    return text
