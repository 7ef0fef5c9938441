"""The sentences that depend on the house rules in force, shared by every screen and every sheet."""

from collections.abc import Collection, Iterable

from referee.locale import N_, _, ngettext
from referee.rules.aptitudes import CardType
from referee.rules.constants import TRACK_LIMIT
from referee.rules.house_rules import HouseRule, Rules
from referee.words.text import and_list

_ONE_OF = {
    CardType.ARTISAN: N_("an artisan"),
    CardType.MERCHANT: N_("a merchant"),
    CardType.RELIGIOUS: N_("a religious card"),
    CardType.POLICE: N_("an officer"),
}


def house_rule_name(rule: HouseRule) -> str:
    return _(rule.source_name)


def house_rule_text(rule: HouseRule) -> str:
    return _(rule.source_text)


def house_rule_names(rules: Collection[HouseRule]) -> list[str]:
    """Return the names of some house rules in lower case, for use within a sentence."""
    return [house_rule_name(rule).lower() for rule in HouseRule if rule in rules]


def one_of_each(types: Iterable[CardType]) -> str:
    """List one card of each type, like "an artisan, a merchant and an officer"."""
    return and_list(_(_ONE_OF[type]) for type in types)


def stab_price(rules: Rules) -> str:
    """Say which cards a stab costs."""
    if rules.stab_returns:
        text = _(
            "A stab costs {spent}, sent from your hand to the Exit. It also takes {kept}, which comes back to you."
        )
    else:
        text = _("A stab costs {spent}, sent from your hand to the Exit.")
    return text.format(spent=one_of_each(rules.stab_spends), kept=one_of_each(rules.stab_returns))


def stab_summary(rules: Rules) -> tuple[str, str]:
    """Return a heading and a sentence about the stab, to print on a card under a picture of its price."""
    text = _("Discard these cards to kill one of his travelers. The corpse is yours.")
    if rules.stab_returns:
        text = _("Play these cards to kill one of his travelers. The corpse is yours, and {kept} comes back.")
    name = _("Stab (free once a round).") if rules.free_stab else _("Stab (one action).")
    return name, text.format(kept=one_of_each(rules.stab_returns))


def stab_action(rules: Rules) -> str:
    """Say whether a stab uses one of the player's actions."""
    return house_rule_text(HouseRule.FREE_STAB) if rules.free_stab else _("It uses one of your actions.")


def stab_terms(rules: Rules) -> str:
    """Say which cards a stab costs, and whether it uses an action."""
    return f"{stab_price(rules)} {stab_action(rules)}"


def buried_peasants(rules: Rules) -> str:
    """Say whether a buried peasant counts toward the goal."""
    if rules.peasants_count:
        return _("A buried peasant counts toward the goal.")
    return house_rule_text(HouseRule.TRAVELERS_ONLY)


def burial_goal(rules: Rules, n: int, more: str = "") -> str:
    """Say how many corpses a win takes. `more` follows the number, to give those of other levels."""
    if not (n or more):
        return _("Leave no corpse unburied.")
    if rules.peasants_count:
        text = ngettext(
            "Bury at least {n} corpse{more}, and leave none unburied.",
            "Bury at least {n} corpses{more}, and leave none unburied.",
            n,
        )
    else:
        text = ngettext(
            "Bury at least {n} traveler{more}, and leave no corpse unburied.",
            "Bury at least {n} travelers{more}, and leave no corpse unburied.",
            n,
        )
    return text.format(n=n, more=more)


def end_of_the_track(rules: Rules, short: bool = False) -> str:
    """Say what happens to gains past the end of the money track."""
    if rules.track_stops:
        whole = _("The track stops at {limit}F, and any gain past it is lost.")
        return (_("The track stops at {limit}F.") if short else whole).format(limit=TRACK_LIMIT)
    return house_rule_text(HouseRule.UNLIMITED_WEALTH if rules.endless_track else HouseRule.AUTOMATIC_CHECKS)


def end_bonuses(rules: Rules) -> str:
    """Say whether the track's limit applies to the annexes that pay at the end."""
    if rules.bonuses_stop:
        return _("The 40F stop applies to the annexes that pay at the end, and there is no free laundering then.")
    return house_rule_text(HouseRule.UNCAPPED_BONUSES)


def backs(rules: Rules) -> str:
    """Say whether the player may look at the values on the backs of the two decks."""
    if rules.open_backs:
        return house_rule_text(HouseRule.OPEN_BACKS)
    return _("Both decks are hidden, although their backs show values.")


# The rulebook names each of these where it would stand.
CLAUSES = (stab_price, stab_action, buried_peasants, end_of_the_track, end_bonuses, backs)
