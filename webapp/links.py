"""Links within the page, and a link that is pasted into a form."""

import re
from contextlib import suppress

from referee import limits
from referee.errors import WrongCall
from referee.link_fields import DAILY, GAME, LEVEL_NAME, Fields, link_in
from referee.links import Pairs, query, setup_pairs
from referee.locale import _
from referee.rules.deck_codes import normal_code
from referee.rules.errors import RuleError
from referee.rules.setup import Mode, Setup
from referee.seeds import daily_seed
from referee.typed.links import no_seed, refuse_if_cut_short, refuse_unless_a_game
from referee.words.text import labelled

# The field that says who is playing. It holds one of the two words, or else a known player's name after the prefix.
WHO, ME, SOMEONE_ELSE, KNOWN = "who", "me", "other", "name:"


def page(name: str, **others: str) -> str:
    return query([("page", name), *((field, value) for field, value in others.items() if value)])


def game_pairs(setup: Setup, brief: bool) -> Pairs:
    return [*setup_pairs(setup), *([("brief", "1")] if brief else [])]


def offers_a_game(fields: Fields) -> bool:
    return fields.has_any(GAME)


def understood(fields: Fields) -> Fields:
    """Return the fields as they are meant: a link in the place of a seed stands for its game. Raises WrongCall."""
    refuse_if_cut_short(fields)
    if fields[WHO].startswith(KNOWN):
        fields = fields.taking(["player"], Fields({"player": [fields[WHO].removeprefix(KNOWN)]}))
    if DAILY in fields and not fields["seed"]:
        return fields.taking(["seed"], Fields({"seed": [daily_seed()]}))
    if pasted := link_in(fields["only"]):
        refuse_unless_a_game(pasted)
        return fields.taking(["only"], Fields({"only": pasted.all("seed") or pasted.all("deck")}))
    if not (pasted := link_in(fields["seed"]) or link_in(fields["deck"])):
        return fields
    refuse_unless_a_game(pasted)
    is_played = fields["mode"] != Mode.RECORDED and "piece" not in fields
    if not (is_played or pasted["seed"]):
        raise no_seed()
    names = [name for name in (*GAME, LEVEL_NAME, "form") if is_played or name != "mode"]
    return fields.taking([*names, "brief"] if "brief" in pasted else names, pasted)


def with_its_code(setup: Setup) -> Setup:
    """The form has one field for a seed and for a deck's code."""
    if setup.seed and setup.mode is Mode.DEALT:
        with suppress(RuleError):
            return setup._replace(seed=None, deck=normal_code(setup.level, setup.seed))
    return setup


def francs_in(fields: Fields, name: str, title: str) -> int:
    if not (digits := re.fullmatch(r"\s*([0-9]{1,6})\s*[fF]?\s*", fields[name])) or int(digits[1]) > limits.FRANCS:
        raise WrongCall(labelled(title, _("give a whole number, from 0 to {most}.").format(most=limits.FRANCS)))
    return int(digits[1])
