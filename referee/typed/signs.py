"""The signs around a number. None is dropped, since it may be a digit whose Shift was let go too soon."""

import re
import unicodedata

from referee.errors import Misread
from referee.locale import LANGUAGES, _, language_data
from referee.words.text import printable

_ENCLOSED = re.compile(r"""\(([^()]+)\)|\[([^][]+)]|"([^"]+)"|(?<!\S)'([^']+)'(?!\S)""")
_JOINED = re.compile(r"(?i)(?<=[a-z])[-_'](?=[0-9])|#(?=[0-9])|\bn° ?(?=[0-9])")
# Each would pass for other numbers once its signs are gone: 1-3, .5, 2) and 2!, which is 28 on a Belgian keyboard.
_ODD = re.compile(r"[0-9]+ ?[-−–_] ?[0-9]+|(?<!\S)[.,;:!][0-9]+|[0-9]+[][()]|[][()][0-9]+|^\s*[0-9]+!\s*$")
_ADDED = re.compile(r"(?:^|(?<=[^\d\s]))\s*(\+ ?[0-9]+)|([0-9]+ ?\+)\s*$")


def with_signs_checked(answer: str) -> str:
    """The answer without the signs that only enclose or introduce a number. Raises Misread for any other."""
    answer = _ENCLOSED.sub(lambda match: f" {match[match.lastindex or 0]} ", unicodedata.normalize("NFC", answer))
    answer = _JOINED.sub(" ", answer)
    if re.search(r"(?<!\w)[-−–][0-9]", answer):
        raise Misread(_("No answer is a negative number. Type 0 or more."))
    odd = _ODD.findall(answer) + [sign for sign in answer if unicodedata.category(sign) == "No"]
    is_a_range = odd and re.search("[0-9][^0-9]+[0-9]", odd[0])
    if not is_a_range and (slip := _unshifted(answer)):
        message = _("“{typed}” is not a whole number. If you meant {meant}, type it again with Shift held down.")
        raise Misread(message.format(typed=slip[0], meant=slip[1]))
    if odd:
        sentence = _("“{word}” is not understood here.").format(word=printable(odd[0].strip()[:40]))
        raise Misread(" ".join([sentence, _("Type each number whole, with spaces between them.")]))
    if added := _ADDED.search(answer):
        message = _("“{typed}” could be that number, or so many more. Type the whole number, with no sign.")
        raise Misread(message.format(typed=(added[1] or added[2])[:40]))
    return answer


def _unshifted(answer: str) -> tuple[str, str] | None:
    """The first number that has the signs of a keyboard's digit keys in it, and the number that those keys give."""
    for signs in (row for code in LANGUAGES for row in language_data(code).get("keyboard", {}).get("unshifted", ())):
        for run in re.finditer(f"[0-9{re.escape(signs)}]+", answer):
            ends_alone = answer.split()[-1] == run[0]  # Between two words, & and à are words too.
            if not run[0].isdigit() and (ends_alone or re.search("[0-9]", run[0])):
                return run[0][:40], run[0][:40].translate(str.maketrans(signs, "0123456789"))
    return None
