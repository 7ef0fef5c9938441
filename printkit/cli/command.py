"""The options and help text of `maurice print`."""

from pathlib import Path
from typing import Any

import click

from printkit.cli.run import PrintOptions, run
from printkit.formats.catalogue import COMPONENTS
from printkit.formats.print_order import DPI, SHOPS, OutputFormat
from printkit.formats.site_address import site_address
from printkit.formats.tabletop import web_addresses
from printkit.layout.papers import usual_paper
from printkit.layout.themes import THEMES, theme_layout
from printkit.sheets.settings import CutMarks, CutMarkSides, PrintSides
from referee import limits
from referee.cli.command import subcommand
from referee.cli.options import (
    WholeNumber,
    deck_option,
    house_rule_option,
    json_option,
    seed_option,
    several_levels_options,
)
from referee.locale import N_, system_region
from referee.words.text import fold
from referee.words.vocabulary import meanings

_COMPONENT_HELP = {
    "box": COMPONENTS["box"].source_name,
    "kit": N_("All that follows, down to the calibration page"),
    **{id: component.source_name for id, component in COMPONENTS.items()},
    "layout": N_("A layout file, for you to change"),
}


class LenientChoice(click.Choice[str]):
    """A click choice that ignores letter case and accents, and also accepts aliases."""

    def __init__(self, words: Any, aliases: dict[str, str] | None = None) -> None:
        super().__init__([str(word) for word in words], case_sensitive=False)
        self.spellings = {fold(word): word for word in self.choices} | (aliases or {})

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(self.spellings.get(fold(value), value), param, ctx)


@subcommand(
    "print",
    N_("Make the whole kit, or each COMPONENT that you name. If you own the game, “box” is all that you need."),
    "print box --difficulty easy",
    "print",
    "print aid maurice-deck",
    "print --paper letter --theme low-ink --sides fronts",
    "print strips --difficulty expert --seed 42",
    "print deals --seed club --count 8 --site https://example.org/maurice/",
    "print deck --only monk-2,police",
    "print calibration --offset=1.5,-0.5 --save-offset",
    terms=(N_("Components"), _COMPONENT_HELP),
    groups={
        N_("Usual options"): "--difficulty --paper --theme --out",
        N_("Seeds and challenges"): "--seed --deck --count --site",
        N_("Your own level and rules"): "--police --values --burials --house-rule",
        N_("Cards"): "--sides --card-size --marks --marks-on --only",
        N_("Your printer"): "--margin --offset --shift --save-offset",
        N_(
            "Print shops, pictures and layouts"
        ): "--print-shop --shop --bleed --format --dpi --sheets-url --art --layout",
    },
)
@click.argument(
    "components",
    type=LenientChoice(_COMPONENT_HELP, meanings("components")),
    nargs=-1,
    metavar="[COMPONENT]...",
)
@click.option(
    "--paper",
    default=lambda: usual_paper(system_region()),
    metavar="SIZE",
    shell_complete=lambda _ctx, _param, typed: [
        name for name in theme_layout(THEMES[0]).papers if name.startswith(typed)
    ],
    help=N_("a4, letter, a3, legal, tabloid, a5, a6, or WxH: 230x330 in mm, or 9x12in. The default is your region's."),
)
@click.option("--margin", metavar="MM", help=N_("The edge that your printer cannot reach, up to 15. The default is 5."))
@click.option(
    "--out",
    "-o",
    type=click.Path(readable=False, path_type=Path),
    default="output",
    metavar="DIR",
    help=N_("The folder to write to. The default is output."),
)
@click.option("--theme", type=LenientChoice(THEMES, meanings("themes")), help=N_("low-ink is black and white."))
@click.option(
    "--sides",
    type=LenientChoice(PrintSides),
    default=PrintSides.LONG_EDGE.value,
    metavar="HOW",
    help=N_(
        "How cards get their backs: long-edge (the default) or short-edge duplex, fronts-then-backs, fronts or fold."
    ),
)
@click.option(
    "--marks",
    type=LenientChoice(CutMarks),
    default=CutMarks.CROP.value,
    help=N_("Crop marks (the default), cut lines or none."),
)
@click.option(
    "--marks-on",
    type=LenientChoice(CutMarkSides),
    default=CutMarkSides.FRONTS.value,
    help=N_("The side of the card sheets that has the marks. The default is fronts."),
)
@click.option(
    "--card-size",
    default="poker",
    metavar="SIZE",
    help=N_("poker (63x88, the default), bridge, euro, tarot, mini, or WxH in mm."),
)
@click.option("--bleed", metavar="MM", help=N_("Extra border around each card, to be cut off."))
@click.option(
    "--offset", metavar="X,Y", help=N_("Move the backs right and down, in mm, as the calibration page reads.")
)
@click.option(
    "--save-offset",
    is_flag=True,
    help=N_("Remember --offset, with its --shift, for later prints with the same --sides."),
)
@click.option("--shift", metavar="X,Y", help=N_("Move both sides of the card sheets right and down, in mm."))
@click.option("--print-shop", is_flag=True, help=N_("One card a page, with 3 mm of bleed, and trim and bleed boxes."))
@click.option(
    "--shop",
    type=LenientChoice(
        SHOPS,
        {
            "dtc": "drivethrucards",
            "tgc": "thegamecrafter",
            "the game crafter": "thegamecrafter",
            "mpc": "makeplayingcards",
        },
    ),
    metavar="NAME",
    help=N_("--print-shop at 2.75 × 3.75 in with bleed, for drivethrucards, thegamecrafter or makeplayingcards."),
)
@click.option(
    "--only",
    multiple=True,
    metavar="CARDS",
    help=N_("Just these cards of the deck: ids, names or types, with commas. “maurice” is his deal for the seed."),
)
@several_levels_options
@seed_option
@deck_option
@click.option(
    "--count",
    "deals",
    type=WholeNumber(1, limits.BOOKLET),
    metavar="N",
    help=N_("Strips or a booklet for the seeds SEED-1 to SEED-N. A booklet has 8 by default."),
)
@click.option(
    "--site",
    "--url",
    callback=lambda _ctx, _param, text: None if text is None else site_address(text),
    metavar="ADDRESS",
    help=N_("Where Maurice's page is published. Each deal then has a QR code to its game."),
)
@click.option(
    "--layout", type=click.Path(readable=False, path_type=Path), metavar="FILE", help=N_("Your own layout, as TOML.")
)
@click.option(
    "--art",
    type=click.Path(readable=False, path_type=Path),
    metavar="DIR",
    help=N_("Your own pictures, named after travelers or annexes, or “back”."),
)
@click.option(
    "--format",
    type=LenientChoice(OutputFormat),
    default=OutputFormat.PDF.value,
    help=N_("pdf (the default), png, or tts for Tabletop Simulator."),
)
@click.option(
    "--sheets-url",
    multiple=True,
    callback=lambda _ctx, _param, texts: web_addresses(texts),
    metavar="ADDRESS",
    help=N_("For tts: the web folder where you will put the sheets. Or twice: the faces' address, then the backs'."),
)
@click.option(
    "--dpi",
    type=WholeNumber(30, 1200),
    default=DPI,
    metavar="N",
    help=N_("The resolution of PNG files and of your pictures. The default is 300."),
)
@house_rule_option
@json_option
def command(**options: Any) -> None:
    run(PrintOptions(**options))
