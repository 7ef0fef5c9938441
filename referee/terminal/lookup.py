"""`rules TOPIC`: answers from the rules, the rulings and the cards."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from referee.locale import LANGUAGES, _, speaking
from referee.rules.annexes import ANNEXES, BARN
from referee.rules.aptitudes import Type
from referee.rules.cards import ROLES, VALUES, Role
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS
from referee.table.reading import FILLERS, Misread, ambiguous
from referee.terminal.screen import Screen
from referee.words import names
from referee.words.effects import annex_text
from referee.words.rulebook import TOPICS, Topic, house_rule_text, rulings
from referee.words.text import and_list, capital, did_you_mean, fold, printable

Entry = Callable[[Screen], None]


def look_up(screen: Screen, typed: str) -> None:
    """Raises Misread if nothing goes by that name."""
    wanted = re.sub(r"^(?:ruling|arbitrage|r) ?(?=[0-9]+$)", "r", _key(typed))
    if not wanted:
        _contents(screen)
        return
    index = _index()
    found = index.get(wanted) or index.get(wanted.removesuffix("s"))
    if not found:
        starts = {entry: name for name in reversed(index) if name.startswith(wanted) for entry in index[name]}
        if len(set(starts.values())) > 1 and len(starts) > 1:
            raise ambiguous(wanted, sorted(set(starts.values()))[:8])
        found = list(starts)
    if not found:
        advice = did_you_mean(wanted, _spellings()) or " " + _("Ask for rules alone to see the topics.")
        raise Misread(_("The rules have nothing on “{topic}”.").format(topic=printable(typed[:40])) + advice)
    for entry in found:
        entry(screen)


def _spellings() -> list[str]:
    """What may be suggested: names in the language in use."""
    cards = [*map(names.role_name, ROLES.values()), *map(names.annex_name, ANNEXES.values())]
    return [*(re.sub("^(The|Le|La) ", "", topic.title) for topic in TOPICS.values()), *cards]


def _key(text: str) -> str:
    return " ".join(word for word in fold(text).strip("?!. ").split() if word not in FILLERS)


def _index() -> dict[str, list[Entry]]:
    index: dict[str, list[Entry]] = {}
    for words, entry in _entries():
        for word in dict.fromkeys(map(_key, words)):
            index.setdefault(word, []).append(entry)
    return index


def _entries() -> Iterator[tuple[list[str], Entry]]:
    for topic in TOPICS.values():
        yield [topic.id, *_titles(topic), *filter(None, topic.words.split(", "))], partial(_topic, topic)
    for role in ROLES.values():
        words = [word for word, named in names.role_words().items() if named is role]
        words += [word for word, annex in names.annex_words().items() if annex is role.annex]
        yield words, partial(_card, role)
    for type in set(Type) - {Type.PEASANT}:
        yield [word for word, named in names.type_words().items() if named is type], partial(_type, type)
    for number in rulings():
        yield [f"r{number}"], partial(_rulings, [number])
    yield ["barn", "grange"], lambda screen: _paragraph(screen, names.annex_name(BARN), annex_text(BARN))
    yield ["rulings", "arbitrages"], partial(_rulings, list(rulings()))
    yield ["house rules", "regles maison", *HouseRule], _house_rules
    yield ["levels", "difficulty", "niveaux", "niveau", "difficulte", *names.LEVEL_WORDS], _levels
    yield ["cards", "cartes", "travelers", "voyageurs"], _all_types
    yield ["round", "phases", "tour"], _round


def _titles(topic: Topic) -> Iterator[str]:
    for language in LANGUAGES:
        with speaking(language):
            title = topic.title
        yield title


def _paragraph(screen: Screen, title: str, text: str) -> None:
    screen.say(title, "strong")
    screen.say(text)


def _contents(screen: Screen) -> None:
    _paragraph(screen, _("Topics"), ", ".join(topic.title for topic in TOPICS.values()) + ".")
    screen.say(_("Also round, levels, rulings, house rules and cards, and the name of any traveler or annex."))


def _topic(topic: Topic, screen: Screen) -> None:
    _paragraph(screen, topic.title, topic.text)
    _rulings(list(topic.rulings), screen)


def _round(screen: Screen) -> None:
    for id in ("welcome", "actions", "investigation", "leave", "wages"):
        _paragraph(screen, TOPICS[id].title, TOPICS[id].text)


def _rulings(numbers: list[int], screen: Screen) -> None:
    for number in numbers:
        screen.say(_("Ruling R{n}: {text}").format(n=number, text=rulings()[number]), bullet="- ")


def _card(role: Role, screen: Screen) -> None:
    facts = _("{Type}, rank {rank}, worth {value}F. Aptitude: {aptitude}. Copies: {copies}.").format(
        Type=capital(names.type_name(role.type)),
        rank=role.rank,
        value=role.value,
        aptitude=names.action_name(role.aptitude) if role.aptitude else _("none"),
        copies=role.copies,
    )
    _paragraph(screen, names.role_name(role), facts)
    if role.annex:
        _paragraph(screen, _("Annex: {name}").format(name=names.annex_name(role.annex)), annex_text(role.annex))


def _type(type: Type, screen: Screen) -> None:
    cards = [
        f"{names.role_name(role)} {role.value}F" + (f" ({names.annex_name(role.annex)})" if role.annex else "")
        for role in ROLES.values()
        if role.type is type
    ]
    _paragraph(screen, capital(names.type_plural(type)), and_list(cards) + ".")


def _all_types(screen: Screen) -> None:
    for type in Type:
        _type(type, screen)


def _house_rules(screen: Screen) -> None:
    for rule in HouseRule:
        _paragraph(screen, f"--house-rule {rule}", house_rule_text(rule))


def _levels(screen: Screen) -> None:
    header = [_("level"), _("police cards"), *(f"{value}F" for value in VALUES), _("to bury"), _("rounds")]
    rows = [
        [names.level_name(level), *map(str, (level.police, *level.values, level.burials, level.rounds))]
        for level in LEVELS.values()
    ]
    screen.table(header, rows)
