"""The Print screens: the form, the files that it gives, and the kits that are ready made."""

from htpy import Node, a, b, button, details, div, form, h2, img, input, label, li, p, small, span, summary, ul

from printkit.formats.advice import actual_size_advice, paper_advice, sides_text
from printkit.formats.catalogue import COMPONENTS, KIT
from printkit.layout.papers import size_text
from printkit.layout.themes import THEMES, theme_layout
from printkit.sheets.settings import CutMarks, CutMarkSides, PrintSides
from referee.links.writing import query
from referee.locale import LANGUAGES, N_, _, language, ngettext
from referee.rules.levels import LEVELS, NORMAL
from referee.words.names import level_name
from referee.words.numbers import format_decimal
from referee.words.retyping import retyping_warning
from referee.words.text import labelled
from webapp import links
from webapp.exchange import HtmlScreen
from webapp.parts.controls import (
    group,
    hidden,
    main_button,
    number_field,
    option,
    paper_field,
    radios,
    remembered_margin,
)
from webapp.parts.frame import language_name, long_screen
from webapp.parts.level_fields import (
    NEWCOMER_LEVELS,
    LevelOptions,
    house_rule_fields,
    level_fields,
    seed_field,
)
from webapp.printing import BOX, CHECKBOX_PIECES, DEALS, EVERY_LEVEL, PAPERS, PrintedFile, PrintForm, order_of

_THEMES = {"colour": N_("Colour"), "low-ink": N_("Low ink")}
_MARKS = {CutMarks.CROP: N_("Crop marks"), CutMarks.LINES: N_("Cut lines"), CutMarks.NONE: N_("No marks")}
_MARKS_ON = {
    CutMarkSides.FRONTS: N_("On the fronts"),
    CutMarkSides.BACKS: N_("On the backs"),
    CutMarkSides.BOTH: N_("On both sides"),
}


def _preview(piece: str, theme: str, code: str) -> Node:
    """Render a picture of a piece's first page.

    It loads lazily, so those of a theme that is not picked are not fetched.
    """
    return img(class_=f"preview {theme}", src=f"previews/{code}/{theme}/{piece}.webp", alt="", loading="lazy")


def _folded(title: str, values: PrintForm, choices: str, *fields: Node) -> Node:
    """Render fields in a fold.

    It is open if one of the `choices` in it is not the usual one, so that none is hidden.
    """
    usual = PrintForm(language())
    is_changed = any(getattr(values, choice) != getattr(usual, choice) for choice in choices.split())
    return details(open=is_changed)[summary[title], fields]


def _rare_choices(values: PrintForm) -> Node:
    """Render the folds for the seed, the cards' backs and the printer."""
    layout = theme_layout(values.theme)
    sizes = {name: size_text(size) for name, size in layout.card_sizes.items()}
    margin = "" if values.margin is None else f"{values.margin:g}"
    offsets = [
        label(".field")[span[title], input(name=name, value=values.offset_fields[name], data_remembered=True)]
        for name, title in (("right", _("X, to the right")), ("down", _("Y, down")))
    ]
    return [
        _folded(
            _("Seed, house rules and language"),
            values,
            "seed deck deals house_rules language",
            seed_field(
                values.seed or values.deck,
                _("Or a deck's code. Its strip, on the setup sheet, gives the same Maurice."),
            ),
            number_field("count", _("Strips for numbered seeds: how many?"), values.deals),
            house_rule_fields(values.house_rules),
            radios("language", _("Language"), {code: language_name(code) for code in LANGUAGES}, values.language),
        ),
        _folded(
            _("The cards' backs, size and cutting"),
            values,
            "sides card_size marks marks_on",
            radios(
                "sides",
                _("The cards' backs"),
                {way: sides_text(way) for way in PrintSides},
                values.sides,
                "sentences",
                remembered=True,
            ),
            radios("card-size", _("Card size"), sizes, values.card_size, remembered=True),
            radios(
                "marks",
                _("Cutting guides"),
                {kind: _(name) for kind, name in _MARKS.items()},
                values.marks,
                remembered=True,
            ),
            radios(
                "marks-on",
                _("Where they go"),
                {side: _(name) for side, name in _MARKS_ON.items()},
                values.marks_on,
                remembered=True,
            ),
        ),
        _folded(
            _("Your printer"),
            values,
            "margin calibration",
            label(".field")[
                span[_("Your printer's margin, in mm")],
                input(
                    name="margin",
                    value=margin,
                    placeholder=f"{layout.margin:g}",
                    inputmode="decimal",
                    data_remembered=True,
                ),
            ],
            group(_("Move the backs, in mm, as the calibration page reads"), offsets, "pairs"),
        ),
    ]


def print_form(values: PrintForm, usual_paper: str, choices: LevelOptions = NEWCOMER_LEVELS) -> HtmlScreen:
    """Render the Print screen, with its form filled in."""
    pieces = [
        option("checkbox", "piece", piece, COMPONENTS[piece].name, piece in values.pieces, picture=previews)
        for piece in CHECKBOX_PIECES
        if (previews := [_preview(piece, theme, values.language) for theme in THEMES])
    ]
    every = option("radio", "difficulty", EVERY_LEVEL, _("Easy, normal and expert"), values.level is None)
    other_papers = [paper for paper in theme_layout(values.theme).papers if paper not in PAPERS]
    fields = [
        hidden([("page", "print")]),
        group(
            _("Pieces"), [button(".plain", type="button", data_ticks="piece")[_("Tick all, or none")], pieces], "pieces"
        ),
        radios("theme", _("Ink"), {theme: _(_THEMES[theme]) for theme in THEMES}, values.theme, remembered=True),
        level_fields(values.level, choices, every),
        paper_field(PAPERS, values.paper),
        details(open=values.paper in other_papers)[summary[_("Other papers")], paper_field(other_papers, values.paper)],
        _rare_choices(values),
        div(".dock")[main_button("make", "1", "make")[_("Make the PDFs")]],
    ]
    address = (
        links.page("print")
        if values == PrintForm(values.language, usual_paper)
        else query([("page", "print"), *values.pairs])
    )
    return long_screen(
        "print",
        _("Print"),
        [
            _owners_pdf_form(usual_paper, choices),
            ready_made(usual_paper),
            h2[_("Or make your own")],
            form(data_comes_back=True)[fields],
        ],
        address,
    )


def _owners_pdf_form(usual_paper: str, choices: LevelOptions) -> Node:
    """Render the form that downloads the six pages for someone who owns the game."""
    return form(".box")[
        h2[_("You own the game?")],
        p[_("The setup, the rules, the turn card, Maurice's mat and the annexes: all that you need, in one PDF.")],
        hidden([("page", "print"), ("piece", BOX)]),
        remembered_margin(),
        level_fields(NORMAL, choices),
        paper_field(PAPERS, usual_paper),
        button(".strong", name="get", value="0")[_("Download the six pages")],
        p(".aside")[actual_size_advice()],
    ]


def box_file(code: str, paper: str, level: str) -> str:
    """Return the path of the ready-made six pages for someone who owns the game."""
    return f"kits/{code}-{paper}/box-{level}.pdf"


def kit_files() -> dict[str, str]:
    """Return the title of each file of the usual kit, by its name."""
    titles: dict[str, str] = {}
    for piece in KIT:
        if piece == "setup":
            titles |= {f"setup-{name}.pdf": _("Setup ({level})").format(level=level_name(name)) for name in LEVELS}
        else:
            titles[f"{piece}.pdf"] = COMPONENTS[piece].name
    return titles


def ready_made(first_paper: str = PAPERS[0]) -> Node:
    """Render the ready-made kits as plain links, which need no engine."""
    kits = []
    for code in dict.fromkeys([language(), *LANGUAGES]):
        for paper in dict.fromkeys([first_paper, *PAPERS]):
            titles = {f"kits/{code}-{paper}/{name}": title for name, title in kit_files().items()}
            for name in LEVELS:
                titles[box_file(code, paper, name)] = _("For owners ({level})").format(level=level_name(name))
            files = [a(".plain", href=path, download=True)[title] for path, title in titles.items()]
            whole = a(".strong", href=f"kits/maurice-{code}-{paper}.zip", download=True)[_("Everything, as a ZIP")]
            title = f"{language_name(code)}, {paper.capitalize()}"
            kits.append(details[summary[title], div(".choices.pairs")[whole, files]])
    advice = p(".aside")[f"{actual_size_advice()} {labelled(_('Cards'), sides_text(PrintSides.LONG_EDGE))}."]
    return [h2[_("Ready made, in colour")], div(".kits")[kits], advice]


def print_files(values: PrintForm, files_made: list[PrintedFile]) -> HtmlScreen:
    """Render the screen that lists the PDFs that were made, for download."""
    pairs = [("page", "print"), *values.pairs]
    rows = [
        li[
            _preview(printed.piece if printed.piece in CHECKBOX_PIECES else "setup", values.theme, values.language),
            div[
                span(".words")[b[printed.title], small[_size(printed)], span[f"{printed.how}."]],
                len(files_made) > 1
                and button(".plain", name="get", value=number)[_("Download"), span(".unseen")[f" {printed.title}"]],
            ],
        ]
        for number, printed in enumerate(files_made)
    ]
    everything = ("0", _("Download")) if len(files_made) == 1 else ("all", _("Everything, as a ZIP"))
    body = form[
        hidden(pairs),
        p(".strong")[advice := paper_advice(order_of(values))],
        (warning := retyping_warning(values.seed or "")) and p(".alarm")[warning],
        ul(".files")[rows],
        div(".dock")[main_button("get", everything[0], "download")[everything[1]]],
    ]
    way_back = links.page("challenge") if DEALS in values.pieces else query(pairs)
    return long_screen("files", _("Your PDFs"), body, query([*pairs, ("make", "1")]), way_back, advice)


def _size(printed: PrintedFile) -> str:
    """Return a PDF's name, pages and size, as one line."""
    pages = ngettext("{n} page", "{n} pages", printed.pages).format(n=printed.pages)
    return f"{printed.file.name} · {pages} · " + _("{n} kB").format(n=format_decimal(len(printed.file.data) / 1000, 0))
