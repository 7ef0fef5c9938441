"""The page's requests and their responses. static/exchange.d.ts declares the same JSON for the scripts."""

import re
from base64 import b64decode, b64encode
from typing import Any, NamedTuple

from printkit.layout.papers import usual_paper
from referee.errors import BadArgumentError
from referee.links.fields import QueryFields
from referee.locale import LANGUAGES, _

LONGEST_QUERY = 8000  # characters
_PUBLISHED = re.compile(r"(?i)https?://([\w-]+\.)+(?!(localhost|local|lan|home|internal|arpa|[0-9]+)[:/])[\w-]+[:/]")


class PythonRuntime(NamedTuple):
    """Where Python runs: in the browser, or in a server. `phone_address` is the one that `--lan` opened."""

    in_browser: bool
    phone_address: str = ""

    def public_address(self, address: str) -> str:
        """Return the page's address if it is public, or "" if it only works on this computer or on its network."""
        return address if self.in_browser and _PUBLISHED.match(address) else ""


class Upload(NamedTuple):
    """A file that the player has chosen to import."""

    name: str
    data: bytes | None  # None if it was too large to send


class Request(NamedTuple):
    """A request from the page: a link followed or a form sent. It only changes a game if `changes_state` is true."""

    query: str = ""
    changes_state: bool = False
    languages: tuple[str, ...] = ()  # the browser's, the favourite first
    address: str = ""  # the page's own, without its query
    uploads: tuple[Upload, ...] = ()
    region: str = ""  # the browser's own locale, whatever language was picked on the page

    @staticmethod
    def from_json(document: Any) -> "Request":
        """Parse a request. Raises ValueError for anything that the page would not send."""
        match document:
            case {
                "query": str(query),
                "acts": bool(changes_state),
                "languages": list(languages),
                "address": str(address),
            }:
                if all(isinstance(code, str) for code in languages) and isinstance(document.get("files", []), list):
                    uploads = tuple(map(_parse_upload, document.get("files", [])))
                    return Request(
                        query, changes_state, tuple(languages), address, uploads, str(document.get("region", ""))
                    )
        raise ValueError("not a request")

    @property
    def language(self) -> str:
        """The language to answer in: the link's, or else the first of the browser's that Maurice speaks."""
        preferences = [*QueryFields.of(self.query[:LONGEST_QUERY]).all("lang"), *self.languages]
        return next(
            (code for preference in preferences if (code := preference.strip()[:2].lower()) in LANGUAGES), LANGUAGES[0]
        )

    @property
    def paper(self) -> str:
        """The usual paper size in the browser's region."""
        return usual_paper(self.region)

    @property
    def fields(self) -> QueryFields:
        """The parsed query. Raises BadArgumentError if it is too long."""
        if len(self.query) > LONGEST_QUERY:
            message = _("This link is too long: a link holds {most} characters at most. Use a shorter seed.")
            raise BadArgumentError(message.format(most=LONGEST_QUERY))
        return QueryFields.of(self.query)


def _parse_upload(file: Any) -> Upload:
    match file:
        case {"name": str(name), "data": str() | None as data}:
            return Upload(name, None if data is None else b64decode(data))
    raise ValueError("not a file")


class HtmlScreen(NamedTuple):
    """One screen of the page, rendered as HTML."""

    html: str  # the whole of <main>
    title: str
    address: str  # the query that leads back to it
    said: str = ""  # what a screen reader announces
    resumable: bool = False  # it is a game under way


class Download(NamedTuple):
    """A file for the browser to save."""

    name: str
    type: str
    data: bytes
    receipt: str = ""  # the query to send, as a change of state, once it has left the page
    may_be_shared: bool = False


class Response(NamedTuple):
    """The response to a request. With no screen, the page stays as it is, so a refused form keeps what was typed."""

    screen: HtmlScreen | None = None
    popup: str = ""  # a <dialog> to lay over the screen
    notice: str = ""
    file: Download | None = None
    part: str = ""  # the text of a part of the screen, which static/outputs.js has asked for
    again: bool = False  # The work is long, and the page must send the same request again for it to go on.

    def json(self, language: str) -> dict[str, Any]:
        """Return the response as the JSON document that the page's scripts read."""
        file = self.file and self.file._asdict() | {"data": b64encode(self.file.data).decode()}
        return self._asdict() | {"screen": self.screen and self.screen._asdict(), "file": file, "language": language}
