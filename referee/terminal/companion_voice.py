"""What the referee says in a game with real cards."""

from referee.locale import N_, _
from referee.rules.figures import ACTIONS, RENT, ROOMS, WAGE
from referee.rules.house_rules import HouseRule
from referee.rules.phases import Closing, Phase
from referee.table.companion import Companion
from referee.table.companion_answers import default_number, doubts, round_being_mended
from referee.table.count_sheet import CountSheet
from referee.table.journal import Journal
from referee.table.setup import Mode
from referee.terminal.board import show_maurice
from referee.terminal.screen import Screen
from referee.terminal.setup_pages import show_setup
from referee.terminal.verdict import count_question, end_annexes_advice
from referee.words.names import phase_name
from referee.words.rulebook import house_rule_text

_MOVES = {
    "ready": N_("a step of the setup"),
    "act": N_("the welcome"),
    "investigate": N_("the end of your actions"),
    "close": N_("the end of the round"),
    "card": N_("the card {0}"),
    "stab": N_("the stab in room {0}"),
    "bury": N_("a burial"),
    "lose": N_("the early end of the game"),
    "fix": N_("the mending of round {0}'s card"),
    "skip": N_("the skipping of the count"),
}


class CompanionVoice:
    def __init__(self, screen: Screen, journal: Journal, position: Companion, brief: bool) -> None:
        self.screen, self.journal, self.position, self.brief = screen, journal, position, brief

    def name(self, move: str) -> str:
        """What a move from this position is called."""
        verb, *details = move.split()
        if verb in _MOVES:
            return _(_MOVES[verb]).format(*details)
        return _("the answer to “{question}”").format(question=count_question(self.position.sheet or CountSheet()))

    def remark(self, move: str, looking_back: bool) -> str | None:
        """What to add to the events of the move that led here."""
        position = self.position
        match move.split():
            case ["stab", _room] if position.setup.mode is Mode.DEALT and not looking_back:
                text = _(
                    "Send four accomplices to the Exit, and take a set-aside card worth {value}F as the corpse. "
                    "Type bury once it is buried."
                )
                return text.format(value=position.maurice.stabbed[-1].value)
            case ["bury", "peasant"] if HouseRule.TRAVELERS_ONLY in position.setup.house_rules:
                return house_rule_text(HouseRule.TRAVELERS_ONLY)
            case ["bury", *corpse]:
                text = _("Buried: {buried} of {goal}.").format(
                    buried=position.buried, goal=position.setup.level.burials
                )
                if corpse[:1] == ["stabbed"] and not looking_back:
                    return text + " " + _("That was the one you stabbed; if not, type undo, then “bury other”.")
                return text
            case ["investigate"] if not position.events and not self.brief:
                return _("Maurice's cellar is empty, so he has nothing to fear.")
            case ["fix", round, card]:
                return _("Round {round}'s card is now {card}, and the game is played again from there.").format(
                    round=round, card=card
                )
        return None

    def wants_board(self, moves: tuple[str, ...]) -> bool:
        if any(move.startswith(("fix", "stab")) for move in moves):
            return True
        arrived = any(move.startswith(("card", "close", "ready")) for move in moves)
        return arrived and self.position.stage in ("welcome", "actions")

    def board(self) -> None:
        if self.position.revealed:
            show_maurice(self.screen, self.position)

    def guide(self, moves: tuple[str, ...]) -> None:
        """The player's own steps, once for each stage. `moves` are those just played."""
        position, screen, pending = self.position, self.screen, self.journal.pending
        if pending:
            for reason in doubts(position, pending.move):
                screen.say(str(reason), "alarm")
            if round := round_being_mended(self.journal):
                screen.say(_("Type the right card for round {round}, or yes to insist.").format(round=round))
            else:
                screen.say(_("Type the right card, or yes to insist. If an earlier card was wrong, type cards."))
        elif position.stage == "setup":
            show_setup(screen, position)
        elif position.stage == "count":
            self._guide_count()
        elif not self.brief and not (moves and moves[-1].startswith(("bury", "stab"))):
            self._guide_round()

    def _guide_count(self) -> None:
        if self.position.waiting == "track":
            self.screen.heading(_("The final count"))
            self.screen.say(_("Maurice has {score}F.").format(score=self.position.maurice.score), "strong")
            self.screen.say(_("Leave your marker where it is: the referee adds the annexes that pay at the end."))
        elif self.position.waiting == "annexes":
            self.screen.say(end_annexes_advice())

    def _guide_round(self) -> None:
        position, say = self.position, self.screen.say
        following = position.setup.mode is Mode.FOLLOW
        if position.stage == "card" and position.round:
            say(_("Reveal the top card of Maurice's deck."))
        if position.stage == "welcome" or (position.stage == "actions" and following):
            say(_("You: draw {n} travelers, one at a time, and give each a room.").format(n=ROOMS))
            level = position.setup.level
            first_reshuffle = level.player_cards // ROOMS + 1
            if first_reshuffle < position.round == level.rounds - 2:
                say(_("The end is near: a reshuffle would empty the Exit, which some annexes count."))
            elif position.round == first_reshuffle:
                say(_("Your Entrance is empty: shuffle the Exit into a new one. Annexes that count the Exit lose it."))
        if position.stage == "actions":
            text = _("You: take {n} actions. Tell the referee only of a stab (“stab 2”) or a burial (“bury”).")
            say(text.format(n=ACTIONS))
        elif position.stage == "end":
            steps = {
                Closing.INVESTIGATION: _("police in your rooms and an unburied corpse? Type arrested."),
                Closing.LEAVE: _("{n}F per occupied room with your key; all go to the Exit.").format(n=RENT),
                Closing.WAGES: _("{n}F per card in hand. Cannot pay? Type broke.").format(n=WAGE),
            }
            self.screen.steps(
                [_("{label}: {text}").format(label=phase_name(step), text=steps[step]) for step in Closing]
            )

    def prompt(self) -> str:
        position = self.position
        if self.journal.pending:
            return _("Keep it? [no]")
        if position.stage == "setup":
            return _("Enter when done")
        if position.stage == "count" and position.sheet:
            defaults = {"track": _("skip the count"), "annexes": _("none")}
            return (
                f"{count_question(position.sheet)} [{defaults.get(position.waiting or '', default_number(position))}]"
            )
        if not position.round:
            return _("The card in Maurice's room 1 (like 18)")
        phase = {"welcome": Phase.WELCOME, "actions": Phase.ACTIONS, "end": Phase.END}.get(position.stage)
        question = phase_name(phase) + " " + _("[Enter]") if phase else _("Card (like 18 or P12)")
        tally = _("buried {buried}/{goal}").format(buried=position.buried, goal=position.setup.level.burials)
        if position.unburied:
            corpses = " ".join(f"{corpse.value}F" for corpse in position.unburied)
            tally += ", " + _("UNBURIED {corpses}").format(corpses=corpses)
        return f"({tally}) {question}"
