"""The translated names of cards, annexes and levels, and the tables that map a typed name back to its object."""

import unicodedata
from dataclasses import replace

from referee.locale import N_, _, pgettext
from referee.rules.annexes import ANNEXES, Annex
from referee.rules.aptitudes import Action, CardType
from referee.rules.cards import ROLES, Card, Guest, Role
from referee.rules.ladder_levels import LADDER_LEVELS, LadderLevel, ladder_level_of
from referee.rules.levels import LEVELS, Level
from referee.rules.phases import EndOfRoundStep, Phase
from referee.words.text import capital, fold, printable
from referee.words.vocabulary import current_language_words, in_every_language, meanings

_ROLES = {
    "cultivator": N_("Cultivator"),
    "mechanic": N_("Mechanic"),
    "distiller": N_("Distiller"),
    "gardener": N_("Gardener"),
    "landscaper": N_("Landscaper"),
    "butcher": N_("Butcher"),
    "newsboy": N_("Newsboy"),
    "representative": N_("Representative"),
    "concierge": N_("Concierge"),
    "grocer": N_("Grocer"),
    "shopkeeper": N_("Shopkeeper"),
    "brewer": N_("Brewer"),
    "novice": N_("Novice"),
    "monk": N_("Monk"),
    "abbot": N_("Abbot"),
    "priest": N_("Priest"),
    "archbishop": N_("Archbishop"),
    "bishop": N_("Bishop"),
    "baron": N_("Baron"),
    "viscount": N_("Viscount"),
    "count": N_("Count"),
    "duke": N_("Duke"),
    "marquis": N_("Marquis"),
    "prince": N_("Prince"),
    "peacekeeper": N_("Peacekeeper"),
    "brigadier": N_("Brigadier"),
    "brigadier-chief": N_("Brigadier Chief"),
    "major": N_("Major"),
    "peasant": N_("Peasant"),
}
_ANNEXES = {
    "barn": (N_("Barn"), N_("the Barn")),
    "vegetable-garden": (N_("Vegetable Garden"), N_("the Vegetable Garden")),
    "workshop": (N_("Workshop"), N_("the Workshop")),
    "distillery": (N_("Distillery"), N_("the Distillery")),
    "gardens": (N_("Gardens"), N_("the Gardens")),
    "park": (N_("Park"), N_("the Park")),
    "butchers-shop": (N_("Butcher's Shop"), N_("the Butcher's Shop")),
    "kiosk": (N_("Kiosk"), N_("the Kiosk")),
    "parlor": (N_("Parlor"), N_("the Parlor")),
    "room-service": (N_("Room Service"), N_("the Room Service")),
    "grocery": (N_("Grocery"), N_("the Grocery")),
    "store": (N_("Store"), N_("the Store")),
    "brewery": (N_("Brewery"), N_("the Brewery")),
    "altar": (N_("Altar"), N_("the Altar")),
    "room": (N_("Room"), N_("the Room")),
    "abbots-cellar": (N_("Abbot's Cellar"), N_("the Abbot's Cellar")),
    "chapel": (N_("Chapel"), N_("the Chapel")),
    "crypt": (N_("Crypt"), N_("the Crypt")),
    "bishopric": (N_("Bishopric"), N_("the Bishopric")),
    "large-chandelier": (N_("Large Chandelier"), N_("the Large Chandelier")),
    "king-size-bed": (N_("King Size Bed"), N_("the King Size Bed")),
    "dining-room": (N_("Dining Room"), N_("the Dining Room")),
    "stables": (N_("Stables"), N_("the Stables")),
    "detached-house": (N_("Detached House"), N_("the Detached House")),
    "greenhouse": (N_("Greenhouse"), N_("the Greenhouse")),
}
_TYPES = {
    CardType.ARTISAN: (N_("artisan"), N_("artisans")),
    CardType.MERCHANT: (N_("merchant"), N_("merchants")),
    CardType.RELIGIOUS: (N_("religious"), N_("religious cards")),
    CardType.POLICE: (N_("police"), N_("officers")),
    CardType.NOBLE: (N_("noble"), N_("nobles")),
    CardType.PEASANT: (N_("peasant"), N_("peasants")),
}
_ACTIONS = {Action.BRIBE: N_("bribe"), Action.BUILD: N_("build"), Action.KILL: N_("kill"), Action.BURY: N_("bury")}
_LEVELS = {
    "easy": N_("easy"),
    "normal": N_("normal"),
    "expert": N_("expert"),
    "custom": N_("custom"),
    "tutorial": N_("tutorial"),
}
_LADDER_NAMES = (
    N_("Stablehand"),
    N_("Scullion"),
    N_("Porter"),
    N_("Chambermaid"),
    N_("Cook"),
    N_("Cellarman"),
    N_("Watchman"),
    N_("Innkeeper"),
    N_("Gravedigger"),
    N_("Cutthroat"),
)
_PHASES = {
    Phase.WELCOME: N_("Welcome travelers"),
    Phase.ACTIONS: N_("Actions"),
    Phase.END: N_("End of the round"),
    EndOfRoundStep.INVESTIGATION: N_("Police investigation"),
    EndOfRoundStep.LEAVE: N_("Travelers leave"),
    EndOfRoundStep.WAGES: N_("Wages"),
}


def role_name(role: Role) -> str:
    return _(_ROLES[role.id])


def the_role(role: Role) -> str:
    """Return a role's name with its article, like "the Monk"."""
    name = role_name(role)
    return (pgettext("before a vowel", "the {name}") if fold(name)[0] in "aeiou" else _("the {name}")).format(name=name)


def annex_name(annex: Annex) -> str:
    return _(_ANNEXES[annex.id][0])


def the_annex(annex: Annex) -> str:
    """Return an annex's name with its article, like "the Barn"."""
    return _(_ANNEXES[annex.id][1])


def type_name(type: CardType) -> str:
    return _(_TYPES[type][0])


def type_plural(type: CardType) -> str:
    return _(_TYPES[type][1])


def action_name(action: Action) -> str:
    return _(_ACTIONS[action])


def phase_name(phase: Phase | EndOfRoundStep) -> str:
    return _(_PHASES[phase])


def level_name(level: Level | str) -> str:
    """Return a level's name: "easy", "level 4, Chambermaid", or the one that a player gave it."""
    if isinstance(level, Level) and level.name not in LEVELS and (ladder_level := ladder_level_of(level)):
        return _("level {n}, {name}").format(n=ladder_level.number, name=ladder_level_name(ladder_level))
    name = level if isinstance(level, str) else level.name
    return _(_LEVELS[name]) if name in _LEVELS else printable(name)


def level_title(level: Level) -> str:
    """Return a level as a heading: "Level: normal", or "Level 4, Chambermaid" for another of the ladder."""
    if level.name not in LEVELS and ladder_level_of(level):
        return capital(level_name(level))
    return _("Level: {level}").format(level=level_name(level))


def ladder_level_name(level: LadderLevel) -> str:
    """Return the name that a level has on the ladder, such as "Porter"."""
    return _(_LADDER_NAMES[level.number - 1])


def ladder_level_title(level: LadderLevel) -> str:
    """Return what to write after a level's number on the ladder: "Easy", or "Porter"."""
    return capital(level_name(level.id)) if level.id in LEVELS else ladder_level_name(level)


def normalise_level_name(typed: str) -> str:
    """Return a typed name for a level as it is stored: in composed form, with single spaces, and printable."""
    return printable(" ".join(unicodedata.normalize("NFC", typed).split()))


def is_reserved_level_name(name: str) -> bool:
    """Check whether a name, typed for a level, would be taken for something other than a player's own level."""
    folded = fold(name)
    return (
        folded in ladder_level_words()
        or folded in _reserved_level_words()
        or folded.isdigit()
        or folded.endswith(".toml")
    )


def rename_level(level: Level, name: str) -> Level:
    """Return a level under a name, or as "custom" if the name is empty or is that of other, published figures.

    Records are kept by level, so a changed level must not pass for a published one.
    """
    if published := level_words().get(fold(name)):
        return published if published.columns == level.columns else replace(level, name="custom")
    return replace(level, name=name or "custom")


def exact_level_name(level: Level) -> str:
    """Return a level's name, with its figures if it is off the ladder, since two such levels may share a name."""
    if ladder_level_of(level):
        return level_name(level)
    text = _("{name} (police {police}, values {values}, burials {burials})")
    values = ",".join(map(str, level.values))
    return text.format(name=level_name(level), police=level.police, values=values, burials=level.burials)


def short_level_name(level: Level) -> str:
    """Return a level's name, with its figures only if it has no name of its own."""
    return exact_level_name(level) if level.name == "custom" else level_name(level)


def guest_name(guest: Guest | Card) -> str:
    """Name one of Maurice's cards, like "the Monk (12F)" or "the 12F traveler".

    Only a full game gives the role. With real cards, it could be that of a card in the player's hand.
    """
    if isinstance(guest, Card):
        return f"{the_role(guest.role)} ({guest.value}F)"
    return (_("the {value}F officer") if guest.is_police else _("the {value}F traveler")).format(value=guest.value)


@in_every_language
def _roles_by_name() -> dict[str, Role]:
    return {role_name(role): role for role in ROLES.values()}


@in_every_language
def _annexes_by_name() -> dict[str, Annex]:
    return {name: annex for annex in ANNEXES.values() for name in (annex_name(annex), annex.id)}


@in_every_language
def _published_levels_by_name() -> dict[str, Level]:
    return {level_name(level): level for level in LEVELS.values()}


@in_every_language
def _reserved_level_words() -> dict[str, str]:
    return {_(name): id for id, name in _LEVELS.items()} | current_language_words("interview")


@in_every_language
def _ladder_levels_by_name() -> dict[str, Level]:
    return {
        name: ladder_level.level
        for ladder_level in LADDER_LEVELS
        for name in (
            str(ladder_level.number),
            ladder_level_name(ladder_level),
            level_name(ladder_level.level),
            f"{ladder_level_name(ladder_level)} ({level_name(ladder_level.id)})",
        )
    }


@in_every_language
def type_words() -> dict[str, CardType]:
    """Return the card types by the words that a player may type for them."""
    return {name: type for type in CardType for name in (type_name(type), type_plural(type))}


def role_words() -> dict[str, Role]:
    """Return the roles by the words that a player may type for them."""
    return _roles_by_name() | {word: ROLES[id] for word, id in meanings("roles").items()}


def annex_words() -> dict[str, Annex]:
    """Return the annexes by the words that a player may type for them."""
    return _annexes_by_name() | {word: ANNEXES[id] for word, id in meanings("annexes").items()}


def level_words() -> dict[str, Level]:
    """Return the three published levels by the words that a player may type for them."""
    return _published_levels_by_name() | {word: LEVELS[name] for word, name in meanings("levels").items()}


def ladder_level_words() -> dict[str, Level]:
    """Return the ladder's levels, the published ones among them, by their numbers and their names."""
    return _ladder_levels_by_name() | level_words()
