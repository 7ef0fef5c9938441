import tomllib
from pathlib import Path

import pytest

from referee.errors import BadAnswerError
from referee.locale import LANGUAGES, language_data, using_language
from referee.rules import ANNEXES
from referee.rules.house_rules import DEFAULT_RULES
from referee.table.search import article_by_id, look_up, search
from referee.words.effects import effects_text
from referee.words.glossary import WORDS
from referee.words.lines import Line
from referee.words.names import annex_name
from tests.tables import lines
from tests.web.visitor import Visitor

TUNING, HELD_OUT = (
    tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8"))
    for name in ("questions", "held-out-questions")
)


def first_result_id(question):
    try:
        found = search(question)
    except BadAnswerError:
        return None
    return (found.best or found.others)[0].id


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_question_that_the_search_was_tuned_on_is_answered_first_time(language):
    with using_language(language):
        assert {
            question: first_result_id(question)
            for question, ids in TUNING[language].items()
            if first_result_id(question) not in ids
        } == {}


@pytest.mark.parametrize(("language", "answered"), [("en", 40), ("fr", 40)])
def test_the_questions_set_aside_fare_as_the_findings_say(language, answered):
    """Counted, and never named, so that nobody tunes on them by accident."""
    with using_language(language):
        count = sum(first_result_id(question) in ids for question, ids in HELD_OUT[language].items())
    assert count >= answered


@pytest.mark.parametrize("language", ["en", "fr"])
def test_nonsense_finds_nothing(language):
    with using_language(language):
        assert [
            question for question in [*TUNING["nonsense"][language], "r99", "12345", "%%"] if first_result_id(question)
        ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_s_file_names_only_entries_that_exist(language):
    ids = [*language_data(language).get("topics", ()), *language_data(language).get("questions", ())]
    assert [article_by_id(id).id for id in ids] == ids


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("word", WORDS)
def test_each_word_of_the_game_has_its_own_short_answer(language, word):
    with using_language(language):
        title, answer = search(WORDS[word].title).answer[:2]
        assert (title.text, answer.text) == (WORDS[word].title, WORDS[word].text(DEFAULT_RULES))
        assert len(answer.text) < 280


def test_a_miss_gives_advice_that_the_page_can_follow_too():
    output = Visitor().ask("page=rules&q=xylophone").screen.said
    assert output.endswith("Try other words, like “empty deck”.")


def test_an_answer_is_short_and_in_the_language_in_use():
    assert [line.text[:22] for line in look_up("pioche vide")][:2] == ["Ruling R8", "When you must draw fro"]
    assert all(len(look_up(question)) <= 3 for question in ("two police", "can I stab a cop?", "recruit a guest"))
    assert first_result_id("two polcie in his rooms") == "r3"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how many cards to kill a guest", "as many accomplices as its target's rank"),
        ("how do I earn money", "burying corpses"),
        ("a quoi servent les paysans", "Peasants pay for your actions"),
        ("est-ce que je peux faire deux fois la meme action", "the same one twice"),
    ],
)
def test_a_beginner_s_question_gets_its_answer(question, answer):
    assert answer in " ".join(line.text for line in search(question).answer)


def test_an_unsure_search_offers_three_titles_that_each_lead_to_their_entry():
    found = search("police card money room")
    assert found.best == []
    assert len(found.others) == 3
    assert [search(entry.title).best[0].id for entry in found.others] == [entry.id for entry in found.others]
    shown = Visitor().at("page=rules&q=police card money room").page.text
    typed = " ".join(line.text for line in look_up("police card money room"))
    for entry in found.others:
        assert entry.title_and_opening in shown
        assert entry.title_and_opening in typed


def test_one_table_has_every_annex(maurice):
    output = " ".join(maurice("rules", "annexes").stdout.split())
    page = Visitor().ask("page=rules&q=annexes").screen.html.partition("<details")[0]
    annexes = [annex for annex in ANNEXES.values() if annex.type]
    assert len(annexes) == page.count('<th scope="row">') == 24
    assert all(f"{annex_name(annex)} (" in output and effects_text(annex) in output for annex in annexes)


def test_strategy_is_a_few_lessons_and_the_targets(maurice):
    assert sum(isinstance(line, Line) and line.kind == "step" for line in look_up("strategy")) == 5
    assert "normal 211F 185F 163F 145F" in " ".join(maurice("règles", "stratégie", "--lang", "fr").stdout.split())


def test_a_full_game_shows_what_the_hand_builds_and_names_the_captive(maurice):
    answers = lines("all", "bribe 1 with peasant", "pass", *["all", "pass", "pass"] * 2, "all")
    output = " ".join(maurice("play", "--full", "--seed", 42, input=answers).stdout.split())
    assert "Mechanic (rank 1, build, Workshop)" in output
    assert "The police will free the " in output or "He will sell the " in output
