"""The parsing of a link's or a form's fields into a game's setup. `referee.links.writing` writes the links."""

import re
from collections.abc import Mapping
from itertools import chain, repeat, starmap
from typing import TypeVar

from referee import limits
from referee.errors import BadArgumentError
from referee.links.deck_codes import find_deck_code
from referee.links.fields import BEGIN, COLUMNS, END, GAME, LEVEL, LEVEL_NAME, QueryFields
from referee.links.writing import TUTORIAL
from referee.locale import _
from referee.rules.cards import VALUES
from referee.rules.house_rules import HouseRule
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.levels import NORMAL, Level
from referee.rules.setup import Mode, Setup
from referee.seeds import parse_player_name, parse_seed, plain_spelling
from referee.table import tutorial
from referee.words.names import ladder_level_words, normalise_level_name, rename_level
from referee.words.sharing import code_is_no_seed_text, code_of_another_level_text
from referee.words.text import capital, fold, or_list, printable

T = TypeVar("T")
OWN_LEVEL_PREFIX = "own?"  # In a form, it begins the value that stands for a level of the user's.


def refuse_if_cut_short(link: QueryFields) -> None:
    """Raise BadArgumentError if a link has its opening mark and has lost its closing one."""
    if BEGIN in link and END not in link:
        message = _("This link was cut short, and would give another game. Copy all of it, down to “{end}”.")
        raise BadArgumentError(message.format(end=f"{END}=1"))


def refuse_unless_a_game(pasted: QueryFields) -> None:
    """Raise BadArgumentError unless a pasted link is whole and describes a game."""
    refuse_if_cut_short(pasted)
    if not pasted.has_any(GAME):
        raise BadArgumentError(_("This link holds no deal. Ask for the one that the page gives at the end of a game."))


def no_seed_error() -> BadArgumentError:
    """Return the error for a link that has no seed, given where one is needed."""
    return BadArgumentError(_("This link has no seed, so it can only be played with the referee. Give a seed here."))


def is_brief(fields: QueryFields) -> bool:
    """Return whether a link or a form asks for the brief style."""
    return "brief" in fields and fields["brief"].lower() not in ("0", "false", "no")


def setup_in(fields: QueryFields) -> Setup:
    """Return the setup that a link or a form gives. Raises BadArgumentError or RuleError.

    Its seed is None if one is still to be made up.
    """
    mode = choice_in(fields, "mode", {word: word for word in (*Mode, TUTORIAL)}, Mode.DEALT)
    if mode == TUTORIAL:
        return tutorial.SETUP
    level, seed, deck = level_in(fields), None, None
    if mode != Mode.FOLLOW:
        level, seed, deck = deal_in(fields if mode == Mode.DEALT else fields.without(["deck"]), level)
    if deck and mode != Mode.DEALT:
        raise BadArgumentError(code_is_no_seed_text(deck))
    return Setup(Mode(mode), level, seed, house_rules_in(fields), False, parse_player_name(fields["player"]), deck)


def deal_in(fields: QueryFields, level: Level) -> tuple[Level, str | None, str | None]:
    """Return the level, and the seed or else the deck's code. A code has its own level, even in a seed's place."""
    seed = seed_in(fields)
    if not (found := find_deck_code(seed, fields["deck"].strip() or None, [level])):
        return level, seed, None
    code_level, code = found
    if not seed and code_level != level and fields.has_any(LEVEL):  # The link contradicts itself.
        raise BadArgumentError(code_of_another_level_text(code_level, level))
    return code_level, None, code


def seed_in(fields: QueryFields) -> str | None:
    """Return the seed that a link or a form gives, or None. Raises BadArgumentError if it is garbled."""
    if "\ufffd" in fields["seed"]:  # Bytes that are not text turn into this, and would give another deal.
        raise BadArgumentError(
            _("The seed in this link is garbled. Ask for the link again, or type the seed in a new game.")
        )
    return parse_seed(fields["seed"]) if plain_spelling(fields["seed"]) else None


def level_in(fields: QueryFields) -> Level:
    """Return the level that a link or a form gives, by its name or by its figures.

    A form always sends its custom figures, and they only count if that level is picked.
    """
    if "form" in fields and fields["difficulty"] != "custom":
        fields = fields.without([*COLUMNS, LEVEL_NAME])
    if fields["difficulty"].startswith(
        OWN_LEVEL_PREFIX
    ):  # It holds a link's fields, so that nothing need be looked up.
        return level_in(QueryFields.of(fields["difficulty"].removeprefix(OWN_LEVEL_PREFIX)).without(["difficulty"]))
    level = _customised(fields, _named_level(fields))
    name = normalise_level_name(fields[LEVEL_NAME][: limits.NAME])
    return rename_level(level, name) if name and level.name == "custom" else level


def _named_level(fields: QueryFields) -> Level:
    """Return the ladder's level that the `difficulty` field names, or Normal if it is empty or custom."""
    word = fold(fields["difficulty"])
    if word in ("", "custom"):
        return NORMAL
    if level := ladder_level_words().get(word):
        return level
    message = _("There is no level “{name}”. Choose easy, normal, expert, or a number from 1 to {most}.")
    raise BadArgumentError(message.format(name=printable(fields["difficulty"][:40]), most=len(LADDER_LEVELS)))


def _customised(fields: QueryFields, level: Level) -> Level:
    """Return a level with the fields' police, values and burials in place of its own."""
    titles = {name: title if "form" in fields else name for name, title in level_field_labels().items()}
    police, burials = (_parse_number(titles[name], fields[name]) if name in fields else None for name in titles)
    counts = [count for text in fields.all("values") for count in re.split(r"\s*[,; ]\s*", text.strip())]
    worths = map(value_field_label, VALUES) if "form" in fields else ()
    named_counts = zip(chain(worths, repeat("values")), counts, strict=False)
    return level.customised(police, tuple(starmap(_parse_number, named_counts)) or None, burials)


def level_field_labels() -> dict[str, str]:
    """Return the form's labels for police and burials, by field. An error names them as the player sees them."""
    return {"police": capital(_("officers")), "burials": capital(_("to bury"))}


def value_field_label(value: int) -> str:
    """Return the form's label for the number of travelers that are worth `value`."""
    return _("Worth {value}F").format(value=value)


def house_rules_in(fields: QueryFields) -> frozenset[HouseRule]:
    """Return the house rules that a link or a form names."""
    names = [name for text in fields.all("house-rule") for name in text.split(",") if name]
    return frozenset(_look_up_word("house-rule", name, {rule.value: rule for rule in HouseRule}) for name in names)


def choice_in(fields: QueryFields, name: str, known: Mapping[str, T], default: T) -> T:
    """Return the value in `known` that a field names, or `default` if it is empty.

    Raises BadArgumentError otherwise.
    """
    return _look_up_word(name, fields[name], known) if fields[name].strip() else default


def _look_up_word(name: str, word: str, known: Mapping[str, T]) -> T:
    """Return what a word of the field `name` stands for, ignoring case and accents.

    Raises BadArgumentError if unknown.
    """
    for spelling, meaning in known.items():
        if fold(spelling) == fold(word):
            return meaning
    message = _("This link gives “{word}” for “{field}”, where Maurice knows {known}. Ask for the link again.")
    raise BadArgumentError(message.format(word=printable(word[:40]), field=name, known=or_list(known)))


def _parse_number(name: str, text: str) -> int:
    """Parse the field `name` of a custom level as a whole number. Raises BadArgumentError."""
    if not text.strip():
        raise BadArgumentError(
            _("A custom level needs a whole number for “{field}”, which is empty.").format(field=name)
        )
    if not re.fullmatch(r"[0-9]{1,4000}", text.strip()):
        message = _("A custom level needs a whole number for “{field}”, not “{value}”.")
        raise BadArgumentError(message.format(field=name, value=printable(text[:40])))
    return int(text)
