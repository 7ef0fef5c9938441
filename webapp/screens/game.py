"""Which screen a game is at."""

from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import ScoreLine
from referee.rules.real_view import RealView, Stage
from webapp.exchange import Host, Screen
from webapp.screens.count import count
from webapp.screens.full_game import full_game
from webapp.screens.real_cards import real_cards
from webapp.screens.setup import setup
from webapp.screens.table_frame import OpenGame
from webapp.screens.verdict import verdict


def game_screen(game: OpenGame, host: Host, address: str) -> Screen:
    """`address` is the page's own, for a link to share."""
    view, question = game.scene.view, game.scene.question
    if not isinstance(view, RealView):
        return verdict(game, game.scene.verdict, host, address) if game.scene.verdict else full_game(game, view)
    if question.kind in (QuestionKind.FIX, QuestionKind.WHICH) or (
        question.kind == QuestionKind.CONFIRM and not isinstance(question.move, ScoreLine)
    ):
        return real_cards(game, view)
    if game.scene.verdict:
        return verdict(game, game.scene.verdict, host, address)
    if view.score_pad:
        return count(game, view.score_pad)
    return setup(game, view) if view.stage is Stage.SETUP else real_cards(game, view)
