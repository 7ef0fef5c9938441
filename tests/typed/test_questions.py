"""A question is a question, at every prompt and in both languages."""

import re

import pytest

from referee.errors import BadAnswerError
from referee.locale import using_language
from referee.rules import RuleError
from referee.typed.answers import PlayerRequest, parse_answer
from referee.typed.prompts import error_with_tip, prompt, with_tip
from tests.tables import lines, moves, news, say, table, until
from tests.typed.test_every_word import QUESTIONS, counting, outcome
from tests.web.visitor import Visitor

YES = {"en": ["yes", "y", "yep"], "fr": ["oui", "o", "ouais"]}
NO = {"en": ["no", "n", "nope"], "fr": ["non", "n", "nan"]}
everywhere = pytest.mark.parametrize("question", QUESTIONS)
in_both_languages = pytest.mark.parametrize("language", ["en", "fr"])


@everywhere
@in_both_languages
def test_only_the_prompt_asks_and_what_it_asks_can_be_answered(question, language):
    game = QUESTIONS[question][0]()
    with using_language(language):
        scene = game.scene
        said = [with_tip(line).text for line in (*scene.news.lines, *scene.question.guide, *scene.reminders)]
        for slip in ("stba 2", "anuler", "2(", "kill cuont", "99", "bury 5"):
            try:
                say(game, slip)
            except (BadAnswerError, RuleError) as error:
                said.append(error_with_tip(error))
        assert [text for text in said if "?" in text] == []
        if "?" in prompt(scene) and question not in ("which victim", "room"):
            yes, no = ({moves(say(game, word)) for word in words[language]} for words in (YES, NO))
            assert len(yes) == 1
            assert len(no) == 1
            assert yes != no


@everywhere
@in_both_languages
def test_no_sign_is_dropped_from_a_number_and_a_question_plays_nothing(question, language):
    make, own = QUESTIONS[question]
    game, played = make(), []
    with using_language(language):
        scene = game.scene
        answers = [answer for answer in ["undo 2", *own[language == "fr"].split("|")] if outcome(game, scene, answer)]
        for answer in answers:
            assert not answer or parse_answer(scene, f"{answer} ?") == PlayerRequest("rules", f"{answer} ?")
            for number in re.finditer("[0-9]+", answer):
                for at in number.span():
                    slips = (answer[:at] + sign + answer[at:] for sign in "&é\"'(-è_çà²")
                    played += [slip for slip in slips if outcome(game, scene, slip)]
    assert answers
    assert played == []


@pytest.mark.parametrize(
    ("question", "answer", "words"),
    [
        ("track", "2(", "you meant 25"),
        ("track", "3-", "you meant 36"),
        ("track", "(5", "you meant 55"),
        ("track", "é(", "you meant 25"),
        ("track", "é§", "you meant 26"),
        ("actions", "j'ai oublié un enterrement", "fix to change"),
        ("annexes", "yes", "Name any"),
        ("track", "2!", "not understood"),
        ("track", "3)", "not understood"),
        ("actions", 'annuler "', "you meant 3"),
        ("card", "P1é", "you meant 12"),
        ("buried", "+2", "so many more"),
        ("buried", "2+", "so many more"),
        ("actions", "bury +1", "so many more"),
        ("actions", "buried 4", "“buried 4 in all”.*“bury 4F”"),
        ("actions", "j'en ai enterré 3", "3 in all"),
        ("actions", "tuer 2", "no need to tell.*If you meant a stab"),
        ("actions", "build monk", "no need to tell"),
        ("unburied", "9 enterrés", "left over"),
    ],
)
def test_an_answer_that_could_mean_two_things_is_asked_again(question, answer, words):
    with pytest.raises(BadAnswerError, match=words):
        say(QUESTIONS[question][0](), answer)


@pytest.mark.parametrize(
    ("question", "answer", "move"),
    [
        ("checks", "12 chèques", "checks 12"),
        ("checks", "12 cheques", "checks 12"),
        ("checks", "rien", "checks 0"),
        ("checks", "douze", "checks 12"),
        ("checks", "twelve", "checks 12"),
        ("checks", "dix-sept billets", "checks 17"),
        ("checks", "cent septante francs", "checks 17"),
        ("checks", "90 checks", "checks 90"),
        ("track", "rien", "track 0"),
        ("track", "piste 34", "track 34"),
        ("track", "i have 34", "track 34"),
        ("track", "j'ai trente et un francs sur la piste", "track 31"),
        ("track", '"25"', "track 25"),
        ("track", "(25).", "track 25"),
        ("buried", "9 enterrés", "buried 9"),
        ("buried", "buried 9", "buried 9"),
        ("annexes", "just the park", "annexes park"),
        ("annexes", "le parc seulement", "annexes park"),
        ("annexes", "rien", "annexes"),
        ("actions", "fin du tour", "investigate"),
        ("actions", "rien", "investigate"),
        ("end", "end of the round", "close"),
        ("welcome", "stab #2", "stab 2"),
        ("welcome", "poignarder n°2", "stab 2"),
        ("welcome", "p3", "stab 3"),
        ("welcome", "s3", "stab 3"),
        ("welcome", "e", "bury"),
        ("brief actions", "poignarder le 18", "stab 3"),
        ("brief actions", "stab the Count", "stab 3"),
        ("brief actions", "corriger mise en place 12", "fix 0 12"),
        ("police", "pas de policier", "close"),
        ("police", "je suis arrêté", "lose police"),
        ("brief actions", "p3", "stab 3"),
        ("brief actions", "p8", "card P8"),
        ("followed end", "12", "card 12"),
        ("card", "douze", "card 12"),
        ("card", "huit", "card 8"),
        ("doubt", "ouais", "card 26"),
    ],
)
def test_an_answer_as_people_type_it_is_played(question, answer, move):
    with using_language("fr"):
        assert moves(say(QUESTIONS[question][0](), answer))[-1] == move


def test_one_letter_buries_and_the_last_round_can_be_undone_by_that_name():
    game = until(table(), "actions", 7)
    assert moves(say(game, "b"))[-1] == "bury"
    for answer in ("annuler le dernier tour", "undo the last round"):
        assert say(game, answer) == say(game, "undo round")


def test_a_total_of_burials_says_what_was_done():
    game = say(until(table(), "actions", 7), "bury", "stab 1", "buried 4 in all")
    assert news(game) == "You bury the 12F traveler and 2 corpses. Buried: 4 of 7."
    with pytest.raises(RuleError, match="4 burials are recorded"):
        say(game, "buried 3 in all")


@in_both_languages
@pytest.mark.parametrize("question", ["police", "brief police", "followed police"])
def test_with_a_corpse_waiting_yes_loses_to_the_police_and_anything_that_goes_on_does_not(question, language):
    game = QUESTIONS[question][0]()
    with using_language(language):
        assert re.search(r"an officer|policier", game.scene.question.text)
        assert say(game, YES[language][0]).journal.view.result == ("loss", "police")
        for answer in (NO[language][0], "", "ok", "next", "fini", "rien"):
            view = say(game, answer).journal.view
            assert (view.result, view.round) == (None, game.journal.view.round + 1)
        assert "?" not in prompt(say(game, "bury").scene)


@pytest.mark.parametrize("brief", ["", "&brief=1"])
def test_the_page_asks_about_the_police_with_a_button_for_each_answer(brief):
    visitor = Visitor().start(f"seed=42{brief}").until("actions" if brief else "welcome").tap("stab 1")
    if not brief:
        visitor.tap(visitor.default)
    assert "an officer in your rooms?" in visitor.page.text
    assert "No officer, play on" in visitor.page.text
    assert "lose police" in visitor.page.values("data-choice")
    assert visitor.tap(visitor.default).state[0] == 2


@pytest.mark.parametrize(("typed", "answer", "checks"), [("90", "", 9), ("30", "30 checks", 30), ("170", "", 17)])
def test_a_number_of_checks_that_looks_like_their_worth_is_queried(typed, answer, checks):
    asked = counting("3", typed)
    assert asked.scene.question.text == f"Do you mean {int(typed) // 10} checks, worth {typed}F?"
    assert (moves(say(asked, answer))[-1], say(asked, "no").scene.waiting) == (f"checks {checks}", "checks")
    assert moves(counting("3", "20"))[-1] == "checks 20"


def test_the_page_proposes_the_checks_and_keeps_what_was_ticked_through_an_undo():
    visitor = Visitor().start("seed=42&brief=1").until("track")
    visitor.compose(number="5")
    visitor.compose(number="170")
    assert "Do you mean 17 checks" in visitor.page.text
    visitor.tap(visitor.default).compose(part=["park", "greenhouse"])
    ticked = [tag["value"] for tag in visitor.tap("undo").page.tags if "checked" in tag]
    assert ticked == ["park", "greenhouse"]
    assert "17" in visitor.tap("undo").page.values("value")


def test_the_count_outside_a_game_queries_them_too(maurice):
    result = maurice("score", "--json", input=lines("194", "trente", "90", "9", "", "7", ""))
    assert '"money": 120' in result.stdout
    assert "Type 9 for checks worth 90F" in result.stderr


def test_a_person_who_presses_enter_once_too_often_is_asked_and_a_script_is_not():
    scene = counting().scene
    assert (parse_answer(scene, "", True), parse_answer(scene, ""), parse_answer(scene, "skip", True)) == (
        "skip ?",
        "skip",
        "skip",
    )


@pytest.mark.parametrize("answer", ["save later", "sauver ici", "save my game now"])
def test_a_bare_word_is_no_file_name_until_it_is_given_as_one(maurice, tmp_path, answer):
    assert "save as" in maurice("play", input=lines(answer)).stdout
    assert list(tmp_path.iterdir()) == []
    maurice("resume", input=lines("save as later"))
    assert [file.name for file in tmp_path.iterdir()] == ["later"]


def test_a_question_gets_the_rule_in_force(maurice):
    text = maurice("play", "--house-rule", "free-stab", input=lines("", "", "je peux poignarder un policier ?")).stdout
    assert "Once a round, a stab uses no action. No annex changes it." in " ".join(text.split())


def test_a_custom_levels_empty_field_is_named_as_the_form_names_it():
    form = "start=1&form=1&difficulty=custom&values=4&values=&values=6&values=4&police=2&burials=7"
    assert "“Worth 12F”, which is empty" in Visitor().ask(form, changes_state=True).notice
    assert "“To bury”" in Visitor().ask(form.replace("=&", "=5&")[:-1], changes_state=True).notice
