"""A table with real cards, kept apart from the engine, and a player who tells the referee of it with slips."""

from referee.rules import deal
from referee.rules.cards import GUESTS
from referee.rules.mending import WhichBurial, unsettled
from referee.rules.moves import Stab
from tests.tables import say, table, until


class Cards:
    """Maurice's real cards. Each goes by the round in which it came."""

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
        places = (self.rooms, self.tunnel, self.station, self.stabbed, self.unburied)
        return [[card is not None and (card, self.faces[card]) for card in place] for place in places], self.buried


def seen(view):
    """The referee's account, in the shape of `Cards.seen`."""
    places = (view.maurice.rooms, view.maurice.tunnel, view.maurice.station, view.maurice.stabbed, view.unburied)
    came = {card.id: round for round, card in enumerate(view.revealed)}
    return [[bool(card) and (came[card.id], str(card.guest)) for card in place] for place in places], view.buried


class Player:
    """Makes one mend for each slip, the earliest first, and answers the referee's questions by the real table."""

    def __init__(self, chance, mode, level, brief):
        seed = str(chance.random())
        self.chance, self.mode, self.game = chance, mode, table(mode, seed, level, brief)
        self.cards = Cards([str(card.guest) for card in deal(level, seed).order])
        self.stabs = {}  # By round, it has the real victim and their real room.
        self.burials = {}  # By round, it has the real corpse if that was stabbed, and else None.
        self.slips, self.asked = set(), []

    @property
    def view(self):
        return self.game.journal.view

    def play(self):
        self.tell_card(0)
        for round in range(1, len(self.cards.faces)):
            self.cards.welcome(round)
            self.tell_card(round)
            self.game = until(self.game, "actions", round)
            self.act(round)
            self.bury(round)
            if self.chance.random() < 0.15:
                self.mend()
            self.cards.investigate()
        self.game = until(self.game, "track")
        self.mend()

    def slipped(self, round, kind, how_often=0.3):
        if is_a_slip := self.chance.random() < how_often:
            self.slips.add((round, kind))
        return is_a_slip

    def type(self, line):
        self.game = say(self.game, line)
        if self.game.journal.waiting == "confirm":
            self.game = say(self.game, "yes")

    def tell_card(self, round):
        if self.mode == "follow":
            face, self.game = self.cards.faces[round], until(self.game, "card")
            wrong = self.chance.choice([other for other in GUESTS if other != face])
            self.type(wrong if self.slipped(round, "1 card", 0.15) else face)

    def act(self, round):
        on_screen = [card[0] if card else None for card in seen(self.view)[0][0]]
        if self.chance.random() < 0.3:
            victim = self.chance.choice([card for card in self.cards.rooms if card is not None])
            self.stabs[round] = victim, (room := self.cards.rooms.index(victim) + 1)
            self.cards.stab(victim)
            # One player reads the room off the table, and another looks for the guest on the screen.
            rooms = [room] * (on_screen[room - 1] is not None) + [at + 1 for at in range(4) if on_screen[at] == victim]
            if not self.slipped(round, "3 forgotten stab", 0.3 if rooms else 1):
                self.type(f"stab {self.chance.choice(rooms)}")
        elif self.slipped(round, "2 wrong stab", 0.08):
            self.type(f"stab {self.chance.choice([at + 1 for at in range(4) if on_screen[at] is not None])}")

    def bury(self, round):
        if self.chance.random() < 0.4:
            waiting = self.cards.unburied
            corpse = waiting.pop(self.chance.randrange(len(waiting))) if waiting else None
            self.burials[round], self.cards.buried = corpse, self.cards.buried + 1
            if not self.slipped(round, "5 forgotten burial"):
                self.game = self.game.choose(self.burial_of(corpse))
        elif self.slipped(round, "4 wrong burial", 0.08):
            self.type("bury other")

    def burial_of(self, corpse):
        """They know which of the stabs that they told of made that corpse, whomever the referee took for its victim."""
        rounds = [round for round, (victim, _room) in self.stabs.items() if victim == corpse]
        told = [deed.guest.id for deed in self.view.deeds if deed.round in rounds and isinstance(deed.move, Stab)]
        waiting = [nth for nth, unburied in enumerate(self.view.unburied, 1) if unburied.id in told]
        return f"bury stabbed {waiting[0]}" if waiting else "bury"

    def mend(self):
        while self.slips:
            round, kind = slip = min(self.slips)
            self.slips.remove(slip)
            if kind == "5 forgotten burial":
                self.game = self.game.choose(f"fix {round} {self.burial_of(self.burials[round])}")
            elif kind == "3 forgotten stab":
                self.type(f"stab {self.stabs[round][1]} in round {round}")
            else:
                right = {"1 card": self.cards.faces[round], "2 wrong stab": "no stab", "4 wrong burial": "no burial"}
                self.type(f"fix {round} {right[kind]}")
            while self.game.journal.waiting == "which":
                self.type(str(self.answer(round)))

    def answer(self, mended):
        doubt = unsettled(self.game.journal.game, self.game.journal.begun)
        self.asked.append(type(doubt).__name__)
        if isinstance(doubt, WhichBurial):
            told = (round for round in doubt.rounds if (round, "5 forgotten burial") not in self.slips)
            return next((round for round in told if self.burials.get(round) == self.stabs[mended][0]), 0)
        round = doubt.stab.round
        victim = self.view.revealed[self.stabs[round][0]].id if round in self.stabs else None
        room = next((at + 1 for at, guest in enumerate(doubt.rooms) if guest and guest.id == victim), 0)
        if not room:  # The stab goes: for good if it never was, and else until its own round is mended.
            self.slips ^= {(round, "3 forgotten stab" if victim else "2 wrong stab")}
        return room
