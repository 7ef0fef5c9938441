"""The warning for a seed that is hard to retype from paper."""

from referee.locale import _
from referee.seeds import hard_to_retype
from referee.words.text import and_list


def retyping_warning(seed: str) -> str | None:
    """Return a warning that names the characters of a seed that are hard to retype, or None if it has none."""
    if not (signs := hard_to_retype(seed)):
        return None
    text = _("This seed is hard to retype from paper, and a slip gives another deal. It holds {signs}.")
    return text.format(signs=and_list(f"U+{ord(sign):04X}" for sign in signs[:5]))
