"""The settings for printing cards: on what, on which sides, and with which allowances for the printer."""

from enum import StrEnum
from typing import NamedTuple

from printkit.layout.geometry import Point, Size


class PrintSides(StrEnum):
    """How cards get their backs: the value of --sides."""

    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    FRONTS_THEN_BACKS = "fronts-then-backs"
    FRONTS = "fronts"
    FOLD = "fold"

    @property
    def is_two_sided(self) -> bool:
        """Whether the paper is printed on both of its sides."""
        return self not in (PrintSides.FRONTS, PrintSides.FOLD)

    @property
    def duplex(self) -> str:
        """The PDF's Duplex hint to the print dialog."""
        return {PrintSides.LONG_EDGE: "DuplexFlipLongEdge", PrintSides.SHORT_EDGE: "DuplexFlipShortEdge"}.get(
            self, "Simplex"
        )


class CutMarks(StrEnum):
    """The kind of cutting guide: the value of --marks."""

    CROP = "crop"
    LINES = "lines"
    NONE = "none"


class CutMarkSides(StrEnum):
    """Which side of a sheet has the cutting guides.

    A mark on the side that is not cut from strays by the printer's error, and may stay on the card.
    """

    FRONTS = "fronts"
    BACKS = "backs"
    BOTH = "both"


class PrintSettings(NamedTuple):
    """The paper, card size and printer adjustments of a print.

    `offset` moves the backs, and `shift` both sides: to the right, then down, as each page is read.
    """

    paper: Size
    card: Size
    margin: float
    sides: PrintSides = PrintSides.LONG_EDGE
    marks: CutMarks = CutMarks.CROP
    bleed: float = 0
    offset: Point = (0, 0)
    shift: Point = (0, 0)
    marks_on: CutMarkSides = CutMarkSides.FRONTS

    def is_marked(self, front: bool) -> bool:
        """Tell whether that side of a sheet has cutting guides. A sheet with one printed side has them there."""
        return not self.sides.is_two_sided or self.marks_on is not (
            CutMarkSides.BACKS if front else CutMarkSides.FRONTS
        )
