import json
import re
from contextlib import suppress

import pytest

from referee.lab import QuickBot, StrongBot
from referee.lab.simulation import play_out
from referee.rules import LEVELS, Game, IllegalMove, deal, trace
from referee.table.missed_stabs import further_stabs
from referee.table.review import review, review_lines
from referee.table.table import Table
from referee.words.lines import Chart, Line, TextTable
from tests.tables import lines, say, table, until

ORDER = deal(LEVELS["normal"], "42").order


def finished(*stabs, mode="dealt"):
    game = table(mode)
    for round, room in stabs:
        game = say(until(game, "actions", round), f"stab {room}")
    return until(game, None)


def played_by(bot, seed="42"):
    game = table("full", seed).journal
    while not game.view.finished:
        game = game.play(bot.decide(game.view))
    return Table(game)


def text(game):
    return " ".join(line.text for line in review_lines(review(game)) if isinstance(line, Line))


@pytest.mark.parametrize("stabs", [[], [(6, 2), (6, 3), (15, 1)]])
def test_the_stabs_passed_up_are_all_the_single_further_ones_dearest_first(stabs):
    costs, score = {}, trace(ORDER, stabs)[-1].score
    for stab in ((round, room) for round in range(1, 21) for room in range(1, 5) if (round, 3) not in stabs):
        with suppress(IllegalMove):
            costs[stab] = score - trace(ORDER, [*stabs, stab])[-1].score
    missed = further_stabs(finished(*stabs).journal)
    assert {(missed_stab.round, missed_stab.room): missed_stab.cost for missed_stab in missed} == {
        stab: n for stab, n in costs.items() if n > 0
    }
    assert [missed_stab.cost for missed_stab in missed] == sorted(
        (missed_stab.cost for missed_stab in missed), reverse=True
    )


def test_the_chart_and_the_costs_add_up_to_what_the_stabs_took():
    stabs = [(3, 4), (15, 1)]
    looked_back = review(finished(*stabs))
    bars = next(line for line in review_lines(looked_back) if isinstance(line, Chart)).bars
    assert [bar.francs for bar in bars] == [maurice.score for maurice in trace(ORDER, stabs)]
    assert [bar.label for bar in bars if bar.note] == ["3", "15"]
    assert [missed_stab.cost for missed_stab in looked_back.stabs_made] == [194 - 168, 168 - bars[-1].francs]
    assert bars[-1].francs + bars[-1].extra_francs == 194


def test_with_real_cards_a_stab_is_a_sentence_with_its_true_cost_and_is_never_said_to_be_possible():
    game = finished((6, 2))
    said = text(game)
    named = re.findall(r"Round (\d+): losing .*? in room (\d) would have cost him (\d+)F", said)
    assert len({round for round, _room, _cost in named}) == 3
    for round, room, cost in named:
        assert trace(ORDER, [(6, 2), (int(round), int(room))])[-1].score == game.view.maurice.score - int(cost)
    assert "could have stabbed" not in said
    assert not any(isinstance(line, TextTable) for line in review_lines(review(game)))


def test_a_loss_in_round_2_with_no_stab_speaks_of_no_other_stab():
    said = text(say(until(table(), "actions", 2), "broke"))
    assert "found no missed stab" in said
    assert "other" not in said.partition("Our best bot")[0]


def test_the_bot_plays_the_same_seed_and_rules():
    view = play_out(StrongBot(), Game.new(seed="42")).view
    assert f"with {view.money_if_scored.total}F to Maurice's {view.maurice.score}F" in text(finished())


def test_the_bot_regrets_none_of_its_own_moves_and_three_of_a_weaker_player_s():
    assert review(played_by(StrongBot())).mistakes == []
    quick = played_by(QuickBot())
    journal, mistakes = quick.journal, review(quick).mistakes
    assert [mistake.loss for mistake in mistakes] == sorted((mistake.loss for mistake in mistakes), reverse=True)
    for view, played, better in mistakes:
        assert better.moves[0] == StrongBot().decide(view) != played.moves[0]
        assert journal.moves[[game.view for game in journal.games].index(view)] == played.moves[0]
    assert text(quick).count("Better: ") == 3


def test_the_move_that_lost_the_game_comes_first():
    game = say(table("full"), "all", "kill peasant", "pass", "yes")
    assert game.journal.view.result.reason == "police"
    assert "ended early" in text(game)
    assert "Round 1: pass. It lost the game. Better: bury the Peasant" in text(game)


def test_a_game_with_no_seed_or_no_rounds_has_what_it_can(maurice):
    maurice("play", "--follow", "--brief", input=lines("", "18", "26", "stab 2", "arrested"))
    assert "has no seed" in maurice("review").stdout
    maurice("score", "--record", "--seed", 42, "--maurice", 180, "--lost", "police")
    document = json.loads(maurice("review", "--json").stdout)
    assert (document["maurice"], document["stabs"], document["bot"]["maurice"]) == (180, [], 168)


def test_review_is_offered_at_the_result_and_never_before(maurice):
    early = maurice("play", "--seed", 42, input=lines("", "", "review"))
    assert "not over" in early.stdout
    assert maurice("review").exit_code == 1
    said = maurice("play", "--seed", 42, "--brief", input=lines(*[""] * 22, "review")).stdout
    assert "type review" in said
    assert "round by round" in said
    best = json.loads(maurice("review", 2, "--json").stdout)["stabs"][0]
    assert best == {"round": best["round"], "room": best["room"], "cost": 26, "possible": None}
