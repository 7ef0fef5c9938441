"""The parsing of a link to the page into its fields, even after mail, a chat or a paste has mangled it."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl, unquote

COLUMNS = ("police", "values", "burials")
LEVEL = ("difficulty", *COLUMNS)
LEVEL_NAME, DAILY = "level-name", "daily"
GAME = ("seed", "deck", "mode", "house-rule", *LEVEL)
BEGIN, END = "begin", "end"  # A link that has the first and not the last was cut short.
_NO_FREE_TEXT = ("deck", "mode", "house-rule", "brief", "lang", *LEVEL)
_PUNCTUATION = " .,;:!?)]}>\"'»”’…*_~`|"  # What follows a link in a sentence is often taken for its end.
_MOST_WRAPPINGS = 3


class QueryFields:
    """The named values of a link's query string or of a form. A name may have several values."""

    def __init__(self, values: Mapping[str, list[str]]) -> None:
        self._values = values

    @staticmethod
    def of(query: str) -> "QueryFields":
        """Parse a query string, undoing the HTML escapes and trailing punctuation that mail or a chat adds."""
        values: dict[str, list[str]] = {}
        for name, value in parse_qsl(query.encode(errors="replace").decode(), keep_blank_values=True):
            name = re.sub("^(amp;|#0?38;)+", "", name)
            values.setdefault(name, []).append(value.rstrip(_PUNCTUATION) or value if name in _NO_FREE_TEXT else value)
        return QueryFields(values)

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def __getitem__(self, name: str) -> str:
        """Return the last value of a field, or an empty string if it has none."""
        return self._values.get(name, [""])[-1]

    def all(self, name: str) -> list[str]:
        """Return every value of a field, in order."""
        return self._values.get(name, [])

    def pairs(self) -> list[tuple[str, str]]:
        return [(name, value) for name, values in self._values.items() for value in values]

    def has_any(self, names: Iterable[str]) -> bool:
        return any(name in self for name in names)

    def without(self, names: Iterable[str]) -> "QueryFields":
        return QueryFields({name: self._values[name] for name in self._values.keys() - set(names)})

    def replaced_from(self, names: Iterable[str], other: "QueryFields") -> "QueryFields":
        """Return a copy in which the named fields have the values of `other`, or are dropped if it has none."""
        taken = {name: other.all(name) for name in names}
        return QueryFields({name: values for name, values in {**self._values, **taken}.items() if values})


def find_link_fields(text: str) -> QueryFields | None:
    """Find a link to the page in a pasted text, and return its fields, or None if there is no such link."""
    text = re.sub(r"\r?\n[> ]*(?=\S*&|\S*=)", "", text)  # Mail breaks a long line, and quotes each piece.
    for _wrapping in range(_MOST_WRAPPINGS):
        for query in re.findall(r"\?((?:[^&?]*&(?=[\w;#-]))*[^\s&]*)", text):
            fields = QueryFields.of(re.sub("#(?!0?38;).*", "", query))
            if "=" in query and fields.has_any((*GAME, BEGIN)):
                return fields
            if "://" in text and fields.has_any(("game", "page")):
                return fields
            if "://" in text and BEGIN.startswith(query):  # The link was cut within the name of its first field.
                return QueryFields({BEGIN: [""]})
        if "://" not in text:
            break
        text = unquote(text.partition("?")[2])  # A mail filter wraps a link in one of its own.
    return None
