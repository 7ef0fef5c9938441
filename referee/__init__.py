"""The referee for Maurice, the solo variant of The Bloody Inn. Its library is `referee.rules` and `referee.lab`."""

from typing import Any

from referee.rules.errors import set_error_formatter

__version__ = "3.0.0"


def _format_rule_error(reason: str, facts: dict[str, Any]) -> str:
    from referee.words.refusals import explain_refusal  # Imported late, so that the rules load without any text.

    return explain_refusal(reason, facts)


set_error_formatter(_format_rule_error)
