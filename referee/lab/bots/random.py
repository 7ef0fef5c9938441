"""The bot that plays at random."""

import random

from referee.rules.moves import Move
from referee.rules.view import View


class RandomBot:
    """A bot that takes any legal move, each as likely as another. A simulation seeds `random` for each game."""

    def decide(self, view: View) -> Move:
        return random.choice(view.legal_moves)
