"""A model of real cards, kept apart from the engine, and a player who makes mistakes in entering them."""

from collections import Counter

from referee.rules import deal
from referee.rules.cards import GUESTS
from referee.rules.fixes import BurialQuestion, RoundOfStabOrBurialQuestion, next_fix_question
from referee.rules.moves import Stab
from tests.tables import say, table, until


class Cards:
    """Maurice's real cards. Each is known by the round in which it came."""

    def __init__(self, faces):
        self.faces, self.rooms, self.cellar, self.tunnel, self.station = faces, [0, None, None, None], None, [], []
        self.stabbed, self.unburied, self.buried = [], [], 0

    def welcome(self, card):
        leaver = self.rooms.pop(self.rooms.index(None) if None in self.rooms else 3)
        self.rooms, self.cellar = [card, *self.rooms], leaver

    def stab(self, card):
        self.rooms[self.rooms.index(card)] = None
        self.stabbed.append(card)
        self.unburied.append(card)

    def investigate(self):
        officers = [card for card in self.rooms if card is not None and self.faces[card][0] == "P"]
        if self.cellar is not None and officers:
            self.rooms[self.rooms.index(officers[-1])] = None
            self.station += [officers[-1], self.cellar]
        elif self.cellar is not None:
            self.tunnel.append(self.cellar)
        self.cellar = None

    def seen(self):
        """Return the cards in each place, and the number of corpses buried."""
        places = (self.rooms, self.tunnel, self.station, self.stabbed, self.unburied)
        return [[card is not None and (card, self.faces[card]) for card in place] for place in places], self.buried


def seen(view, entered=None):
    """Return the referee's account in the shape of `Cards.seen`. `entered` has the real round of each of its cards."""
    places = (view.maurice.rooms, view.maurice.tunnel, view.maurice.station, view.maurice.stabbed, view.unburied)
    came = {card.id: entered[at] if entered else at for at, card in enumerate(view.revealed)}
    return [[bool(card) and (came[card.id], str(card.guest)) for card in place] for place in places], view.buried


class Player:
    """A player who makes one fix for each mistake, and answers the referee's questions by the real table.

    A player who deals for Maurice also skips cards, enters them twice, and plays some rounds without the referee.
    """

    def __init__(self, chance, mode, level, brief, house_rules=()):
        seed = str(chance.random())
        self.chance, self.mode, self.game = chance, mode, table(mode, seed, level, brief, house_rules)
        self.cards = Cards([str(card.guest) for card in deal(level, seed).order])
        self.peasants_count = "travelers-only" not in house_rules
        self.entered = []  # It has the real round of each card that the referee holds.
        self.stabs = {}  # By round, it has the real victim and their real room.
        self.burials = {}  # By round, it has the real corpse if that was stabbed, "peasant", or else None.
        self.slips, self.did = set(), Counter()
        self.back_at = chance.choice([0, chance.randrange(1, level.rounds)]) if mode == "follow" else 0

    @property
    def view(self):
        return self.game.journal.view

    def play(self):
        last = len(self.cards.faces) - 1
        self.tell_card(0)
        for round in range(1, last + 1):
            self.cards.welcome(round)
            self.tell_card(round)
            is_watching = self.entered[-1:] == [round]
            is_late = self.chance.random() < 0.5  # A card's second entry may come before or after the actions.
            if is_watching and not is_late:
                self.repeat_card(round)
            self.act(round, is_watching)
            self.bury(round, is_watching)
            if is_watching and is_late:
                self.repeat_card(round)
            if is_watching and self.chance.random() < 0.15:
                self.fix()
            if is_watching and self.mode == "follow" and self.chance.random() < 0.05:
                self.back_at = min(last, round + self.chance.randint(2, 6))
            self.cards.investigate()
        if self.mode == "follow" and len(self.entered) == last + 1 and self.chance.random() < 0.5:
            self.game = until(self.game, "track")
        self.fix()
        self.game = until(self.game, "track")

    def score(self, money):
        """Answer each question of the scoring as it reads, from the real table, and return the outcome."""
        self.game = say(self.game, str(money % 10), f"{money // 10} checks", "none")
        peasants = list(self.burials.values()).count("peasant")
        is_of_travelers = "not peasants" in self.game.scene.question.text
        self.game = say(self.game, str(len(self.burials) - peasants * is_of_travelers), str(len(self.cards.unburied)))
        return self.view.result.outcome

    def slipped(self, round, kind, how_often=0.3):
        """Decide at random whether to make a mistake, and remember it if so."""
        if is_a_slip := self.chance.random() < how_often:
            self.slips.add((round, kind))
        return is_a_slip

    def type(self, line):
        self.game = say(self.game, line)
        if self.game.journal.waiting == "confirm":
            self.game = say(self.game, "yes")

    def tell_card(self, round):
        face = self.cards.faces[round]
        if self.mode != "follow":
            self.game = until(self.game, "actions", round) if round else self.game
            self.entered.append(round)
        elif round == self.back_at > 0:
            self.join(round)
        elif round < self.back_at and (round or self.chance.random() < 0.5):
            pass  # They play without the referee, who may have been given the first card.
        elif round < len(self.cards.faces) - 1 and self.chance.random() < 0.06:
            self.did["skipped"] += 1
        else:
            if len(self.entered) == len(self.cards.faces):  # The referee has run out of cards too soon.
                self.fix()
            wrong = self.chance.choice([other for other in GUESTS if other != face])
            self.enter(round, wrong if self.slipped(round, "1 card", 0.5 if round < self.back_at else 0.15) else face)

    def enter(self, round, face):
        if not self.entered or self.view.unburied or self.chance.random() < 0.5:
            self.game = until(self.game, "card")
        self.type(face)
        self.entered.append(round)

    def repeat_card(self, round):
        if self.mode == "follow" and 1 < len(self.entered) < len(self.cards.faces) and self.chance.random() < 0.06:
            self.enter(round, str(self.view.revealed[-1]))
            self.did["repeated"] += 1

    def join(self, round):
        if self.view.stabs_and_burials or len(self.entered) > round:
            self.fix()
        given = [str(card) for card in self.view.revealed]
        self.did["joined" if given == self.cards.faces[: len(given)] else "replaced"] += 1
        self.type(" ".join(self.cards.faces[: round + 1]))
        self.entered = list(range(round + 1))
        self.slips = {slip for slip in self.slips if slip[1] != "1 card"}

    def act(self, round, is_watching):
        on_screen = [card[0] if card else None for card in seen(self.view, self.entered)[0][0]]
        can_enter = is_watching and self.view.round > 0
        if self.chance.random() < 0.3:
            victim = self.chance.choice([card for card in self.cards.rooms if card is not None])
            self.stabs[round] = victim, (room := self.cards.rooms.index(victim) + 1)
            self.cards.stab(victim)
            # One player reads the room off the table, and another looks for the traveler on the screen.
            rooms = [room] * (on_screen[room - 1] is not None) + [at + 1 for at in range(4) if on_screen[at] == victim]
            if not self.slipped(round, "3 forgotten stab", 0.3 if rooms and self.can_stab(can_enter) else 1):
                self.type(f"stab {self.chance.choice(rooms)}")
        elif self.can_stab(can_enter) and self.slipped(round, "2 wrong stab", 0.08):
            self.type(f"stab {self.chance.choice([at + 1 for at in range(4) if on_screen[at] is not None])}")

    def can_stab(self, is_watching):
        return is_watching and self.game.journal.waiting == "actions"

    def bury(self, round, is_watching):
        can_enter = self.can_stab(is_watching)
        if self.chance.random() < 0.5:
            waiting = self.cards.unburied
            other = self.chance.choice([None, None, "peasant"])
            corpse = waiting.pop(self.chance.randrange(len(waiting))) if waiting else other
            self.burials[round] = corpse
            self.cards.buried += self.peasants_count or corpse != "peasant"
            if not self.slipped(round, "5 forgotten burial", 0.3 if can_enter else 1):
                self.game = self.game.choose(self.burial_of(corpse))
        elif can_enter and self.slipped(round, "4 wrong burial", 0.08):
            self.type("bury other")

    def burial_of(self, corpse):
        """Return the choice that buries a real corpse.

        The player knows which entered stab made that corpse, whomever the referee took for its victim.
        """
        rounds = [round for round, (victim, _room) in self.stabs.items() if victim == corpse]
        stabs = [each for each in self.view.stabs_and_burials if isinstance(each.move, Stab)]
        victim_ids = [stab.guest.id for stab in stabs if self.entered[stab.round] in rounds]
        waiting = [nth for nth, unburied in enumerate(self.view.unburied, 1) if unburied.id in victim_ids]
        return f"bury stabbed {waiting[0]}" if waiting else "bury peasant" if corpse == "peasant" else "bury"

    def fix(self):
        """Put the list of cards right, and then each other mistake in the rounds that the referee has."""
        while repeated := [at for at in range(1, len(self.entered)) if self.entered[at] == self.entered[at - 1]]:
            real, entry = self.entered[repeated[0]], repeated[0] - self.chance.randint(0, 1)
            del self.entered[entry]
            self.enter_fix(f"fix {entry} no card", real)
        while skipped := [at for at, real in enumerate(self.entered) if at != real]:
            self.entered.insert(skipped[0], skipped[0])
            self.enter_fix(f"fix {skipped[0]} add {self.cards.faces[skipped[0]]}", skipped[0])
        while slips := [slip for slip in self.slips if slip[0] < len(self.entered)]:
            round, kind = slip = min(slips)
            self.slips.remove(slip)
            if kind == "5 forgotten burial":
                self.game = self.game.choose(f"fix {round} {self.burial_of(self.burials[round])}")
            elif kind == "3 forgotten stab":
                self.enter_fix(f"stab {self.stabs[round][1]} in round {round}", round)
            else:
                right = {"1 card": self.cards.faces[round], "2 wrong stab": "no stab", "4 wrong burial": "no burial"}
                self.enter_fix(f"fix {round} {right[kind]}", round)

    def enter_fix(self, fix, real_round):
        """Type a fix, and answer every question that it raises."""
        self.type(fix)
        while self.game.journal.waiting == "which":
            self.type(str(self.answer(real_round)))

    def answer(self, fixed):
        """Return the true answer to the open question about a fix of the round `fixed`."""
        doubt = next_fix_question(self.game.journal.game, self.game.journal.begun)
        self.did[type(doubt).__name__] += 1
        if isinstance(doubt, RoundOfStabOrBurialQuestion):
            return next(round for round in doubt.rounds if self.entered[round] == fixed)
        if isinstance(doubt, BurialQuestion):
            known_rounds = (round for round in doubt.rounds if (round, "5 forgotten burial") not in self.slips)
            return next((round for round in known_rounds if self.burials.get(round) == self.stabs[fixed][0]), 0)
        round = self.entered[doubt.stab.round]
        victim = self.stabs[round][0] if round in self.stabs else None
        rooms = [guest and self.entered[self.arrival_of(guest)] for guest in doubt.rooms]
        room = rooms.index(victim) + 1 if victim is not None and victim in rooms else 0
        if not room:  # The stab goes: for good if it never was, and else until its own round is fixed.
            self.slips ^= {(round, "2 wrong stab" if victim is None else "3 forgotten stab")}
        return room

    def arrival_of(self, guest):
        return self.view.revealed.index(guest) if self.mode == "stacked" else guest.arrival
