"""An answer is played only when every word of it is accounted for."""

import re
from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

from referee.errors import BadAnswerError
from referee.locale import using_language
from referee.rules import ANNEXES, ROLES, Bribe, Build, Bury, Kill, Pass, Place, RuleError, Stab
from referee.rules.real_moves import Burial, EnterScoreLine, EnterScoringAnnexes, Fix, NextStepMove, RevealCard
from referee.table.scene import SceneCause
from referee.typed.answers import PlayerRequest, parse_answer
from tests.positions import at
from tests.tables import moves, say, table, table_at, until

# Its annexes let any number be bribed, killed or buried, so that the rules refuse little in the reader's place.
RICH = at(
    "count monk baron monk",
    "mechanic newsboy monk abbot viscount major peasant peasant",
    "workshop store crypt butchers-shop",
    "baron baron count",
    maurice="duke monk count",
    track=34,
)
THINGS = {
    "en": {"monk": "monk", "count": "count", "baron": "baron", "peasant": "peasant", "park": "park", "crypt": "crypt"},
    "fr": {"moine": "monk", "comte": "count", "baron": "baron", "paysan": "peasant", "parc": "park", "crypte": "crypt"},
}
NUMBERS = {
    "en": {"1": 1, "2": 2, "4": 4, "9": 9, "18": 18, "two": 2},
    "fr": {"1": 1, "3": 3, "9": 9, "12": 12, "un": 1},
}
NEGATIONS = {"en": ["no", "not", "don't", "without"], "fr": ["non", "pas", "ne", "sans"]}
ANYWHERE = {
    "en": ["", "yes", "no", "undo", "undo 2", "undo round", "quit", "board"],
    "fr": ["", "oui", "non", "annuler", "annuler 2", "annuler le tour", "j'arrête", "plateau"],
}
ACTIONS = (
    "stab 2|stab room 3|bury|bury 18|bury count|bury other|arrested|broke|pass",
    "poignarder 2|coup de poignard 3|enterrer|enterrer le comte|enterrer un paysan|arrêté|ruiné|passer",
)
CARDS = ("18|p 12|8 f|fix 1 26", "18|policier 12|8 francs|corriger le tour 1 en 26")
MOVES = (
    "kill 1|kill count|kill monk in room 2|kill 1 3|bribe baron|bribe peasants|bribe 1 with newsboy peasant|stab 1|"
    "stab duke|build monk|build monk in 3|bury count|bury count under crypt|bury 2 barons|launder|launder 2|pass|"
    "moves|1",
    "tuer 1|tuer le comte|tuer 1 et 3|corrompre le baron|corrompre 2 paysans|poignarder 2|construire moine|"
    "enterrer le comte sous la crypte|enterrer 18F|tuer 1 avec major et paysan|blanchir 20F|passer|coups",
)


def counting(*answers):
    """Return a game at its scoring, after these answers to it."""
    return say(until(say(until(table(), "actions", 18), *["bury"] * 7, "stab 1"), "track"), *answers)


def followed_game(*cards, brief=False):
    game = table("follow", brief=brief)
    for card in cards:
        game = say(until(game, "card"), card)
    return game


QUESTIONS = {
    "setup": (table, ("", "")),
    "welcome": (lambda: until(table(), "welcome", 7), ACTIONS),
    "actions": (lambda: say(until(table(), "actions", 7), "stab 1"), ACTIONS),
    "brief actions": (lambda: say(until(table("follow", brief=True), "card"), "8", "18", "12", "26"), CARDS),
    "end": (lambda: until(table(), "end", 7), ACTIONS),
    "police": (lambda: say(until(table(), "actions", 7), "stab 1", ""), ACTIONS),
    "brief police": (lambda: say(until(table(brief=True), "actions", 7), "stab 1"), ACTIONS),
    "followed end": (lambda: say(followed_game("8", "18", "12"), ""), CARDS),
    "followed police": (lambda: say(followed_game("8", "18", "12"), "stab 1", ""), CARDS),
    "which victim": (
        lambda: say(followed_game("18 8 26 12 26 12 8 18"), "stab 4", "fix 5 P12"),
        ("3|room 4", "chambre 3"),
    ),
    "which burial": (lambda: say(followed_game("18 8 26"), "bury", "fix 1 stab 1"), ("2|yes in round 2", "au tour 2")),
    "doubted checks": (lambda: counting("3", "90"), ("9|90 checks", "9|90 billets")),
    "card": (lambda: until(followed_game("8", "18", "12"), "card"), CARDS),
    "doubt": (lambda: followed_game(*["26"] * 5), CARDS),
    "doubted mending": (lambda: say(followed_game("8", "12", "P8"), "fix 1 P12"), CARDS),
    "ending": (lambda: say(until(table(), "actions", 7), "arrete"), ACTIONS),
    "track": (counting, ("34|34 f|skip", "34|34 francs|sauter")),
    "checks": (lambda: counting("3"), ("17|17 checks|170 f|yes 17", "17|17 billets|170 f")),
    "annexes": (lambda: counting("3", "9"), ("park|the park and greenhouse|none", "parc|le parc et la serre|aucune")),
    "exit": (lambda: counting("3", "9", "park"), ("3|3 cards", "3|3 cartes")),
    "buried": (lambda: counting("3", "9", ""), ("8|8 corpses|yes 8", "8|8 cadavres")),
    "unburied": (lambda: counting("3", "9", "", ""), ("0|1 corpse", "0|un cadavre")),
    "over": (lambda: counting("3", "9", "", "", ""), ("", "")),
    "room": (lambda: say(table("full"), "4"), ("2|room 2|place 2|all", "2|chambre 2|placer 2|tous")),
    "full actions": (lambda: table_at(RICH, brief=True), MOVES),
    "list": (lambda: say(table_at(RICH), "moves"), ("3|kill 1|pass", "3|tuer 1|passer")),
    "payment": (
        lambda: say(table_at(RICH), "bribe 1"),
        ("2|newsboy peasant|with 2 peasants|bribe 1 with major abbot", "2|major et un paysan|avec 2 paysans"),
    ),
    "warning": (lambda: say(table_at(at("major", corpses="baron", actions=1)), "pass"), ("bury", "enterrer")),
}


def outcome(game, scene, answer):
    """Return the table or the request that an answer gives, or None if it is refused."""
    with suppress(BadAnswerError, RuleError):
        choice = parse_answer(scene, answer)
        return choice if isinstance(choice, PlayerRequest) else game.choose(choice)
    return None


def move_made(before, after):
    made = after.journal.moves[len(before.journal.moves) :]
    return after.journal.begun or next((move for move in made if not isinstance(move, NextStepMove)), None)


def things_in(view, move):
    """Return the cards and annexes that a move is about."""
    things = list(getattr(move, "payment", ()))
    match move:
        case Bribe(rooms, peasants) | Kill(rooms, peasants):
            things += [view.inn.rooms[room - 1].role for room in rooms] + [ROLES["peasant"]] * peasants
        case Stab(room) if hasattr(view, "inn"):
            things.append(view.maurice.rooms[room - 1].role)
        case Build(role):
            things += [role, role, role.annex]  # it may go by both of its names
        case Bury(graves):
            things += [thing for grave in graves for thing in grave]
        case EnterScoringAnnexes(annexes):
            things += annexes
        case RevealCard(card) | Fix(change=RevealCard(card)):
            things += [
                role for role in ROLES.values() if (role.value, role.type == "police") == (card.value, card.is_police)
            ]
        case Burial(peasant=True):
            things += [ROLES["peasant"], *ANNEXES.values()]
        case Burial(stabbed=nth):
            worth = [view.unburied[nth - 1].value] if nth else [8, 12, 18, 26]
            things += [*(role for role in ROLES.values() if role.value in worth), *ANNEXES.values()]
    return things


def numbers_in(view, move):
    """Return a move's rooms, sums, values and quantities."""
    things = things_in(view, move)
    numbers = {*Counter(things).values(), *getattr(move, "rooms", ()), getattr(move, "room", None)}
    match move:
        case Pass(number) | EnterScoreLine("checks", number):
            numbers |= {number, number * 10}
        case EnterScoreLine(number=number) | Place(number):
            numbers.add(number)
        case RevealCard(card) | Fix(change=RevealCard(card)):
            numbers |= {1, card.value, getattr(move, "round", None)}  # "un 18"
        case Burial() | Bury():
            numbers |= {getattr(thing, "value", None) for thing in things}
        case EnterScoringAnnexes():
            numbers.add(1)
    return numbers


def uses_every_word(game, answer, after, language):
    """Return whether the table did something with each number and each name in the answer."""
    words = re.findall(r"\w+", answer)
    numbers = [
        NUMBERS[language].get(word) or int(word) for word in words if word.isdigit() or word in NUMBERS[language]
    ]
    names = Counter(THINGS[language][word] for word in words if word in THINGS[language])
    if isinstance(after, PlayerRequest):
        return not numbers and not names
    if after.cause is SceneCause.UNDONE:
        plain = [f"undo {n}{unit}" for n in numbers for unit in ("", " round")] + [f"undo to {n}" for n in numbers]
        return not names and len(numbers) == 1 and parse_answer(game.scene, answer) in plain
    picks = len(numbers) == 1 and not names and len(words) <= 2 and words[-1] in NUMBERS[language]
    if picks and (game.scene.question.kind in ("list", "payment") or after.scene.question.kind == "list"):
        return words[:-1] in ([], ["yes"], ["oui"])
    view, move = game.journal.view, move_made(game, after)
    if game.journal.waiting == "which":
        return not names and numbers == [move.answers[-1]]
    if len(cards := after.journal.view.revealed[len(view.revealed) :]) > 1:
        return not names and [number for number in numbers if number != 1] == [card.value for card in cards]
    used = Counter(thing.id for thing in things_in(view, move))
    return names <= used and set(numbers) <= numbers_in(view, move)


def with_word_inserted(answer, word, language):
    """Yield the answer with a word inserted at each place, joined in each way."""
    words = answer.split()
    for at_word, joiner in product(range(len(words) + 1), (" ", ", ", " and " if language == "en" else " et ")):
        yield joiner.join(filter(None, [" ".join(words[:at_word]), word, " ".join(words[at_word:])]))


def test_every_kind_of_question_is_tried():
    kinds = {make().scene.question.kind for make, _answers in QUESTIONS.values()}
    rounds = {"setup", "card", "welcome", "actions", "end", "room", "list", "payment", "confirm", "which", "over"}
    assert kinds == rounds | {"track", "checks", "annexes", "exit", "buried", "unburied"}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("question", QUESTIONS)
def test_a_number_a_name_or_a_negation_added_to_an_answer_is_meant_or_refused(question, language):
    make, own = QUESTIONS[question]
    game, misread = make(), []
    with using_language(language):
        scene = game.scene
        answers = dict.fromkeys([*ANYWHERE[language], *own[language == "fr"].split("|")])
        valid = [answer for answer in answers if outcome(game, scene, answer)]
        assert len(valid) > 3
        for answer, word in product(valid, [*NUMBERS[language], *THINGS[language], *NEGATIONS[language]]):
            for longer in dict.fromkeys(with_word_inserted(answer, word, language)):
                after = outcome(game, scene, longer)
                is_negated = word in NEGATIONS[language]
                if (
                    after
                    and longer not in ("no", "non")
                    and (is_negated or not uses_every_word(game, longer, after, language))
                ):
                    misread.append(longer)
    assert not misread, misread


@pytest.mark.parametrize(
    ("question", "answer", "words"),
    [
        ("buried", "no, 9", "two ways"),
        ("buried", "no", "two ways"),
        ("buried", "9 un", "left over"),
        ("checks", "yes", "Answer the question"),
        ("checks", "1²", "“²” is not understood"),
        ("track", "room 3", "not understood"),
        ("exit", "exit 3", "“3” is left over"),
        ("annexes", "no, just the park", "two ways"),
        ("actions", "bury count and monk", "one burial at a time"),
        ("actions", "bury no", "two ways"),
        ("actions", "bury 4", "4 buried in all"),
        ("actions", "stab 2F", "which of Maurice's rooms"),
        ("actions", "no", "Press Enter when"),
        ("actions", "arrête pas", "two ways"),
        ("actions", "redo round 2", "undo to round 2"),
        ("actions", "undo round 9", "has not come"),
        ("card", "undo 12", "take back the card 12"),
        ("card", "o 18", "Type the card"),
        ("setup", "broke", "before its first round"),
        ("payment", "kill 3", "not paid yet: bribe the Count"),
        ("payment", "bribe 3", "not paid yet"),
        ("payment", "no 2", "left over"),
        ("full actions", "kill 1-3", "“1-3” is not understood"),
        ("full actions", "kill 1 baron", "two ways"),
        ("full actions", "kill 2 2", "twice"),
        ("full actions", "stab 1 peasant", "which of Maurice's rooms"),
        ("full actions", "launder all 2", "by tens"),
        ("full actions", "launder 20 checks", "holds 34F"),
        ("full actions", "build viscount room", "left over"),
    ],
)
def test_an_answer_half_understood_is_asked_again(question, answer, words):
    with pytest.raises((BadAnswerError, RuleError), match=words):
        say(QUESTIONS[question][0](), answer)


@pytest.mark.parametrize(
    ("question", "answer", "move"),
    [
        ("checks", "no checks", "checks 0"),
        ("buried", "neuf cadavres", "buried 9"),
        ("buried", "un", "buried 1"),
        ("unburied", "pas de cadavre", "unburied 0"),
        ("annexes", "aucune dépendance", "annexes"),
        ("actions", "bury the body under the barn", "bury stabbed 1"),
        ("actions", "enterrer un autre cadavre", "bury"),
        ("full actions", "kill 2 monks", "kill 2 4 with major peasant"),
        ("full actions", "kill the monks", "kill 2 4 with major peasant"),
        ("full actions", "kill monk and 3", "kill 2 3 with major"),
        ("full actions", "kill 2, the monk", "kill 2 with major"),
        ("full actions", "bury the barons", "bury baron under barn baron under workshop"),
        ("payment", "bribe count with abbot major", "bribe 1 with abbot major"),
    ],
)
def test_an_answer_is_played_as_a_person_means_it(question, answer, move):
    game = QUESTIONS[question][0]()
    assert str(move_made(game, say(game, answer))) == move


@pytest.mark.parametrize("answer", ["undo round 2", "back to round 2", "annuler le tour 2", "retour au tour 2"])
@pytest.mark.parametrize(("mode", "brief", "first"), [("dealt", False, "welcome"), ("dealt", True, "actions")])
def test_undo_goes_back_to_the_round_that_is_named(answer, mode, brief, first):
    start = table(mode, brief=brief)
    late = until(start, "actions", 7)
    assert say(late, answer).journal.game == until(start, first, 2).journal.game
    assert say(late, answer, "redo 99").journal.game == late.journal.game


@pytest.mark.parametrize(
    ("question", "answer", "move"),
    [
        ("actions", "arrete", "lose police"),
        ("actions", "ARRETE !", "lose police"),
        ("actions", "arrest", "lose police"),
        ("end", "bro", "lose wages"),
        ("track", "broke", "lose wages"),
        ("track", "no", "skip"),
        ("annexes", "skip", "skip"),
        ("unburied", "sauter", "skip"),
    ],
)
def test_an_ending_that_could_mean_something_else_asks_first(question, answer, move):
    game = QUESTIONS[question][0]()
    asked = say(game, answer)
    assert (asked.scene.waiting, moves(asked)) == ("confirm", moves(game))
    assert "ends the game" in asked.scene.question.guide[0].text
    assert say(asked, "").journal == say(asked, "no").journal == game.journal
    assert (moves(say(asked, "oui"))[-1], say(asked, "oui").scene.waiting) == (move, None)


@pytest.mark.parametrize(
    ("question", "answer", "told"),
    [
        ("warning", "bury", ["Not played: pass."]),
        ("doubt", "bury", ["Not played: the card of the 26F traveler."]),
        ("ending", "stab 2", ["Not played: the early end of the game."]),
        ("doubt", "18", []),
        ("payment", "2", []),
        ("warning", "yes", []),
    ],
)
def test_a_move_that_another_takes_the_place_of_is_said_not_to_be_played(question, answer, told):
    news = say(QUESTIONS[question][0](), answer).scene.news
    assert [line.text for line in news.lines if "Not played" in line.text] == told


@pytest.mark.parametrize("question", QUESTIONS)
def test_no_refusal_speaks_the_journals_notation(question):
    game = QUESTIONS[question][0]()
    reasons = set()
    for answer in "|".join([*ACTIONS, *CARDS, *MOVES, "all|skip|place 2|34|park"]).split("|"):
        try:
            say(game, answer)
        except (BadAnswerError, RuleError) as refusal:
            reasons.add(getattr(refusal, "reason", "misread"))
    assert "misread" in reasons
    assert not reasons & {"not-now", "notation"}


def test_the_count_outside_a_game_drops_no_word_either(maurice):
    answers = ["194", "no, 30", "30", "17", "no, just the park", "park", "exit 3", "3", "undo 2", "9", "0"]
    result = maurice("score", "--json", input="\n".join(answers))
    assert '"money": 210, "bonuses": {"park": 12}, "wasted": 2}' in result.stdout.replace(', "buried": 9', "")
