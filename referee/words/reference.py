"""All that can be looked up: topics, rulings, cards and tables, each with the names that it goes by."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from textwrap import shorten
from typing import NamedTuple

from referee.locale import _
from referee.rules.annexes import BARN
from referee.rules.aptitudes import APTITUDES, Action, CardType
from referee.rules.cards import PEASANT, ROLES, VALUES, Role
from referee.rules.constants import PEASANTS_PER_BRIBE
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.levels import LEVELS, Level
from referee.words import names
from referee.words.effects import annex_text, annexes_note, annexes_title, effects_text
from referee.words.glossary import WORDS
from referee.words.in_force import house_rule_name, house_rule_text
from referee.words.ladder import how_to_climb, ladder_title
from referee.words.lines import Block, Grid, Kind, Line
from referee.words.rulebook import TOPICS, Topic, rulings
from referee.words.text import and_list, capital, labelled
from referee.words.vocabulary import own_words


class Article(NamedTuple):
    """It is worded in the language in use. `id` is its key in the table `topics` of a language's file."""

    id: str
    title: str
    body: Callable[[], Iterable[Block]]
    names: tuple[str, ...] = ()  # besides its title
    text: str = ""  # what a question is matched against, besides the names
    rulings: tuple[Line, ...] = ()

    @property
    def title_and_opening(self) -> str:
        """The title with the text's first words, since one such as "Ruling R8" does not tell what it is about."""
        return labelled(self.title, shorten(self.text, 60, placeholder="…")) if self.text else self.title

    def answer(self, in_full: bool = False) -> list[Block]:
        return [Line(self.title, Kind.STRONG), *self.body(), *(self.rulings if in_full else ())]


def entries(rules: Rules) -> Iterator[Article]:
    ruled = rulings(rules)
    yield from (_topic(topic, rules, ruled) for topic in TOPICS.values())
    yield from (_topic(word, rules, ruled) for word in WORDS.values())
    yield Article("ladder", ladder_title(), _ladder, tuple(map(names.rung_name, LADDER_LEVELS)), how_to_climb())
    yield Article("words", _("Words of the game"), partial(_words, rules))
    for number, text in ruled.items():
        yield _paragraph(f"r{number}", _("Ruling R{n}").format(n=number), text)
    yield from map(_card, ROLES.values())
    yield from (_type(type) for type in CardType if type is not CardType.PEASANT)
    yield _paragraph("barn", names.annex_name(BARN), annex_text(BARN))
    for rule in HouseRule:
        title = _("House rule: {name} ({id})").format(name=house_rule_name(rule).lower(), id=rule)
        yield _paragraph(rule.value, title, house_rule_text(rule))._replace(names=(house_rule_name(rule),))
    levels = (*map(names.level_name, LEVELS.values()), *own_words("levels"))
    yield Article("levels", _("Levels"), _levels, levels)
    yield Article("round", _("A round"), partial(_round, rules))
    yield Article("annexes", annexes_title(), _annexes)
    yield Article("cards", _("Cards"), _cards)
    yield Article("house-rules", _("House rules"), _house_rules)
    yield Article("rulings", _("Rulings"), partial(_rulings, ruled, ruled.keys()))


def contents() -> list[Block]:
    others = _(
        "Also round, words, strategy, annexes, levels, ladder, rulings, house rules and cards, and the name of any "
        "traveler or annex. Or ask in your own words, like “empty deck”."
    )
    titles = ", ".join(topic.title for topic in TOPICS.values())
    return [Line(_("Topics"), Kind.STRONG), Line(f"{titles}."), Line(others)]


def _paragraph(id: str, title: str, text: str) -> Article:
    return Article(id, title, lambda: [Line(text)], text=text)


def _topic(topic: Topic, rules: Rules, ruled: dict[int, str]) -> Article:
    cost = [_("It costs as many accomplices as its target's rank.")] if topic.id in list(Action) else []
    text = topic.text(rules)
    lines = [Line(" ".join([text, *cost]))]
    return Article(topic.id, topic.title, lambda: lines, text=text, rulings=tuple(_rulings(ruled, topic.rulings)))


def _round(rules: Rules) -> Iterator[Line]:
    for id in ("welcome", "actions", "investigation", "leave", "wages"):
        yield Line(f"{TOPICS[id].title}. {TOPICS[id].text(rules)}", Kind.STEP)


def _words(rules: Rules) -> Iterator[Line]:
    for word in WORDS.values():
        yield from (Line(word.title, Kind.STRONG), Line(word.text(rules)))


def _ladder() -> Iterator[Block]:
    yield Line(how_to_climb())
    yield _grid_of({f"{rung.number}. {names.rung_title(rung)}": rung.level for rung in LADDER_LEVELS})


def _rulings(ruled: dict[int, str], numbers: Iterable[int]) -> Iterator[Line]:
    for number in numbers:
        yield Line(_("Ruling R{n}: {text}").format(n=number, text=ruled[number]), Kind.ITEM)


def _card(role: Role) -> Article:
    facts = _("{Type}, rank {rank}, worth {value}F. Aptitude: {aptitude}. Copies: {copies}.").format(
        Type=capital(names.type_name(role.type)),
        rank=role.rank,
        value=role.value,
        aptitude=names.action_name(role.aptitude) if role.aptitude else _("none"),
        copies=role.copies,
    )
    lines, text = [Line(facts)], ""
    if role is PEASANT:
        text = _(
            "Peasants pay for your actions. One bribe takes up to {n} of them for nothing, and they go back to the "
            "bistro once spent. You can also kill one and bury it."
        ).format(n=PEASANTS_PER_BRIBE)
        lines.append(Line(text))
    words = [role.id, *(word for word, id in own_words("roles").items() if id == role.id)]
    if annex := role.annex:
        lines += [Line(_("Annex: {name}").format(name=names.annex_name(annex)), Kind.STRONG), Line(annex_text(annex))]
        words += [names.annex_name(annex), *(word for word, id in own_words("annexes").items() if id == annex.id)]
        text = effects_text(annex)
    id = f"{role.id}-card" if role.id in TOPICS else role.id
    return Article(id, names.role_name(role), lambda: lines, tuple(words), text)


def _roles_of(type: CardType) -> str:
    cards = [
        f"{names.role_name(role)} {role.value}F" + (f" ({names.annex_name(role.annex)})" if role.annex else "")
        for role in ROLES.values()
        if role.type is type
    ]
    return and_list(cards) + "."


def _type(type: CardType) -> Article:
    aptitude = _("They have no aptitude.")
    if type in APTITUDES:
        aptitude = _("They come back to your hand when played to {action}.")
        aptitude = aptitude.format(action=names.action_name(APTITUDES[type]))
    lines = [Line(aptitude), Line(_roles_of(type))]
    return Article(type.value, capital(names.type_plural(type)), lambda: lines, (names.type_name(type),), aptitude)


def _cards() -> Iterator[Line]:
    for type in CardType:
        yield from (Line(capital(names.type_plural(type)), Kind.STRONG), Line(_roles_of(type)))


def _annexes() -> Iterator[Block]:
    rows = [
        [f"{names.annex_name(role.annex)} ({names.role_name(role)})", str(role.rank), effects_text(role.annex)]
        for role in ROLES.values()
        if role.annex
    ]
    yield from (Line(annexes_note()), Grid([_("annex (traveler)"), _("rank"), _("effect")], rows, wraps=True))


def _house_rules() -> Iterator[Line]:
    for rule in HouseRule:
        yield from (Line(f"{house_rule_name(rule)} ({rule})", Kind.STRONG), Line(house_rule_text(rule)))


def _levels() -> Iterator[Grid]:
    yield _grid_of({names.level_name(level): level for level in LEVELS.values()})


def _grid_of(levels: dict[str, Level]) -> Grid:
    header = [_("level"), _("officers"), *(f"{value}F" for value in VALUES), _("to bury"), _("rounds")]
    rows = [
        [name, *map(str, (level.police, *level.values, level.burials, level.rounds))] for name, level in levels.items()
    ]
    return Grid(header, rows)
