"""Each claim of a hint, a review or a result, checked by playing it on the engine."""

import random
import re
from collections import Counter
from functools import reduce

import pytest

from referee.lab import QuickBot, StrongBot
from referee.lab.bots.deck_forecast import ExpectedDeckContents
from referee.lab.bots.search import best_plan, plan_from
from referee.rules import ANNEXES, CARDS, LEVELS, Game, IllegalMove, trace
from referee.rules.dangers import dangers
from referee.rules.events import Gained
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.moves import Bribe, Build, Bury, Pass, Stab
from referee.rules.proposals import proposed_moves
from referee.rules.setup import Mode, Setup
from referee.table.advice import forecast_of, hint, why_better
from referee.table.journal import Journal
from referee.table.missed_stabs import further_stabs, replay_with, stabs_in, stabs_to_name
from referee.table.result import describe_result
from referee.table.review import review, review_lines
from referee.table.table import Table
from referee.words import hints
from referee.words.lines import Line
from referee.words.names import the_annex
from tests.positions import at

HOUSE_RULES = [
    (),
    ("free-stab",),
    ("unlimited-wealth",),
    ("automatic-checks",),
    ("stab-keeps-police",),
    ("travelers-only",),
]


def played(number):
    """Play the sample game that has this number, and return its journal.

    From 60 on, the strong bot plays, and from 76 on it makes no late stab. Before 60, the quick bot plays, but may
    gather for a stab or make a random move.
    """
    strong = StrongBot()
    rng, level = random.Random(number), LADDER_LEVELS[number % 10].level
    rules = Game.new(seed="x", house_rules=HOUSE_RULES[number % len(HOUSE_RULES)]).view.house_rules
    journal = Journal.new(Setup(Mode.FULL, level, f"true-{number}", rules))
    while not (view := journal.view).finished:
        if number >= 60:
            strong.stabs = number < 76 or view.round < 15
            journal = journal.play(strong.decide(view))
            continue
        moves = [move for move in proposed_moves(view) if not view.after(move)[0].result]
        arming = [move for move in moves if len(view.after(move)[0].lacking_for_a_stab) < len(view.lacking_for_a_stab)]
        wishes = [move for move in moves if isinstance(move, Stab)] or arming or moves * (rng.random() < 0.1)
        is_free = not (view.arrival or view.inn.corpses) and view.inn.track > 6 and rng.random() < 0.6
        journal = journal.play(rng.choice(wishes) if wishes and is_free else QuickBot().decide(view))
    return journal


@pytest.fixture(scope="module")
def journals():
    return [played(number) for number in range(84)]


def after(view, *moves):
    """Return a view after some moves, with the round held open so that the hand and the rooms can be looked at."""
    return reduce(lambda view, move: view.after(move)[0], moves, view._replace(actions=9))


def gained(view, move):
    return [event for event in view._replace(actions=9).after(move)[1] if isinstance(event, Gained)]


def francs(view, move):
    return after(view, move).inn.money - view.inn.money


def is_caught(view):
    closed = view._replace(actions=1, free_stab=False).after(Pass())[0]
    return closed.result == ("loss", "police")


def may_stab(view):
    return any(isinstance(move, Stab) for move in view._replace(actions=1).legal_moves)


def new_cards(view, move):
    return set(after(view, move).inn.hand) - set(view.inn.hand)


def graves(view):
    return sum(view.inn.free_graves.values())


def is_legal(view, move):
    try:
        after(view, move)
    except IllegalMove:
        return False
    return True


def corpses_worth(view, move):
    return sum(card.value for card in set(after(view, move).inn.corpses) - set(view.inn.corpses))


def stab_cost(view, move):
    return round(forecast_of(view).odds.mean - forecast_of(after(view, move)).odds.mean)


def comes_back(view, plan, action):
    (card,) = new_cards(view, plan[0])
    return card.role.aptitude == action and card.role in [held.role for held in after(view, *plan).inn.hand]


def annexes_in_hand(view):
    return [the_annex(card.role.annex) for card in view.inn.hand if card.role.annex]


# Each claim, and how to check it from the view, the plan and the claim's own figures.
CLAIMS = {
    "The police must not find an unburied corpse at the end of the round": lambda view, plan: (
        is_caught(view) and not is_caught(after(view, plan[0])) and not is_caught(after(view, *plan))
    ),
    "It gives you all four aptitudes, for a stab": lambda view, plan: (
        not may_stab(view) and (isinstance(plan[-1], Stab) or (view.rounds_left and may_stab(after(view, *plan))))
    ),
    r"It gives you (\d) of the four aptitudes that a stab needs": lambda view, plan, n: (
        4 - len(after(view, *plan).lacking_for_a_stab) == int(n) > 4 - len(view.lacking_for_a_stab)
    ),
    "You can then build (.*)": lambda view, plan, annex: the_annex(after(view, *plan[:2]).inn.annexes[-1]) == annex,
    "You can build (.*) later": lambda view, plan, annex: (
        view.rounds_left and annex in annexes_in_hand(after(view, *plan))
    ),
    "It helps to pay for your next action": lambda view, plan: (
        {card.role for card in new_cards(view, plan[0])} & set(plan[1].payment)
    ),
    "Peasants cost nothing to bribe, and can pay for a later action": lambda view, plan: (
        set(view.inn.hand) < set(after(view, plan[0]).inn.hand) and view.inn.bistro != after(view, plan[0]).inn.bistro
    ),
    r"One action brings you (\d) accomplices": lambda view, plan, n: len(new_cards(view, plan[0])) == int(n),
    "It gives you one more accomplice": lambda view, plan: len(new_cards(view, plan[0])) == 1,
    r"This accomplice comes back to your hand each time you (\w+)": comes_back,
    "It gives you the grave that your next action needs": lambda view, plan: (
        isinstance(plan[1], Bury) and not is_legal(view, plan[1]) and is_legal(after(view, plan[0]), plan[1])
    ),
    r"It brings (\d+)F": lambda view, plan, n: francs(view, plan[0]) == int(n),
    r"It adds (\d) graves?": lambda view, plan, n: graves(after(view, plan[0])) - graves(view) == int(n),
    r"It brings (\d+)F, with (\d+) burials? to go": lambda view, plan, n, due: (
        (francs(view, plan[0]), view.level.burials - after(view, plan[0]).buried) == (int(n), int(due))
    ),
    r"You can then bury at once, for (\d+)F": lambda view, plan, n: francs(after(view, plan[0]), plan[1]) == int(n),
    r"That is worth (\d+)F once buried": lambda view, plan, n: corpses_worth(view, plan[0]) == int(n),
    r"It costs Maurice about (\d+)F, and the corpse is worth (\d+)F to you": lambda view, plan, cost, n: (
        (stab_cost(view, plan[0]), corpses_worth(view, plan[0])) == (int(cost), int(n))
    ),
    "Your next burial would pass the 40F stop": lambda view, plan: (
        francs(view, plan[1]) < francs(after(view, plan[0]), plan[1])
    ),
    "Each check also earns a bonus at the end": lambda view, plan: ANNEXES["greenhouse"] in view.inn.annexes,
    "It makes room on the track for the gains to come": lambda view, plan: (
        after(view, plan[0]).inn.track < view.inn.track
        and not {"unlimited-wealth", "automatic-checks"} & view.house_rules
    ),
    "Checks count in your total, as francs do": lambda view, plan: francs(view, plan[0]) == 0,
    "The bot sees no action that is worth its price": lambda _view, plan: plan[0] == Pass(),
    r"Room Service earns (\d+)F there at once": lambda view, plan, n: francs(view, plan[0]) == int(n),
    "Your key earns 1F if this traveler stays the night": lambda view, plan: (
        after(view, *plan).inn.rent == view.inn.rent + 1
    ),
    "It keeps Room Service for a traveler of higher rank": lambda view, plan: any(
        service and not guest for service, guest in zip(view.inn.services, after(view, *plan).inn.rooms, strict=True)
    ),
    "It keeps your key's room for another traveler": lambda view, plan: any(
        key and not guest for key, guest in zip(view.inn.keys, after(view, *plan).inn.rooms, strict=True)
    ),
    "No room earns more than another for this traveler": lambda view, _plan: (
        len({(francs(view, move), after(view, move).inn.rent) for move in view.legal_moves}) == 1
    ),
}


def check_claims(reason, view, plan):
    """Check each sentence of a hint's reason on the engine, and return the claims that it makes.

    An annex's own text is held to the engine by the tests of the annexes.
    """
    made = []
    for sentence in re.split(r"(?<=\.) ", reason):
        claim, found = next(((c, found) for c in CLAIMS if (found := re.fullmatch(rf"{c}\.", sentence))), (None, None))
        assert claim or isinstance(plan[0], Build), sentence
        assert not claim or CLAIMS[claim](view, plan, *found.groups()), (sentence, list(map(str, plan)), view.inn)
        made += [claim] * bool(claim)
    return made


def any_plan(view, rng):
    plan = []
    while not (view.round_over or view.finished) and len(plan) < 2:
        plan.append(rng.choice(proposed_moves(view)))
        view = view.after(plan[-1])[0]
    return plan


def test_every_reason_for_any_plan_is_true_once_the_plan_is_played(journals):
    made, rng = Counter(), random.Random(1)
    no_grave = at(hand="viscount cultivator", corpses="baron", graves=((CARDS["novice-1"],),))
    for view in (*[no_grave] * 5, *(game.view for journal in journals for game in journal.games[:-1])):
        if view.arrival:
            move, reason = hint(view)
            made.update(check_claims(reason, view, [move]))
        else:
            for plan in (any_plan(view, rng) for _try in range(12 if view.inn.corpses else 2)):
                for reason in hints.hint_reasons(view, plan):
                    made.update(check_claims(reason, view, plan))
    assert [claim for claim in CLAIMS if not made[claim] and "costs Maurice" not in claim] == []


def test_the_bot_s_hints_and_its_better_moves_are_true_and_tell_two_moves_apart(journals):
    made = Counter()
    for journal in journals[:30]:
        for view, move in zip((game.view for game in journal.games), journal.moves, strict=False):
            if view.arrival or not (may_stab(view) or is_caught(view) or view.round % 7 == 0):
                continue
            outlook = ExpectedDeckContents.of(view)
            better, chosen = best_plan(view, outlook), plan_from(view, move, outlook)
            if better.is_lost:
                continue
            made.update(check_claims(hint(view)[1], view, better.moves))
            if move != better.moves[0] and (why := why_better(view, better, chosen)):
                made.update(check_claims(why, view, better.moves))
                assert why not in hints.hint_reasons(view, chosen.moves)
                assert "police" not in why or chosen.is_lost
    assert all(any(words in claim for claim in made) for words in ("costs Maurice", "police"))


def test_the_best_last_move_is_not_warned_against_for_a_bonus_that_it_could_not_save():
    view = at(
        annexes="park", exit="cultivator " * 4 + "mechanic " * 4 + "distiller " * 3, round=20, actions=1, track=19
    )
    assert view.after(Pass(1))[0].money_if_scored.wasted
    assert (dangers(view, Pass(1)), dangers(view, Pass()).wasted) == (None, 23)


def test_a_burial_that_escapes_the_police_is_not_told_that_a_bribe_does():
    view = at("peacekeeper", corpses="baron", maurice="duke")
    outlook = ExpectedDeckContents.of(view)
    bribe, bury = (
        plan_from(view, next(move for move in proposed_moves(view) if isinstance(move, kind)), outlook)
        for kind in (Bribe, Bury)
    )
    assert "police" in next(hints.hint_reasons(view, bribe.moves))
    assert "police" not in why_better(view, bribe, bury)


def replayed_with(journal, round, room):
    """Play the game again with the advice taken, and check all that "you could have" means."""
    game, stabs = Journal.new(journal.setup).game, []
    for move in replay_with(journal, round, room):
        stabs += [(game.view.round, move.room)] if isinstance(move, Stab) else []
        game = game.play(move)
    assert sorted(stabs) == sorted([*stabs_in(journal), (round, room)])
    assert game.view.round > round or game.result
    assert game.result is None or game.result.reason == "money"
    return game


def hand_can_stab(journal, round, room):
    views = (game.view for game in journal.games if game.view.round == round)
    return any(isinstance(move, Stab) and move.room == room for view in views for move in view.legal_moves)


def test_a_possible_stab_can_be_played_and_survived_beside_all_those_that_were_made(journals):
    seen = Counter()
    for journal in journals[:30] + journals[60:]:
        last_stab = max((round for round, _room in stabs_in(journal)), default=0)
        for stab in further_stabs(journal):
            is_possible = bool(replay_with(journal, stab.round, stab.room))
            if is_possible:
                assert hand_can_stab(journal, stab.round, stab.room)
                replayed_with(journal, stab.round, stab.room)
            seen[is_possible, hand_can_stab(journal, stab.round, stab.room), stab.round < last_stab] += 1
    assert min(seen[True, True, False], seen[True, True, True], seen[False, True, False], seen[False, True, True]) > 0


def test_the_review_names_one_stab_a_round_and_taking_its_advice_costs_him_what_it_says(journals):
    named = 0
    for journal in journals[:2] + journals[78:]:
        said = " ".join(line.text for line in review_lines(review(Table(journal))) if isinstance(line, Line))
        claims = re.findall(r"Round (\d+): you could have stabbed .*? in room (\d), and cost him (\d+)F", said)
        advised = re.findall(r"Round (\d+): [^:]*Better: [^.]*stab", said)
        rounds = [round for round, _room, _cost in claims] + advised
        assert len(set(rounds)) == len(rounds)
        for round, room, cost in (map(int, claim) for claim in claims):
            replayed_with(journal, round, room)
            score = trace(journal.view.revealed, [*stabs_in(journal), (round, room)])[-1].score
            assert score == journal.view.maurice.score - cost
            named += 1
    assert named > 3


def by_the_hints(level, seed, passing_at=None):
    journal = Journal.new(Setup(Mode.FULL, LEVELS[level], seed))
    while not (view := journal.view).finished:
        journal = journal.play(Pass() if (view.round, view.actions) == passing_at else hint(view)[0])
    return journal


def test_a_stab_that_loses_the_game_at_once_is_not_possible():
    journal = by_the_hints("easy", "rutola60", passing_at=(3, 1))
    rooms = [room for room in range(1, 5) if hand_can_stab(journal, 15, room)]
    assert len(rooms) >= 3
    assert not any(replay_with(journal, 15, room) for room in rooms)


def test_a_defeat_is_not_blamed_on_a_stab_that_the_hand_could_not_pay_for():
    journal = by_the_hints("normal", "2027-01-01")
    gap = journal.view.maurice.score - journal.view.money_if_scored.total
    assert any(stab.round == 4 and stab.cost > gap >= 0 for stab in further_stabs(journal))
    assert "round 4" not in describe_result(journal).decided


def test_a_hint_in_a_lost_position_offers_no_stab():
    view = at(hand="cultivator newsboy novice brigadier", maurice="duke", actions=1, round=20)
    view = view._replace(maurice=view.maurice._replace(tunnel=view.maurice.rooms[:1]))
    assert isinstance(best_plan(view, ExpectedDeckContents.of(view)).moves[0], Stab)
    move, reason = hint(view)
    assert reason == hints.no_saving_move_text()
    assert not isinstance(move, Stab)


def test_what_decided_a_game_is_true_of_it(journals):
    seen = set()
    for journal in (*journals, by_the_hints("normal", "check-27"), by_the_hints("normal", "check-56")):
        view, said, stabs = journal.view, describe_result(journal).decided, stabs_in(journal)
        unstabbed, score, money = trace(view.revealed)[-1].score, view.maurice.score, view.money_if_scored.total
        corpses = sum(victim.value for victim in view.maurice.stabbed)
        figures = list(map(int, re.findall(r"(\d+)F", said)))
        kind = re.match(r"Your earnings|Your|You could|His sales|Round|\d+ missing|The unburied|One more", said)[0]
        seen.add("corpses" if "worth" in said else kind)
        if kind == "Your earnings":
            assert figures == [unstabbed]
            assert money - corpses > unstabbed
        elif kind == "Your":
            assert figures == ([unstabbed, corpses] if "worth" in said else [unstabbed])
            assert money - sum(figures[1:]) <= unstabbed
        elif kind == "You could":
            round = int(re.search(r"round (\d+)", said)[1])
            stab = next(stab for stab in stabs_to_name(journal, score - money) if stab.round == round)
            replayed_with(journal, round, stab.room)
            assert trace(view.revealed, [*stabs, (round, stab.room)])[-1].score == score - figures[-1] < money <= score
        elif kind == "His sales":
            assert figures in ([score - money], [unstabbed - score, score - money])
        elif kind == "Round":
            assert said.split()[1] == str(view.round)
            assert ("police" in said) == (view.result.reason == "police")
        elif "missing" in kind:
            assert int(said.split()[0]) == view.level.burials - view.buried
            assert figures == [abs(money - score)]
    assert {"Your earnings", "Your", "corpses", "You could", "His sales"} <= seen
