"""Scoring the rules' entries against a player's question, by stems, synonyms, and the rarity of words."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from math import log, sqrt
from typing import NamedTuple

from referee.locale import language_data
from referee.words.text import fold

_FULL_NAME_WEIGHT = 2.2  # of a word in a name that the question holds whole; one in an entry's text weighs 1
_PART_NAME_WEIGHT = 0.7  # of a word in a name that the question only holds a part of
_TYPICAL_LENGTH = 16  # words in a text; those of a longer one count for less


class SearchMatch(NamedTuple):
    """An entry that fits a question, with how well it does."""

    score: float
    id: str
    is_named: bool  # The entry's names and phrases account for over half of the question's words.


class QuestionMatcher:
    """A search index of the entries, in one language."""

    def __init__(self, language_code: str, entries: Mapping[str, tuple[Iterable[str], str]]) -> None:
        """Build the index. `entries` gives the names and the text of each id."""
        import snowballstemmer  # It loads every language, for which round 1 would wait two seconds on a slow line.

        data = language_data(language_code)
        search = data.get("search", {})
        stemmer = snowballstemmer.stemmer(search["stemmer"]).stemWord if "stemmer" in search else str
        self._stem = cache(lambda word: stemmer(word).removesuffix("e") or word)  # A final é is an e by now.
        self._stop_words = set(fold(search.get("idle", "")).split())
        synonyms = {fold(other): fold(word) for word, others in data.get("synonyms", {}).items() for other in others}
        self._phrases = {other: synonyms[other] for other in sorted(synonyms, key=len, reverse=True) if " " in other}
        self._synonyms = {self._stem(other): self._stem(word) for other, word in synonyms.items() if " " not in other}
        self._names = {id: set(filter(None, map(self._terms, names))) for id, (names, _text) in entries.items()}
        self._texts = {id: self._terms(text) for id, (_names, text) in entries.items()}
        uses = Counter(term for id in entries for term in self._texts[id].union(*self._names[id]))
        self._weights = {term: log(1 + len(entries) / count) for term, count in uses.items()}

    def matches(self, question: str) -> list[SearchMatch]:
        """Return the entries that fit a question, the best first, or none if it is mostly about something else."""
        asked = self._terms(question)
        known = asked & self._weights.keys()
        # With no word known, a typo is not corrected, so that the player is asked about it.
        terms = frozenset(map(self._correct_typo, asked)) & self._weights.keys() if known else known
        is_named = any(name <= terms for names in self._names.values() for name in names)
        if not (2 * len(known) > len(asked) or (is_named and len(asked) == 2)):
            return []
        found = (self._match(id, frozenset(terms)) for id in self._names)
        return sorted((match for match in found if match.score), key=lambda match: -match.score)

    def _terms(self, text: str) -> frozenset[str]:
        """Return the stems of a text's words, with stop words dropped and synonyms replaced."""
        text = f" {' '.join(re.findall(r'[0-9]+|[^0-9 ?!.,;:()/]+', fold(text)))} "
        for phrase, word in self._phrases.items():
            text = text.replace(f" {phrase} ", f" {word} ")
        stems = (self._stem(word) for word in text.split() if word not in self._stop_words)
        return frozenset(self._synonyms.get(stem, stem) for stem in stems)

    def _correct_typo(self, term: str) -> str:
        """Return the known term that is closest to an unknown one, or else the term itself."""
        if term in self._weights or len(term) < 5:
            return term
        near = next(iter(get_close_matches(term, [*self._weights, *self._synonyms], n=1, cutoff=0.8)), term)
        return self._synonyms.get(near, near)

    def _match(self, id: str, terms: frozenset[str]) -> SearchMatch:
        """Score one entry against the terms of a question."""
        names, text = self._names[id], self._texts[id]
        whole = [name for name in names if name <= terms]
        named, hinted = frozenset().union(*whole), frozenset().union(*names)
        in_text = min(1, sqrt(_TYPICAL_LENGTH / max(1, len(text))))
        shares = {
            term: _FULL_NAME_WEIGHT
            if term in named
            else max(in_text if term in text else 0, _PART_NAME_WEIGHT if term in hinted else 0)
            for term in terms
        }
        # Of two entries that fit equally, prefer the one named by more of the words, then the one whose text has them.
        tie_break = 0.3 * max(map(len, whole), default=0) + 0.1 * len(named & text)
        score = sum(self._weights[term] * share for term, share in shares.items()) + tie_break
        return SearchMatch(score, id, 2 * len(named) > len(terms))
