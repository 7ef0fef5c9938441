"""Looking up a rule, a ruling or a card: by its name, or by a question in the player's own words."""

import re
from functools import cache
from typing import NamedTuple

from referee.errors import BadAnswerError
from referee.locale import LANGUAGES, _, language, language_data, using_language
from referee.rules.annexes import ANNEXES
from referee.rules.cards import ROLES
from referee.rules.house_rules import DEFAULT_RULES, Rules
from referee.table.strategy import strategy
from referee.words import names
from referee.words.glossary import WORDS
from referee.words.lines import Block, Line, LineStyle
from referee.words.matching import QuestionMatcher
from referee.words.reference import Article, all_articles, table_of_contents
from referee.words.rulebook import TOPICS
from referee.words.text import ambiguous_word_text, closest_word, fold, labelled, perhaps_you_meant, printable
from referee.words.vocabulary import known_words, language_pattern, singular

_OFFERED = 3  # entries at most, the best among them
# These are shares of the best entry's score.
_NEAR = 0.6  # An entry that has this much is named after the answer.
_RIVAL = 0.8  # One that has this much makes the search unsure, unless the question all but names the best.


class SearchResult(NamedTuple):
    """The articles that a search of the rules found. If it is unsure, `best` is empty and the player picks another."""

    best: list[Article]  # more than one if they share the name
    by_name: bool
    others: list[Article]

    @property
    def answer(self) -> list[Block]:
        """The lines to show: the best articles, or else a request to choose one."""
        if not self.best:
            return [Line(_("Which of these do you mean?"), LineStyle.STRONG)]
        return [line for entry in self.best for line in entry.answer(in_full=self.by_name)]


def look_up(typed: str, rules: Rules = DEFAULT_RULES) -> list[Block]:
    """Answer a question in a terminal, or list the topics if it is empty. Raise BadAnswerError if nothing is found."""
    if not _normalised(typed):
        return table_of_contents()
    found = search(typed, rules)
    if not found.best:
        choices = [Line(entry.title_and_opening, LineStyle.ITEM) for entry in found.others]
        how = _("Type rules and its title, like “rules {title}”.").format(title=found.others[0].title)
        return [*found.answer, *choices, Line(how)]
    others = labelled(_("See also"), _("; ").join(entry.title for entry in found.others) + ".")
    return [*found.answer, Line(others)] if found.others else found.answer


def article_by_id(id: str, rules: Rules = DEFAULT_RULES) -> Article:
    """Return the article of the rules that has this id, in the language in use."""
    return _entries(language(), rules)[id]


def search(typed: str, rules: Rules = DEFAULT_RULES) -> SearchResult:
    """Find the articles that a name or a question refers to, or raise BadAnswerError if there are none."""
    wanted, index = re.sub(rf"^{language_pattern('ruling')} ?(?=[0-9]+$)", "r", _normalised(typed)), _index(language())
    if ids := index.get(wanted) or index.get(singular(wanted)):
        return SearchResult([article_by_id(id, rules) for id in ids], True, [])
    if not re.fullmatch("r?[0-9]*", wanted) and (found := _by_meaning(typed, rules)):
        return found
    words = [name for name in reversed(index) if name.startswith(wanted) and wanted]
    starts = {id: name for name in [name for name in words if " " not in name] or words for id in index[name]}
    if len(set(starts.values())) > 1 and len(starts) > 1:
        raise BadAnswerError(ambiguous_word_text(wanted, sorted(set(starts.values()))[:8]))
    if starts:
        return SearchResult([article_by_id(id, rules) for id in starts], True, [])
    advice = perhaps_you_meant(closest_word(wanted, _suggestions())) or " " + _("Try other words, like “empty deck”.")
    raise BadAnswerError(_("Nothing found in the rules for “{topic}”.").format(topic=printable(typed[:40])) + advice)


def _by_meaning(typed: str, rules: Rules) -> SearchResult | None:
    """Match a question in the language that scores best on it, or in the one in use if they tie."""
    tried = (_matcher(code).matches(typed) for code in dict.fromkeys((language(), *LANGUAGES)))
    matches = max(tried, key=lambda matches: matches[0].score if matches else 0)[:_OFFERED]
    if not matches:
        return None
    best, *others = matches
    if not best.is_named and others and others[0].score >= _RIVAL * best.score:
        return SearchResult([], False, [article_by_id(match.id, rules) for match in matches])
    near = [article_by_id(match.id, rules) for match in others if match.score >= _NEAR * best.score]
    return SearchResult([article_by_id(best.id, rules)], False, near)


@cache
def _entries(code: str, rules: Rules) -> dict[str, Article]:
    """Return every article in a language, by its id."""
    with using_language(code):
        return {entry.id: entry for entry in (*all_articles(rules), Article("strategy", _("Strategy"), strategy))}


def _names(entry: Article, code: str) -> list[str]:
    """Return every name by which an article can be looked up in a language."""
    return [entry.title, *entry.names, *language_data(code).get("topics", {}).get(entry.id, ())]


@cache
def _matcher(code: str) -> QuestionMatcher:
    """Return a language's matcher of questions to articles."""
    asked, usual = language_data(code).get("questions", {}), _entries(code, DEFAULT_RULES)
    return QuestionMatcher(code, {id: ([*_names(e, code), *asked.get(id, ())], e.text) for id, e in usual.items()})


@cache
def _index(in_use: str) -> dict[str, list[str]]:
    """Return the ids of the articles by their names in every language. In a conflict, the language in use wins."""
    index: dict[str, list[str]] = {}
    for code in dict.fromkeys((in_use, *LANGUAGES)):
        this_language: dict[str, list[str]] = {}
        for id, entry in _entries(code, DEFAULT_RULES).items():
            spellings = [id, *_names(entry, code)] if code == LANGUAGES[0] else _names(entry, code)
            for name in dict.fromkeys(map(_normalised, spellings)):
                this_language.setdefault(name, []).append(id)
        index = this_language | index
    return index


def _suggestions() -> list[str]:
    """Return the names of topics and cards to suggest for a typo, in the language in use."""
    topics = (*TOPICS.values(), *WORDS.values())
    cards = [*map(names.role_name, ROLES.values()), *map(names.annex_name, ANNEXES.values())]
    return [*(re.sub(f"(?i)^{language_pattern('article')} ", "", topic.title) for topic in topics), *cards]


def _normalised(text: str) -> str:
    """Normalise a name for look-up, dropping case, accents, final punctuation and small words."""
    return " ".join(
        word for word in fold(text).strip("?!. ").split() if word not in known_words("article", "one", "and", "of")
    )
