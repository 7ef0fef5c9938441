"""Bring the French catalogues in line with the source, compile them, and list what is left to translate.

python tools/catalogues.py [referee] [printkit]
"""

import io
import re
import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "referee" / "locale" / "fr" / "LC_MESSAGES"
DOMAINS = ("referee", "printkit")  # each is named after the package that it is extracted from
HEADER = """\
msgid ""
msgstr ""
"Language: fr\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"POT-Creation-Date: 2026-12-25 00:00+0000\\n"
"PO-Revision-Date: 2026-12-25 00:00+0000\\n"

"""


def typeset(french: str) -> str:
    """No-break spaces where French wants them, so that translators may type plain ones."""
    return re.sub(r" (?=[:;?!»])|(?<=«) ", "\u00a0", french)


def updated(domain: str) -> Catalog:
    """The messages that the source has today, with the translations already made."""
    path = FOLDER / f"{domain}.po"
    known = pofile.read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), abort_invalid=True)
    catalogue = pofile.read_po(io.StringIO(HEADER))
    for _file, _line, id, _comments, context in extract.extract_from_dir(ROOT / domain, [("**.py", "python")]):
        old = known.get(id, context)
        french = old.string if old and old.string else ""
        french = typeset(french) if isinstance(french, str) else tuple(map(typeset, french))
        catalogue.add(id, french, context=context).flags.clear()
    return catalogue


def untranslated(catalogue: Catalog) -> list[str]:
    return [repr(m.id) for m in catalogue if m.id and not (m.string and all(m.string))]


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def write(domain: str, catalogue: Catalog) -> None:
    source = io.BytesIO()
    pofile.write_po(source, catalogue, no_location=True, omit_header=True, width=0)
    (FOLDER / f"{domain}.po").write_bytes(HEADER.encode() + source.getvalue().rstrip() + b"\n")
    (FOLDER / f"{domain}.mo").write_bytes(compiled(catalogue))


def main(domains: list[str]) -> int:
    missing = []
    for domain in domains:
        catalogue = updated(domain)
        write(domain, catalogue)
        missing += [f"{domain}.po lacks {id}" for id in untranslated(catalogue)]
    print("\n".join(missing) or "Everything is translated.")
    return int(bool(missing))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(DOMAINS)))
