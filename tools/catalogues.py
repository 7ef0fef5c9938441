"""Bring each language's catalogues in line with the source, compile them, and list what is left to translate.

python tools/catalogues.py
"""

import io
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile
from babel.messages.plurals import get_plural

from referee import locale

ROOT = Path(__file__).parent.parent
TRANSLATED = locale.LANGUAGES[1:]
_HEADER = """\
msgid ""
msgstr ""
"Language: {code}\\n"
"Plural-Forms: {plurals}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"POT-Creation-Date: 2026-12-25 00:00+0000\\n"
"PO-Revision-Date: 2026-12-25 00:00+0000\\n"

"""


def file_of(code: str, domain: str, ending: str) -> Path:
    """Return the path of a language's catalogue for a package. `ending` is `po` or `mo`."""
    return Path(locale.FOLDER, code, "LC_MESSAGES", f"{domain}.{ending}")


def _setting(code: str, key: str) -> str:
    """Return a value from the `[catalogue]` table of a language's settings, or an empty string."""
    return str(locale.language_data(code).get("catalogue", {}).get(key, ""))


def _header(code: str) -> str:
    return _HEADER.format(code=code, plurals=get_plural(code).plural_forms)


def typeset(code: str, text: str) -> str:
    """Put no-break spaces where a language wants them, so that translators may type plain ones."""
    spaces = [f" (?={re.escape(sign)})" for sign in _setting(code, "no-break-before")]
    spaces += [f"(?<={re.escape(sign)}) " for sign in _setting(code, "no-break-after")]
    return re.sub("|".join(spaces), "\u00a0", text) if spaces else text


@cache
def messages(folder: str) -> list[tuple[str | tuple[str, ...], str | None]]:
    """Return the messages of a package's source, each with its context."""
    return [(id, context) for *_place, id, _comments, context in extract.extract_from_dir(ROOT / folder)]


@cache
def translations(code: str) -> dict[tuple[str, str | None], str | Sequence[str]]:
    """Return a language's existing translations, by message and context.

    They are read from every domain, so that a sentence which moves to another package keeps its translation.
    """
    files = (file_of(code, domain, "po") for domain in locale.DOMAINS)
    catalogues = (pofile.read_po(io.BytesIO(file.read_bytes()), abort_invalid=True) for file in files if file.exists())
    return {
        (message.id if isinstance(message.id, str) else message.id[0], message.context): message.string
        for catalogue in catalogues
        for message in catalogue
        if message.string and any(message.string)
    }


def updated(code: str, domain: str) -> Catalog:
    """Return a catalogue of the messages that a package's source has today, with the translations already made.

    A domain is a package. A message that an earlier domain also has is left to that one, so that it is translated once.
    """
    known = translations(code)
    catalogue = pofile.read_po(io.StringIO(_header(code)))
    earlier = {message for other in locale.DOMAINS[: locale.DOMAINS.index(domain)] for message in messages(other)}
    for id, context in (message for message in messages(domain) if message not in earlier):
        text = known.get((id if isinstance(id, str) else id[0], context), "")
        text = typeset(code, text) if isinstance(text, str) else tuple(typeset(code, form) for form in text)
        catalogue.add(id, text, context=context).flags.clear()
    return catalogue


def untranslated(catalogue: Catalog) -> list[str]:
    """Return the ids of the messages that lack a translation."""
    return [repr(m.id) for m in catalogue if m.id and not (m.string and all(m.string))]


def compiled(catalogue: Catalog) -> bytes:
    """Return a catalogue as the bytes of a .mo file."""
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def write(code: str, domain: str, catalogue: Catalog) -> None:
    """Write a catalogue's .po and .mo files."""
    source = io.BytesIO()
    pofile.write_po(source, catalogue, no_location=True, omit_header=True, width=0)
    file_of(code, domain, "po").parent.mkdir(exist_ok=True)
    file_of(code, domain, "po").write_bytes(_header(code).encode() + source.getvalue().rstrip() + b"\n")
    file_of(code, domain, "mo").write_bytes(compiled(catalogue))


def main() -> None:
    missing = []
    for code in TRANSLATED:
        for domain in locale.DOMAINS:
            catalogue = updated(code, domain)
            write(code, domain, catalogue)
            missing += [f"{code}/{domain}.po lacks {id}" for id in untranslated(catalogue)]
    print("\n".join(missing) or "Everything is translated.")


if __name__ == "__main__":
    main()
