"""An annex's effects as sentences, made from the same data that the engine plays."""

from referee.locale import N_, _, ngettext
from referee.rules.annexes import BARN, Annex, Effect, EffectKind, EffectTiming
from referee.rules.aptitudes import Action, CardType
from referee.words.text import after_a_colon, labelled

_WHEN = {
    EffectTiming.BUILT: N_("When built"),
    EffectTiming.ALWAYS: N_("Always"),
    EffectTiming.WELCOME: N_("On arrival"),
    EffectTiming.LEAVE: N_("When travelers leave"),
    EffectTiming.WAGES: N_("At wages"),
    EffectTiming.END: N_("At the end"),
}
_PER_ANNEX = {
    CardType.ARTISAN: N_("Gain {n}F per artisan annex you own, this one too."),
    CardType.MERCHANT: N_("Gain {n}F per merchant annex you own, this one too."),
    CardType.RELIGIOUS: N_("Gain {n}F per religious annex you own, this one too."),
}
_PER_EXIT = {
    CardType.ARTISAN: N_("Gain {n}F per artisan in the Exit."),
    CardType.MERCHANT: N_("Gain {n}F per merchant in the Exit."),
    CardType.RELIGIOUS: N_("Gain {n}F per religious card in the Exit."),
    CardType.NOBLE: N_("Gain {n}F per noble in the Exit."),
}
_BY_ACTION = {
    (EffectKind.DISCOUNT, Action.BRIBE): N_("Bribing costs {n} accomplice less."),
    (EffectKind.DISCOUNT, Action.BUILD): N_("Building costs {n} accomplice less."),
    (EffectKind.DISCOUNT, Action.BURY): N_("Burying costs {n} accomplice less."),
    (EffectKind.ANY_NUMBER, Action.BRIBE): N_("Bribe any number of travelers in one action."),
    (EffectKind.ANY_NUMBER, Action.KILL): N_("Kill any number of travelers in your rooms in one action."),
    (EffectKind.ANY_NUMBER, Action.BURY): N_("Bury any number of corpses in one action, under any annexes."),
    (EffectKind.ACCOMPLICES_RETURN, Action.BURY): N_("Every accomplice played to bury returns to your hand."),
}
_PLAIN = {
    EffectKind.FRANCS: N_("Gain {n}F."),
    EffectKind.RENT: N_("Gain {n}F."),
    EffectKind.KEY: N_("One white key becomes yours."),
    EffectKind.MARK: N_("Mark a room."),
    EffectKind.ROOM_SERVICE: N_("Its traveler pays their rank in francs."),
    EffectKind.PEASANTS: N_("Bribe up to {n} peasants in one action."),
    EffectKind.SPARED_WAGE: N_("{n} card in hand is not paid."),
    EffectKind.FRANCS_PER_CHECK: N_("Gain {n}F per check."),
}


def timing_name(when: EffectTiming) -> str:
    return _(_WHEN[when])


def effect_text(annex: Annex, effect: Effect) -> str:
    """Say what an effect does, in words that follow the name of its timing and a colon."""
    if effect.action:
        sentence = _BY_ACTION[effect.power, effect.action]
    elif annex.type and effect.power in (EffectKind.FRANCS_PER_ANNEX, EffectKind.FRANCS_PER_EXIT):
        sentence = (_PER_ANNEX if effect.power is EffectKind.FRANCS_PER_ANNEX else _PER_EXIT)[annex.type]
    else:
        sentence = _PLAIN[effect.power]
    return after_a_colon(_(sentence).format(n=effect.amount))


def graves_text(annex: Annex) -> str:
    """Say how many corpses an annex holds."""
    if not annex.rank:
        return _("Holds no corpse.")
    return ngettext("Holds {n} corpse.", "Holds {n} corpses.", annex.rank).format(n=annex.rank)


def effects_text(annex: Annex) -> str:
    """Describe every effect of an annex, each after the moment at which it applies."""
    return " ".join(labelled(timing_name(effect.when), effect_text(annex, effect)) for effect in annex.effects)


def annex_text(annex: Annex) -> str:
    return f"{effects_text(annex)} {graves_text(annex)}".lstrip()


def annexes_title() -> str:
    return _("The annexes")


def annexes_note() -> str:
    """Explain what an annex's rank means, to go with the table of annexes."""
    text = _("An annex's rank is its cost in accomplices, and the number of corpses that it holds. The Barn holds {n}.")
    return text.format(n=BARN.rank)
