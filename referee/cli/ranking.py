"""`maurice ranking`: the players of a challenge, compared deal by deal."""

import os
from itertools import product
from pathlib import Path

import click

from referee.cli.command import subcommand
from referee.cli.games import plain_option
from referee.cli.options import csv_options, echo_csv, echo_json, is_for_excel, json_option, link_or
from referee.cli.questions import print_notice
from referee.errors import BadArgumentError, UserFacingError
from referee.history import Challenge, load_history, rank_folders, rank_history
from referee.locale import LANGUAGES, N_, _, using_language
from referee.seeds import parse_seed
from referee.storage import text_files
from referee.storage.atomic_files import write_or_explain
from referee.storage.spreadsheet import csv_text
from referee.terminal.screen import TerminalScreen
from referee.words import ranking as words
from referee.words.text import printable
from referee.words.transfer import refused_files_lines


@subcommand(
    "ranking",
    N_("Rank the players of one challenge, from the saves and ZIP files in a FOLDER, or else from your history."),
    "ranking saves",
    "ranking saves --excel --out ranking.csv",
    "ranking --seed club",
)
@click.argument("folder", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--seed",
    "-s",
    callback=link_or(parse_seed),
    help=N_("Rank this seed, with SEED-1, SEED-2 and so on. By default, the one that most players have played."),
)
@json_option
@csv_options
@click.option(
    "--out",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help=N_("With --csv or --excel: write this file. It only replaces an earlier ranking."),
)
@plain_option
def command(
    folder: tuple[Path, ...], seed: str | None, out: Path | None, as_json: bool, as_csv: bool, plain: bool
) -> None:
    """Rank the players of a challenge, from a folder of saves or from the history."""
    if out and not as_csv:
        raise BadArgumentError(_("--out writes a spreadsheet. Add --excel, or --csv."))
    if folder:
        challenge, refusals = rank_folders([path.expanduser() for path in folder], seed)
    else:
        history = load_history()
        challenge, refusals = rank_history(history, seed), history.troubles
    for remark in [*(line.text for line in refused_files_lines(refusals)), *challenge.remarks]:
        print_notice(remark)
    if challenge.others:
        print_notice(words.other_challenges_text(challenge.others) + " " + _("--seed chooses the one to rank."))
    screen = TerminalScreen(plain)
    if as_json:
        echo_json(challenge.document)
    elif out:
        _write_ranking(out.expanduser(), challenge)
        screen.line(printable(str(out)))
    elif as_csv:
        echo_csv(challenge.rows(is_for_excel()))
    elif challenge.name:
        screen.heading(words.ranking_title(challenge.name))
        screen.show(words.ranking_blocks(challenge.ranking))
    else:
        screen.say(words.nothing_to_rank_text(seed))


def _write_ranking(path: Path, challenge: Challenge) -> None:
    """Write a ranking to a CSV file. Raises UserFacingError rather than replace a file that is not a ranking."""
    is_new = not os.path.lexists(path)
    before = "" if is_new else text_files.decode(text_files.read_bytes(path))
    if before and before.partition("\n")[0] not in _possible_headers(challenge):
        raise UserFacingError(_("{path} already exists, and is not a ranking. Choose another name.").format(path=path))
    text = csv_text(challenge.rows(is_for_excel()), is_for_excel())
    # Excel needs the byte-order mark to read accents, and a script may trip on one.
    write_or_explain(path, text.encode("utf-8-sig" if is_for_excel() or not text.isascii() else "utf-8"), is_new)


def _possible_headers(challenge: Challenge) -> list[str]:
    """Return each first line that a ranking's file can have."""
    headers = []
    for code, for_excel in product(LANGUAGES, (False, True)):
        with using_language(code):
            headers.append(csv_text(challenge.rows(for_excel)[:1], for_excel).strip())
    return headers
