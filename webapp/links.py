"""Builds links within the page, and reads a link that is pasted into a form."""

import re

from referee import limits
from referee.errors import BadArgumentError
from referee.links.fields import DAILY, GAME, LEVEL_NAME, QueryFields, find_link_fields
from referee.links.reading import no_seed_error, refuse_if_cut_short, refuse_unless_a_game
from referee.links.writing import Pairs, query, setup_pairs
from referee.locale import _
from referee.rules.deck_codes import level_of_code
from referee.rules.setup import Mode, Setup
from referee.seeds import daily_seed, plain_spelling
from referee.words.text import labelled

# The field that says who is playing. It holds one of the two words, or else a known player's name after the prefix.
WHO, ME, SOMEONE_ELSE, KNOWN = "who", "me", "other", "name:"
CHALLENGE_DEAL = "deal-number"


def page(name: str, **others: str) -> str:
    """Return the link to a named page, with those of the other fields that are not empty."""
    return query([("page", name), *((field, value) for field, value in others.items() if value)])


def game_pairs(setup: Setup, brief: bool) -> Pairs:
    """Return the link fields that describe a game's setup and style."""
    return [*setup_pairs(setup), *([("brief", "1")] if brief else [])]


def offers_a_game(fields: QueryFields) -> bool:
    """Return whether a link's fields describe a game to start."""
    return fields.has_any(GAME)


def normalize_fields(fields: QueryFields) -> QueryFields:
    """Return the fields as they are meant: a link in the place of a seed stands for its game.

    Raises BadArgumentError.
    """
    refuse_if_cut_short(fields)
    if fields[WHO].startswith(KNOWN):
        fields = fields.replaced_from(["player"], QueryFields({"player": [fields[WHO].removeprefix(KNOWN)]}))
    if DAILY in fields and not fields["seed"]:
        return fields.replaced_from(["seed"], QueryFields({"seed": [daily_seed()]}))
    fields = fields.without([DAILY])
    if pasted := find_link_fields(fields["only"]):
        refuse_unless_a_game(pasted)
        return fields.replaced_from(["only"], QueryFields({"only": pasted.all("seed") or pasted.all("deck")}))
    if not (pasted := find_link_fields(fields["seed"]) or find_link_fields(fields["deck"])):
        return _deal_of_a_challenge(fields) if CHALLENGE_DEAL in fields and "fill" not in fields else fields
    refuse_unless_a_game(pasted)
    is_played = fields["mode"] != Mode.RECORDED and "piece" not in fields
    if not (is_played or pasted["seed"] or (pasted["deck"] and "piece" in fields)):
        raise no_seed_error()
    names = [name for name in (*GAME, LEVEL_NAME, "form") if is_played or name != "mode"]
    return fields.replaced_from([*names, "brief"] if "brief" in pasted else names, pasted)


def _deal_of_a_challenge(fields: QueryFields) -> QueryFields:
    """Return the query of the game that the challenge's form asks for, with the deal's number joined to the seed.

    Raises BadArgumentError if the seed, the number or the level is missing, since a game on a guessed one would be
    left out of the ranking.
    """
    name, number = plain_spelling(fields["seed"]), fields[CHALLENGE_DEAL].strip()
    if level_of_code(name):
        return QueryFields({"seed": [name]})
    if not name:
        raise BadArgumentError(_("Type the challenge's seed, which is on the first page of its booklet."))
    if not re.fullmatch("[1-9][0-9]{0,2}", number) and (number or not re.search(".-[0-9]+$", name)):
        raise BadArgumentError(_("Give the number of the deal that you want to play, such as 1."))
    if not fields["difficulty"]:
        raise BadArgumentError(_("Choose the challenge's level, which is on the first page of its booklet."))
    seed = name if not number or name.endswith(f"-{number}") else f"{name}-{number}"
    return fields.without([CHALLENGE_DEAL]).replaced_from(["seed"], QueryFields({"seed": [seed]}))


def francs_in(fields: QueryFields, name: str, title: str) -> int:
    """Return the amount of francs in a form's field. Raises BadArgumentError, with `title` as the field's name."""
    if not (digits := re.fullmatch(r"\s*([0-9]{1,6})\s*[fF]?\s*", fields[name])) or int(digits[1]) > limits.FRANCS:
        raise BadArgumentError(labelled(title, _("give a whole number, from 0 to {most}.").format(most=limits.FRANCS)))
    return int(digits[1])
