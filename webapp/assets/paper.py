"""The page's files that come from the print kit: card faces, previews, the ready-made kits, and its icon."""

from collections.abc import Callable
from functools import partial
from io import BytesIO

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.formats import pdf, png
from printkit.formats.catalogue import COMPONENTS, need_a_seed
from printkit.formats.packs import deck_sets
from printkit.layout.geometry import INCH
from printkit.layout.themes import THEMES, theme_layout
from printkit.sheets.cards import single_page
from printkit.sheets.page import PrintPage
from referee.locale import LANGUAGES, using_language
from referee.rules.cards import ROLES
from referee.rules.levels import LEVELS
from webapp.printing import BOX, CHECKBOX_PIECES, PAPERS, PrintForm, make_pdfs, order_of, zip_pdfs
from webapp.screens.print_kit import box_file, kit_files

ICONS = (180, 192, 512)  # pixels: for an iPhone, and the two that Android asks for
_FACE, _PREVIEW = 440, 260  # pixels across


def paper_files() -> dict[str, Callable[[], bytes]]:
    """Return a function that makes each of these files, by its path."""
    files: dict[str, Callable[[], bytes]] = {f"icon-{side}.png": partial(_icon, side) for side in ICONS}
    for code in LANGUAGES:
        files |= {f"cards/{code}/{role}.webp": partial(_card_face, code, role) for role in ROLES}
        for theme in THEMES:
            files |= {
                f"previews/{code}/{theme}/{piece}.webp": partial(_preview, code, theme, piece)
                for piece in CHECKBOX_PIECES
            }
        for paper in PAPERS:
            form = PrintForm(code, paper)
            files[f"kits/maurice-{code}-{paper}.zip"] = partial(_kit, form, None)
            files |= {f"kits/{code}-{paper}/{name}": partial(_kit, form, name) for name in kit_files()}
            files |= {
                box_file(code, paper, name): partial(_kit, form._replace(pieces=(BOX,), level=level), f"box-{name}.pdf")
                for name, level in LEVELS.items()
            }
    return files


def _picture(page: PrintPage, theme: str, width: int, format: str = "WEBP") -> bytes:
    """Render a printed page as an image that is `width` pixels across."""
    data, file = pdf.render(pdf.PdfDocument("", "", [page]), theme_layout(theme)), BytesIO()
    png.render_pdf_page(data, 0, width / page.size[0] * INCH).save(file, format, quality=75, method=6)
    return file.getvalue()


def _card_face(language: str, role: str) -> bytes:
    """Return the image of a traveler's printed card."""
    order = order_of(PrintForm(language))
    with using_language(language):
        face = next(cutout.front for cutout in deck_sets(order)[0].cutouts if cutout.front.key == role)
        return _picture(single_page(face, order.settings), THEMES[0], _FACE)


def _preview(language: str, theme: str, piece: str) -> bytes:
    """Return a small image of a piece's first page, or of its last for a seed's strips, which come last."""
    seed = "preview" if need_a_seed([piece]) else None
    with using_language(language):
        document = COMPONENTS[piece].documents(order_of(PrintForm(language, theme=theme, seed=seed, deals=8)))[0]
        return _picture(document.pages[-1 if seed else 0], theme, _PREVIEW)


def _kit(form: PrintForm, name: str | None) -> bytes:
    """Return one PDF of a ready-made kit, or with no name, the whole kit as a ZIP."""
    files = make_pdfs(form)
    return (zip_pdfs(form, files) if name is None else next(each.file for each in files if each.file.name == name)).data


def _icon(side: int) -> bytes:
    """Return the page's square icon as a PNG."""

    def draw(pen: Pen) -> None:
        pen.rect(pen.box.inset(-1), "velvet")
        pen.wallpaper("ornaments/damask", pen.box, 12, "damask")
        sheet.draw_cameo(pen, pen.box.inset(13), "maurice", "artisan-tone")  # within the circle that Android may cut

    return _picture(PrintPage((100, 100), draw), THEMES[0], side, "PNG")
