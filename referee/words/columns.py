"""The translated titles of CSV columns, for Excel. A CSV file for a script keeps the fields' own names."""

from referee.locale import N_, _

_TITLES = {
    "abandoned": N_("abandoned"),
    "bot": N_("bot"),
    "burials": N_("to bury"),
    "buried": N_("buried"),
    "difficulty": N_("level"),
    "draws": N_("draws"),
    "error": N_("margin of error"),
    "file": N_("file"),
    "finished": N_("finished"),
    "games": N_("games"),
    "high": N_("most"),
    "highest": N_("most"),
    "house_rules": N_("house rules"),
    "interrupted": N_("interrupted"),
    "level": N_("level"),
    "losses": N_("losses"),
    "low": N_("least"),
    "lowest": N_("least"),
    "margin": N_("margin"),
    "mean": N_("mean"),
    "mode": N_("mode"),
    "money": N_("money"),
    "name": N_("name"),
    "number": N_("number"),
    "order": N_("order"),
    "outcome": N_("result"),
    "player": N_("player"),
    "police": N_("the police"),
    "reason": N_("reason"),
    "round": N_("round"),
    "rounds": N_("rounds played"),
    "seed": N_("seed"),
    "stabs": N_("stabs"),
    "started": N_("date"),
    "unburied": N_("unburied"),
    "values": N_("value"),
    "wages": N_("wages"),
    "win_interval": N_("win rate"),
    "win_rate": N_("win rate"),
    "wins": N_("wins"),
}


def column_title(*parts: str) -> str:
    """Return a column's title from its field's name, which follows that of its group if it has one.

    A part with no translation, such as "maurice" or a card's value, is only capitalised.
    """
    return ", ".join(_(_TITLES[part]) if part in _TITLES else part.capitalize() for part in parts)
