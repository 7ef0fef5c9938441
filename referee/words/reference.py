"""The articles that the rules search can find: topics, rulings, cards and tables, each with its names."""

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
from referee.words.ladder import ladder_rules_text, ladder_title
from referee.words.lines import Block, Line, LineStyle, TextTable
from referee.words.rulebook import TOPICS, RulebookTopic, rulings
from referee.words.text import and_list, capital, labelled
from referee.words.vocabulary import current_language_words


class Article(NamedTuple):
    """One thing that can be looked up, worded in the language in use.

    `id` is its key in the table `topics` of a language's file.
    """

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
        """Return the title and the body, followed by the related rulings if `in_full`."""
        return [Line(self.title, LineStyle.STRONG), *self.body(), *(self.rulings if in_full else ())]


def all_articles(rules: Rules) -> Iterator[Article]:
    ruling_texts = rulings(rules)
    yield from (_topic_article(topic, rules, ruling_texts) for topic in TOPICS.values())
    yield from (_topic_article(word, rules, ruling_texts) for word in WORDS.values())
    yield Article(
        "ladder",
        ladder_title(),
        _ladder_blocks,
        tuple(map(names.ladder_level_name, LADDER_LEVELS)),
        ladder_rules_text(),
    )
    yield Article("words", _("Words of the game"), partial(_glossary_lines, rules))
    for number, text in ruling_texts.items():
        yield _paragraph_article(f"r{number}", _("Ruling R{n}").format(n=number), text)
    yield from map(_role_article, ROLES.values())
    yield from (_card_type_article(type) for type in CardType if type is not CardType.PEASANT)
    yield _paragraph_article("barn", names.annex_name(BARN), annex_text(BARN))
    for rule in HouseRule:
        title = _("House rule: {name} ({id})").format(name=house_rule_name(rule).lower(), id=rule)
        yield _paragraph_article(rule.value, title, house_rule_text(rule))._replace(names=(house_rule_name(rule),))
    levels = (*map(names.level_name, LEVELS.values()), *current_language_words("levels"))
    yield Article("levels", _("Levels"), _published_levels_table, levels)
    yield Article("round", _("A round"), partial(_round_steps, rules))
    yield Article("annexes", annexes_title(), _annex_table)
    yield Article("cards", _("Cards"), _card_list_lines)
    yield Article("house-rules", _("House rules"), _house_rule_lines)
    yield Article("rulings", _("Rulings"), partial(_ruling_lines, ruling_texts, ruling_texts.keys()))


def table_of_contents() -> list[Block]:
    others = _(
        "Also round, words, strategy, annexes, levels, ladder, rulings, house rules and cards, and the name of any "
        "traveler or annex. Or ask in your own words, like “empty deck”."
    )
    titles = ", ".join(topic.title for topic in TOPICS.values())
    return [Line(_("Topics"), LineStyle.STRONG), Line(f"{titles}."), Line(others)]


def _paragraph_article(id: str, title: str, text: str) -> Article:
    return Article(id, title, lambda: [Line(text)], text=text)


def _topic_article(topic: RulebookTopic, rules: Rules, ruling_texts: dict[int, str]) -> Article:
    cost = [_("It costs as many accomplices as its target's rank.")] if topic.id in list(Action) else []
    text = topic.text(rules)
    lines = [Line(" ".join([text, *cost]))]
    return Article(
        topic.id, topic.title, lambda: lines, text=text, rulings=tuple(_ruling_lines(ruling_texts, topic.rulings))
    )


def _round_steps(rules: Rules) -> Iterator[Line]:
    for id in ("welcome", "actions", "investigation", "leave", "wages"):
        yield Line(f"{TOPICS[id].title}. {TOPICS[id].text(rules)}", LineStyle.STEP)


def _glossary_lines(rules: Rules) -> Iterator[Line]:
    for word in WORDS.values():
        yield from (Line(word.title, LineStyle.STRONG), Line(word.text(rules)))


def _ladder_blocks() -> Iterator[Block]:
    yield Line(ladder_rules_text())
    yield _levels_table({f"{each.number}. {names.ladder_level_title(each)}": each.level for each in LADDER_LEVELS})


def _ruling_lines(ruling_texts: dict[int, str], numbers: Iterable[int]) -> Iterator[Line]:
    for number in numbers:
        yield Line(_("Ruling R{n}: {text}").format(n=number, text=ruling_texts[number]), LineStyle.ITEM)


def _role_article(role: Role) -> Article:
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
    words = [role.id, *(word for word, id in current_language_words("roles").items() if id == role.id)]
    if annex := role.annex:
        lines += [
            Line(_("Annex: {name}").format(name=names.annex_name(annex)), LineStyle.STRONG),
            Line(annex_text(annex)),
        ]
        words += [
            names.annex_name(annex),
            *(word for word, id in current_language_words("annexes").items() if id == annex.id),
        ]
        text = effects_text(annex)
    id = f"{role.id}-card" if role.id in TOPICS else role.id
    return Article(id, names.role_name(role), lambda: lines, tuple(words), text)


def _list_roles_of(type: CardType) -> str:
    cards = [
        f"{names.role_name(role)} {role.value}F" + (f" ({names.annex_name(role.annex)})" if role.annex else "")
        for role in ROLES.values()
        if role.type is type
    ]
    return and_list(cards) + "."


def _card_type_article(type: CardType) -> Article:
    aptitude = _("They have no aptitude.")
    if type in APTITUDES:
        aptitude = _("They come back to your hand when played to {action}.")
        aptitude = aptitude.format(action=names.action_name(APTITUDES[type]))
    lines = [Line(aptitude), Line(_list_roles_of(type))]
    return Article(type.value, capital(names.type_plural(type)), lambda: lines, (names.type_name(type),), aptitude)


def _card_list_lines() -> Iterator[Line]:
    for type in CardType:
        yield from (Line(capital(names.type_plural(type)), LineStyle.STRONG), Line(_list_roles_of(type)))


def _annex_table() -> Iterator[Block]:
    rows = [
        [f"{names.annex_name(role.annex)} ({names.role_name(role)})", str(role.rank), effects_text(role.annex)]
        for role in ROLES.values()
        if role.annex
    ]
    yield from (Line(annexes_note()), TextTable([_("annex (traveler)"), _("rank"), _("effect")], rows, wraps=True))


def _house_rule_lines() -> Iterator[Line]:
    for rule in HouseRule:
        yield from (Line(f"{house_rule_name(rule)} ({rule})", LineStyle.STRONG), Line(house_rule_text(rule)))


def _published_levels_table() -> Iterator[TextTable]:
    yield _levels_table({names.level_name(level): level for level in LEVELS.values()})


def _levels_table(levels: dict[str, Level]) -> TextTable:
    header = [_("level"), _("officers"), *(f"{value}F" for value in VALUES), _("to bury"), _("rounds")]
    rows = [
        [name, *map(str, (level.police, *level.values, level.burials, level.rounds))] for name, level in levels.items()
    ]
    return TextTable(header, rows)
