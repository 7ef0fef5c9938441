"""Looking up a rule, a ruling or a card."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from referee.errors import Misread
from referee.locale import _
from referee.rules.annexes import ANNEXES, BARN
from referee.rules.aptitudes import Type
from referee.rules.cards import ROLES, VALUES, Role
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS
from referee.words import names
from referee.words.effects import annex_text
from referee.words.lines import Grid, Kind, Line
from referee.words.rulebook import TOPICS, Topic, house_rule_text, rulings
from referee.words.text import and_list, capital, could_be, did_you_mean, fold, printable
from referee.words.vocabulary import in_every_language, known, pattern, singular, spellings

Answer = Iterator[Line | Grid]
Entry = Callable[[], Answer]


def look_up(typed: str) -> list[Line | Grid]:
    """Raises Misread if nothing goes by that name."""
    wanted = re.sub(rf"^{pattern('ruling')} ?(?=[0-9]+$)", "r", _key(typed))
    if not wanted:
        return list(_contents())
    index = _index()
    found = index.get(wanted) or index.get(singular(wanted))
    if not found:
        starts = {entry: name for name in reversed(index) if name.startswith(wanted) for entry in index[name]}
        if len(set(starts.values())) > 1 and len(starts) > 1:
            raise Misread(could_be(wanted, sorted(set(starts.values()))[:8]))
        found = list(starts)
    if not found:
        advice = did_you_mean(wanted, _suggestions()) or " " + _("Ask for rules alone to see the topics.")
        raise Misread(_("The rules have nothing on “{topic}”.").format(topic=printable(typed[:40])) + advice)
    return [line for entry in found for line in entry()]


def _suggestions() -> list[str]:
    """Names in the language in use."""
    cards = [*map(names.role_name, ROLES.values()), *map(names.annex_name, ANNEXES.values())]
    return [*(re.sub(f"(?i)^{pattern('article')} ", "", topic.title) for topic in TOPICS.values()), *cards]


def _key(text: str) -> str:
    return " ".join(
        word for word in fold(text).strip("?!. ").split() if word not in known("article", "one", "and", "of")
    )


def _index() -> dict[str, list[Entry]]:
    index: dict[str, list[Entry]] = {}
    for words, entry in _entries():
        for word in dict.fromkeys(map(_key, words)):
            index.setdefault(word, []).append(entry)
    return index


def _entries() -> Iterator[tuple[list[str], Entry]]:
    def words_for(thing: object, words: dict[str, Any]) -> list[str]:
        return [word for word, named in words.items() if named is thing]

    roles, annexes, other_words = names.role_words(), names.annex_words(), partial(spellings, "topics")
    for topic in TOPICS.values():
        yield [topic.id, *words_for(topic, _titles()), *other_words(topic.id)], partial(_topic, topic)
    for role in ROLES.values():
        yield words_for(role, roles) + words_for(role.annex, annexes), partial(_card, role)
    for type in Type:
        if type is not Type.PEASANT:
            yield words_for(type, names.type_words()), partial(_types, type)
    for number in rulings():
        yield [f"r{number}"], partial(_rulings, number)
    yield words_for(BARN, annexes), partial(_paragraph, names.annex_name(BARN), annex_text(BARN))
    yield [*other_words("rulings")], partial(_rulings, *rulings())
    yield [*other_words("house-rules"), *HouseRule], _house_rules
    yield [*other_words("levels"), *names.level_words()], _levels
    yield [*other_words("cards")], partial(_types, *Type)
    yield [*other_words("round")], _round


@in_every_language
def _titles() -> dict[str, Topic]:
    return {topic.title: topic for topic in TOPICS.values()}


def _paragraph(title: str, text: str) -> Answer:
    yield Line(title, Kind.STRONG)
    yield Line(text)


def _contents() -> Answer:
    yield from _paragraph(_("Topics"), ", ".join(topic.title for topic in TOPICS.values()) + ".")
    yield Line(_("Also round, levels, rulings, house rules and cards, and the name of any traveler or annex."))


def _topic(topic: Topic) -> Answer:
    yield from _paragraph(topic.title, topic.text)
    yield from _rulings(*topic.rulings)


def _round() -> Answer:
    for id in ("welcome", "actions", "investigation", "leave", "wages"):
        yield from _paragraph(TOPICS[id].title, TOPICS[id].text)


def _rulings(*numbers: int) -> Answer:
    for number in numbers:
        yield Line(_("Ruling R{n}: {text}").format(n=number, text=rulings()[number]), Kind.ITEM)


def _card(role: Role) -> Answer:
    facts = _("{Type}, rank {rank}, worth {value}F. Aptitude: {aptitude}. Copies: {copies}.").format(
        Type=capital(names.type_name(role.type)),
        rank=role.rank,
        value=role.value,
        aptitude=names.action_name(role.aptitude) if role.aptitude else _("none"),
        copies=role.copies,
    )
    yield from _paragraph(names.role_name(role), facts)
    if role.annex:
        yield from _paragraph(_("Annex: {name}").format(name=names.annex_name(role.annex)), annex_text(role.annex))


def _types(*types: Type) -> Answer:
    for type in types:
        cards = [
            f"{names.role_name(role)} {role.value}F" + (f" ({names.annex_name(role.annex)})" if role.annex else "")
            for role in ROLES.values()
            if role.type is type
        ]
        yield from _paragraph(capital(names.type_plural(type)), and_list(cards) + ".")


def _house_rules() -> Answer:
    for rule in HouseRule:
        yield from _paragraph(f"--house-rule {rule}", house_rule_text(rule))


def _levels() -> Answer:
    header = [_("level"), _("police cards"), *(f"{value}F" for value in VALUES), _("to bury"), _("rounds")]
    rows = [
        [names.level_name(level), *map(str, (level.police, *level.values, level.burials, level.rounds))]
        for level in LEVELS.values()
    ]
    yield Grid(header, rows)
