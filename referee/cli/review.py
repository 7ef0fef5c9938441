"""`maurice review`: the review of a finished game."""

from referee.cli.command import subcommand
from referee.cli.games import game_argument, open_undamaged_game, plain_option
from referee.cli.options import echo_json, json_option
from referee.locale import N_
from referee.table.review import review, review_json
from referee.terminal.afterwards import show_review
from referee.terminal.screen import TerminalScreen
from referee.words.result import summarise_result
from referee.words.setup import game_title


@subcommand(
    "review",
    N_("Review a finished GAME, named by its number, its seed or its file: by default, the one finished last."),
    "review",
    "review 12",
)
@game_argument
@plain_option
@json_option
def command(game: str | None, plain: bool, as_json: bool) -> None:
    table = open_undamaged_game(game, lambda entry: entry.finished).save.table
    if as_json:
        echo_json(review_json(review(table)))
        return
    screen = TerminalScreen(plain)
    screen.say(game_title(table.setup) + ".")
    screen.show(summarise_result(table.view).lines[-1:] if table.view.finished else ())
    show_review(screen, table)
