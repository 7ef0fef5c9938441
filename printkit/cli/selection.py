"""Which cards `--only` means."""

import re
from collections.abc import Iterable

from referee.errors import WrongCall
from referee.locale import _
from referee.rules.cards import CARDS, ROLES, Card
from referee.words.names import annex_words, role_words, type_words
from referee.words.text import did_you_mean, fold, printable

MAURICE = "maurice"


def terms_of(options: Iterable[str]) -> list[str]:
    return [term.strip() for option in options for term in re.split("[,;]", option) if term.strip()]


def chosen_cards(terms: Iterable[str]) -> tuple[Card, ...]:
    """The cards come in the deck's order, each card once."""
    meanings = _meanings()
    chosen: set[Card] = set()
    for term in terms:
        if fold(term) not in meanings:
            message = _(
                "No card is called “{name}”. Give --only an id (monk-2), a name (Monk), a type (police), "
                "or the word maurice by itself."
            )
            raise WrongCall(message.format(name=printable(term)) + did_you_mean(term, [*meanings, *CARDS]))
        chosen.update(meanings[fold(term)])
    return tuple(card for card in CARDS.values() if card in chosen)


def _meanings() -> dict[str, list[Card]]:
    cards = CARDS.values()
    meanings = {word: [c for c in cards if c.role.annex is annex] for word, annex in annex_words().items()}
    meanings |= {word: [c for c in cards if c.type is type] for word, type in type_words().items()}
    for word, role in ({fold(id): role for id, role in ROLES.items()} | role_words()).items():
        meanings[word] = [c for c in cards if c.role is role]
        meanings |= {f"{word} {copy}": [card] for copy, card in enumerate(meanings[word], 1)}
    return {word: found for word, found in meanings.items() if found}
