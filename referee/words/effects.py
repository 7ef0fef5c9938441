"""An annex's effect as a sentence, made from the same data that the engine plays."""

from referee.locale import N_, _, ngettext
from referee.rules.annexes import BARN, Annex, Effect, Power, When
from referee.rules.aptitudes import Action, Type
from referee.words.text import after_a_colon, labelled

_WHEN = {
    When.BUILT: N_("When built"),
    When.ALWAYS: N_("Always"),
    When.WELCOME: N_("On arrival"),
    When.LEAVE: N_("When travelers leave"),
    When.WAGES: N_("At wages"),
    When.END: N_("At the end"),
}
_PER_ANNEX = {
    Type.ARTISAN: N_("Gain {n}F per artisan annex you own, this one too."),
    Type.MERCHANT: N_("Gain {n}F per merchant annex you own, this one too."),
    Type.RELIGIOUS: N_("Gain {n}F per religious annex you own, this one too."),
}
_PER_EXIT = {
    Type.ARTISAN: N_("Gain {n}F per artisan in the Exit."),
    Type.MERCHANT: N_("Gain {n}F per merchant in the Exit."),
    Type.RELIGIOUS: N_("Gain {n}F per religious card in the Exit."),
    Type.NOBLE: N_("Gain {n}F per noble in the Exit."),
}
_BY_ACTION = {
    (Power.DISCOUNT, Action.BRIBE): N_("Bribing costs {n} accomplice less."),
    (Power.DISCOUNT, Action.BUILD): N_("Building costs {n} accomplice less."),
    (Power.DISCOUNT, Action.BURY): N_("Burying costs {n} accomplice less."),
    (Power.ANY_NUMBER, Action.BRIBE): N_("Bribe any number of travelers in one action."),
    (Power.ANY_NUMBER, Action.KILL): N_("Kill any number of travelers in your rooms in one action."),
    (Power.ANY_NUMBER, Action.BURY): N_("Bury any number of corpses in one action, under any annexes."),
    (Power.ACCOMPLICES_RETURN, Action.BURY): N_("Every accomplice played to bury returns to your hand."),
}
_PLAIN = {
    Power.FRANCS: N_("Gain {n}F."),
    Power.RENT: N_("Gain {n}F."),
    Power.KEY: N_("One white key becomes yours."),
    Power.MARK: N_("Mark a room."),
    Power.ROOM_SERVICE: N_("Its traveler pays their rank in francs."),
    Power.PEASANTS: N_("Bribe up to {n} peasants in one action."),
    Power.SPARED_WAGE: N_("{n} card in hand is not paid."),
    Power.FRANCS_PER_CHECK: N_("Gain {n}F per check."),
}


def when_name(when: When) -> str:
    return _(_WHEN[when])


def effect_text(annex: Annex, effect: Effect) -> str:
    """What the effect does, to follow `when_name(effect.when)` and a colon."""
    if effect.action:
        sentence = _BY_ACTION[effect.power, effect.action]
    elif annex.type and effect.power in (Power.FRANCS_PER_ANNEX, Power.FRANCS_PER_EXIT):
        sentence = (_PER_ANNEX if effect.power is Power.FRANCS_PER_ANNEX else _PER_EXIT)[annex.type]
    else:
        sentence = _PLAIN[effect.power]
    return after_a_colon(_(sentence).format(n=effect.amount))


def graves_text(annex: Annex) -> str:
    if not annex.rank:
        return _("Holds no corpse.")
    return ngettext("Holds {n} corpse.", "Holds {n} corpses.", annex.rank).format(n=annex.rank)


def effects_text(annex: Annex) -> str:
    """Every effect with its moment."""
    return " ".join(labelled(when_name(effect.when), effect_text(annex, effect)) for effect in annex.effects)


def annex_text(annex: Annex) -> str:
    return f"{effects_text(annex)} {graves_text(annex)}".lstrip()


def annexes_title() -> str:
    return _("The annexes")


def annexes_note() -> str:
    text = _("An annex's rank is its cost in accomplices, and the number of corpses that it holds. The Barn holds {n}.")
    return text.format(n=BARN.rank)
