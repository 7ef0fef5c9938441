"""`maurice show`: where a saved game stands. It holds nothing that the player could not have seen."""

from pathlib import Path

from referee.cli.command import subcommand
from referee.cli.games import open_whole, plain_option, save_argument
from referee.cli.options import echo_json, json_option
from referee.locale import N_, _
from referee.table.documents import view_json
from referee.terminal.scenes import show_position, show_verdict
from referee.terminal.screen import Screen
from referee.typed.prompts import prompt
from referee.words.setup import game_title


@subcommand("show", N_("Show where a saved game stands: by default, the one played last."), "show game.json --json")
@save_argument
@json_option
@plain_option
def command(file: Path | None, as_json: bool, plain: bool) -> None:
    opened = open_whole(file)
    setup, scene = opened.setup, opened.save.table.scene
    if as_json:
        echo_json({"seed": setup.seed, "mode": setup.mode, "waiting": scene.waiting, **view_json(scene.view)})
        return
    screen = Screen(plain)
    screen.say(game_title(setup) + ".")
    show_position(screen, scene.view)
    if scene.verdict:
        show_verdict(screen, scene.verdict, setup, scene.view)
    else:
        screen.say(_("Waiting for: {question}").format(question=prompt(scene)))
