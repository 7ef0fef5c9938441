"""Picks the screen that a game is at."""

from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import EnterScoreLine
from referee.rules.real_view import RealCardsView, RealGameStage
from webapp.exchange import HtmlScreen, PythonRuntime
from webapp.screens.full_game import full_game_screen
from webapp.screens.real_cards import real_cards_screen
from webapp.screens.result import result_screen
from webapp.screens.scoring import scoring_screen
from webapp.screens.setup import setup_screen
from webapp.screens.table_frame import OpenGame


def game_screen(game: OpenGame, host: PythonRuntime, address: str) -> HtmlScreen:
    """Render the screen that a game is at. `address` is the page's own, for a link to share."""
    view, question = game.scene.view, game.scene.question
    if not isinstance(view, RealCardsView):
        return (
            result_screen(game, game.scene.result, host, address) if game.scene.result else full_game_screen(game, view)
        )
    if question.kind in (QuestionKind.FIX, QuestionKind.WHICH) or (
        question.kind == QuestionKind.CONFIRM and not isinstance(question.move, EnterScoreLine)
    ):
        return real_cards_screen(game, view)
    if game.scene.result:
        return result_screen(game, game.scene.result, host, address)
    if view.score_pad:
        return scoring_screen(game, view.score_pad)
    return setup_screen(game, view) if view.stage is RealGameStage.SETUP else real_cards_screen(game, view)
