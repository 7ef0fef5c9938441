"""`maurice show`: where a saved game stands. It holds nothing that the player could not have seen."""

from referee.cli.command import subcommand
from referee.cli.games import game_argument, open_undamaged_game, plain_option
from referee.cli.options import echo_json, json_option
from referee.locale import N_, _
from referee.table.advice import forecast_json
from referee.table.documents import view_json
from referee.terminal.afterwards import show_bg_stats, show_daily_result
from referee.terminal.scenes import show_position, show_result
from referee.terminal.screen import TerminalScreen
from referee.typed.prompts import prompt
from referee.words.setup import game_title


@subcommand(
    "show",
    N_("Show where a GAME stands, named by its number, its seed or its file: by default, the one played last."),
    "show 12",
    "show game.json --json",
)
@game_argument
@json_option
@plain_option
def command(game: str | None, as_json: bool, plain: bool) -> None:
    opened = open_undamaged_game(game)
    setup, scene = opened.setup, opened.save.table.scene
    if as_json:
        more = {"player_name": setup.player, "abandoned": opened.save.abandoned, **forecast_json(scene.view)}
        echo_json({"seed": setup.seed, "mode": setup.mode, "waiting": scene.waiting, **view_json(scene.view), **more})
        return
    screen = TerminalScreen(plain)
    screen.say(game_title(setup) + ".")
    show_position(screen, scene.view)
    if scene.result:
        show_result(screen, scene.result, setup, scene.view)
        show_daily_result(screen, opened.save)
        show_bg_stats(screen, opened.save)
    else:
        screen.say(_("Waiting for: {question}").format(question=prompt(scene)))
