"""The referee for Maurice, the solo variant of The Bloody Inn. Its library is `referee.rules` and `referee.lab`."""

from referee.rules.errors import RuleError

__version__ = "3.0.0"


def _wording(error: RuleError) -> str:
    from referee.words.refusals import explain  # here, so that the rules can be loaded without any words

    return explain(error.reason, error.facts)


RuleError.wording = _wording
