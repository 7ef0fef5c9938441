"""What the setup and a round say, checked by doing what it says."""

import random
import re

import pytest

from referee.locale import using_language
from referee.rules import LEVELS, HouseRule, Level, RuleError, deal
from referee.typed.prompts import prompt
from tests.table.model_table import Cards
from tests.tables import lines, news, say, table, until
from tests.web.visitor import Visitor

ORDER = [str(card.guest) for card in deal(LEVELS["normal"], "42").order]


class LiteralPlayer:
    """A player who knows no rule of the variant, and moves Maurice's cards only as the sentences say."""

    def __init__(self):
        self.rooms, self.cellar, self.tunnel, self.station = [None] * 4, None, [], []

    def take(self, room):
        card, self.rooms[int(room) - 1] = self.rooms[int(room) - 1], None
        assert card is not None
        return card

    def shift(self, rooms):
        for room in sorted(map(int, rooms), reverse=True):
            assert self.rooms[room] is None
            self.rooms[room] = self.take(room)

    def read(self, text, new_card):
        if found := re.search(r"kidnaps .* in room (\d): it goes face down into his cellar", text):
            self.cellar = self.take(found[1])
        elif "His other three cards move one room to the right" in text:
            self.shift("123")
        elif found := re.search(r"Kidnapping: .* from room (\d) to the cellar", text):
            self.cellar = self.take(found[1])
            self.shift("123")  # as they were told the first time
        elif found := re.search(r"cards? in rooms? (.*) moves? (one room to the )?right", text):
            self.shift(re.findall(r"\d", found[1]))
        elif re.search("takes Maurice's room 1|starts with .* in room 1", text):
            assert self.rooms[0] is None
            self.rooms[0] = new_card
        elif re.search("goes (from the cellar )?to the tunnel", text):
            self.tunnel, self.cellar = [*self.tunnel, self.cellar], None
        elif found := re.search(r"officer in room (\d).* go to the (police )?station", text):
            self.station, self.cellar = [*self.station, self.take(found[1]), self.cellar], None
        elif found := re.search(r"You stab .* room (\d)", text):
            self.take(found[1])


@pytest.mark.parametrize("seed", range(30))
def test_a_reader_who_only_does_what_is_said_puts_every_card_in_its_place(seed):
    chance, level = random.Random(seed), list(LEVELS.values())[seed % 3]
    real, reader = Cards([str(card.guest) for card in deal(level, str(seed)).order]), LiteralPlayer()
    game = until(table("follow", level=level, brief=seed % 2), "card")

    def answer(line, new_card=None):
        nonlocal game
        game = say(game, line)
        for news_line in game.scene.news.lines:
            reader.read(news_line.text, new_card)

    answer(real.faces[0], 0)
    for round, face in enumerate(real.faces[1:], 1):
        real.welcome(round)
        answer(face, round)
        assert vars(reader) == {place: getattr(real, place) for place in vars(reader)}
        if chance.random() < 0.25:
            room = chance.choice([at for at, card in enumerate(real.rooms) if card is not None])
            real.stab(real.rooms[room])
            answer(f"stab {room + 1}")
            answer("bury")
        real.investigate()
        if chance.random() < 0.5 or round == level.rounds:
            answer("")
    assert (reader.tunnel, reader.station) == (real.tunnel, real.station)


FIRST_TIMES = {
    "kidnapping": ("rooms are full", "Kidnapping:"),
    "sale": ("has no officer in his rooms", "Sale:"),
    "arrest": ("who frees", "Arrest:"),
    "gap": ("the gap is filled", "No kidnapping:"),
    "stab": ("A stab costs", "You stab"),
}


@pytest.mark.parametrize("options", [["--seed", "42"], ["--seed", "42", "--brief"], ["--seed", "42", "--stacked"]])
def test_each_kind_of_event_is_told_in_full_once_whatever_its_round(maurice, options):
    presses = 1 if "--brief" in options else 3
    late = [""] * (presses * 15 + min(presses, 2))
    answers = lines(*late, "stab 1", "bury", *[""] * presses, "stab 1", "bury", *[""] * presses * 4)
    text = " ".join(maurice("play", *options, input=answers).stdout.split())
    for event, (in_full, in_short) in FIRST_TIMES.items():
        assert text.count(in_full) == 1, event
        assert in_short in text.partition(in_full)[2], event


@pytest.mark.parametrize("language", ["en", "fr"])
def test_after_the_first_time_an_event_is_one_line_of_a_terminal(language):
    game, short = until(table(brief=True), "actions"), set()
    with using_language(language):
        while game.journal.waiting == "actions":
            game = say(game, *["stab 4", "bury"] * (game.view.round in (5, 9)), "")
            short |= {
                line for line in game.scene.news.lines if line.topic in ("kidnapping", "smuggled", "arrested", "gap")
            }
    assert {line.topic for line in short} >= {"kidnapping", "smuggled", "gap"}
    assert max(len(line.text) for line in short) <= 80 - len("Maurice  ")


def test_the_page_tells_the_first_kidnapping_and_leaves_the_next_to_its_picture():
    visitor = Visitor().start("seed=42").until("welcome", 4)
    assert "it goes face down into his cellar" in visitor.page.text
    assert "Kidnapping" not in visitor.until("welcome", 6).page.text
    assert "Kidnapping: the 26F traveler" in visitor.screen.said


@pytest.mark.parametrize("stab", [[], ["stab 3"]])
def test_a_player_who_deals_is_told_where_the_captive_goes_before_they_reveal_the_next_card(stab):
    visitor = Visitor().start("mode=follow").tap("cards 18 8 P12 26 12", *stab)
    foretold = "goes to the tunnel" if stab else "and the officer in room 3 go to the station"
    assert f"After your actions, his captive {foretold}." in visitor.page.text
    assert visitor.tap("investigate").page.values("data-maurice") == ["18" if stab else "0"]


def test_the_first_card_belongs_to_the_setup():
    game = until(table(), "welcome")
    assert news(game).startswith("Maurice starts with a traveler worth 18F in room 1. Round 1")
    assert news(game).count("takes Maurice's room 1") == 1


@pytest.mark.parametrize("stop", ["actions", "end"])
def test_the_next_card_ends_a_round_from_any_of_its_prompts(stop):
    game = until(say(table("follow"), " ".join(ORDER[:6])), stop)
    assert say(game, ORDER[6]).journal.moves == say(until(game, "card"), ORDER[6]).journal.moves


def test_a_quiet_followed_game_is_one_entry_a_round_on_both_screens(maurice):
    text = maurice("play", "--follow", input=lines("", "", "", *ORDER, "", "")).stdout
    assert "Maurice has 194F" in text
    visitor = Visitor().start("mode=follow").until("card")
    for card in ORDER:
        assert f"card {card}" in visitor.page.values("data-choice")
        visitor.tap(f"card {card}")
    assert visitor.state == (20, "actions")


def test_no_card_jumps_over_the_question_about_the_police():
    game = say(table("follow"), " ".join(ORDER[:6]), "stab 1")
    with pytest.raises(RuleError, match="a question about the police comes before that card"):
        say(game, ORDER[6])
    assert say(game, "bury", ORDER[6]).view.round == say(game, "", ORDER[6]).view.round == 6


@pytest.mark.parametrize("brief", ["", "&brief=1"])
def test_on_the_page_that_question_stands_alone(brief):
    visitor = Visitor().start(f"mode=follow{brief}").tap(" ".join(["cards", *ORDER[:6]]), "stab 1")
    if not brief:
        visitor.tap(visitor.default)
    assert "an officer in your rooms?" in visitor.page.text
    assert [choice for choice in visitor.page.values("data-choice") if choice.startswith("card")] == []


def test_at_the_end_of_a_round_maurices_part_is_apart_from_the_players():
    scene = say(until(table(), "actions", 6), "stab 4", "").scene
    sides = [line.side for line in (*scene.news.lines, *scene.question.guide)]
    assert sides == ["maurice", "maurice", "player", "player"]


@pytest.mark.parametrize("options", [["--seed", "42"], ["--follow"]])
def test_the_brief_style_is_offered_once_and_laundering_is_warned_of_in_the_first_rounds(maurice, options):
    answers = ["", "", "", *ORDER] if "--follow" in options else [""] * 62
    rounds = " ".join(maurice("play", *options, input=lines(*answers)).stdout.split()).split(" Round ")
    assert [at for at, text in enumerate(rounds) if "Type brief" in text] == [4]
    assert [at for at, text in enumerate(rounds) if "Laundered money never comes back" in text] == [1, 2, 3]


def test_the_page_offers_the_brief_style_and_keeps_it_for_the_next_game():
    visitor = Visitor().start("seed=42").until("welcome", 3)
    assert "style brief" not in visitor.page.values("data-choice")
    assert "style brief" in visitor.until("welcome", 4).page.values("data-choice")
    assert visitor.tap("style brief").tap(visitor.default).state == (5, "actions")
    assert "brief" not in visitor.at("seed=7&mode=full").picked
    assert [visitor.at(link).picked.get("brief") for link in ("page=new", "seed=7", "seed=7&brief=0")] == [
        "1",
        "1",
        None,
    ]


def test_a_pipe_keeps_its_three_prompts_after_a_brief_game(maurice):
    maurice("play", "--brief", input="\n")
    assert "Round 2 " not in maurice("play", input="\n" * 4).stdout


@pytest.mark.parametrize(("rules", "left"), [([], "No action is left"), ([HouseRule.FREE_STAB], "1 action left")])
@pytest.mark.parametrize("answers", [("stab 1", "bury"), ("bury", "stab 1")])
def test_a_burial_takes_an_action(rules, left, answers):
    game = say(until(table(house_rules=rules), "actions", 5), *answers)
    assert game.scene.question.reminders[0].startswith(left)


def setup_of(mode, level, house_rules=()):
    game, steps = table(mode, level=level, house_rules=house_rules), []
    while game.journal.waiting == "setup":
        steps += [line.text for line in game.scene.question.guide]
        game = say(game, "")
    return steps


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("mode", ["dealt", "follow", "stacked"])
def test_a_step_of_the_setup_is_short(mode, language):
    with using_language(language):
        assert max(len(step.split(" ")) for step in setup_of(mode, "expert")) <= 26


@pytest.mark.parametrize("mode", ["follow", "stacked"])
def test_a_player_who_moves_maurices_cards_is_told_of_his_three_places(mode):
    assert any(re.search("cellar.*tunnel.*police station", step) for step in setup_of(mode, "easy"))


def test_the_setup_says_only_what_applies():
    assert "larger piles" not in " ".join(setup_of("follow", "normal"))
    assert "3 piles of 6, 5 and 5" in (uneven := " ".join(setup_of("follow", Level("custom", 3, (5, 4, 4, 4), 7))))
    assert "larger piles" in uneven
    assert not re.search(r"station|pile|\b0 ", " ".join(setup_of("follow", Level("custom", 0, (2, 2, 2, 2), 0))[2:]))
    assert "last time" not in " ".join(setup_of("dealt", "normal"))


@pytest.mark.parametrize("style", ["--brief", "--no-brief"])
def test_only_the_reshuffle_that_is_certain_is_spoken_of(maurice, style):
    rounds = maurice("play", style, input="\n" * 62).stdout.split("\nRound ")
    assert [at for at, text in enumerate(rounds) if at and "shuffle" in text] == [13]


@pytest.mark.parametrize("rule", HouseRule)
@pytest.mark.parametrize("brief", [False, True])
def test_the_setup_states_each_house_rule(rule, brief):
    game = table(house_rules=[rule], brief=brief)
    last_page = game if brief else say(game, "")
    assert last_page.scene.question.guide[-1].text == rule.source_text


ONLY_TRAVELERS = [HouseRule.TRAVELERS_ONLY]


def test_when_peasants_do_not_count_the_setup_and_the_scoring_say_travelers(maurice):
    assert "Bury at least 7 travelers" in " ".join(setup_of("dealt", "normal", ONLY_TRAVELERS))
    game = say(until(table(house_rules=ONLY_TRAVELERS), "actions", 20), *["bury"] * 6, "bury peasant")
    game = say(until(game, "track"), "40", "20 checks", "")
    assert prompt(game.scene) == "Travelers buried, not peasants [6]"
    assert say(game, "", "").view.result == say(game, "6 travelers", "").view.result == ("loss", "burials")
    asked = maurice("score", "--house-rule", "travelers-only", input=lines("194", "40", "20", "", "6", "")).stdout
    assert "Travelers buried, not peasants" in asked


def test_when_peasants_do_not_count_the_page_asks_who_is_buried_and_a_fix_can_add_one():
    visitor = Visitor().start("seed=42&house-rule=travelers-only").until("welcome", 3)
    assert "bury" not in visitor.page.values("data-choice")
    assert visitor.look("bury").values("data-choice") == ["bury", "bury peasant"]
    assert "fix 2 bury peasant" in visitor.tap("fix round 2 ...").page.values("data-choice")
    assert "0/7" in visitor.tap("fix 2 bury peasant").page.text


def test_one_tap_too_many_after_the_last_round_asks_before_it_ends_the_game():
    visitor = Visitor().start("seed=42&brief=1").until("track")
    assert "Skip" not in visitor.page.text
    assert visitor.press("compose").state == (20, "confirm")
    assert visitor.press("choice", visitor.default).state == (20, "track")
