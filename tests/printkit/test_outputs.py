"""PNG files, and decks for Tabletop Simulator."""

import json
import re
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from printkit.cli.run import _with_progress


def files(maurice, *args):
    result = maurice("print", *args)
    assert result.exit_code == 0, result.output
    return {Path(line).name: Path(line) for line in result.stdout.splitlines()}


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one.resize((21, 29)), other.resize((21, 29)))).mean)


def test_single_cards_as_png(maurice, printed):
    made = files(maurice, "deck", "--only", "monk-2,duke", "--format", "png")
    assert list(made) == ["deck-monk-2.png", "deck-duke-1.png", "deck-back-12.png", "deck-back-26.png"]
    picture = Image.open(made["deck-duke-1.png"])
    assert picture.size == (744, 1039)
    assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    sheet = printed("deck", "--only", "duke")[0]
    assert difference(picture, sheet.picture(sheet.cards()[0].area, per_mm=10)) < 4


def test_a_png_has_its_bleed(maurice):
    made = files(
        maurice, "deck", "--only", "duke", "--format", "png", "--dpi", "254", "--bleed", "3", "--sides", "fronts"
    )
    assert [Image.open(path).size for path in made.values()] == [(690, 940)]


@pytest.mark.parametrize("shop", ["DriveThruCards", "thegamecrafter", "mpc"])
def test_one_option_gives_a_shops_own_size(maurice, shop):
    made = files(maurice, "deck", "--only", "duke", "--format", "png", "--shop", shop)
    assert [Image.open(path).size for path in made.values()] == [(825, 1125)] * 2


def test_a_shops_pdf_has_its_boxes_and_is_said_not_to_be_pdf_x(maurice, printed):
    call = ("deck", "--only", "duke", "--shop", "drivethrucards")
    page = printed(*call)[0].page
    assert [float(edge) for edge in (*page["/TrimBox"], *page["/BleedBox"])] == pytest.approx(
        [9, 9, 189, 261, 0, 0, 198, 270]
    )
    assert "is not PDF/X-1a" in maurice("print", *call).stderr


@pytest.mark.parametrize(
    ("options", "pages", "said"),
    [
        ("--shop dtc", "back face back face", "each card's back, then its face"),
        ("--shop mpc", "face back face back", "each card's face, then its back"),
        ("--print-shop --sides fronts-then-backs", "face face back back", "all the faces, then all the backs"),
        ("--shop dtc --sides fronts", "face face", "the faces alone"),
    ],
)
def test_a_shops_pdf_has_the_order_of_pages_that_it_is_said_to(maurice, printed, options, pages, said):
    call = ("deck", "--only", "duke,monk-1", *options.split())
    assert ["face" if re.search("Duke|Monk", page.text()) else "back" for page in printed(*call)] == pages.split()
    assert said in maurice("print", *call).stderr


def test_the_usual_shop_size_is_told_with_the_way_to_others(maurice):
    said = maurice("print", "deck", "--only", "duke", "--print-shop", "--format", "png").stderr
    assert "69 × 94 mm, 815 × 1110 pixels. For a shop's own size, use --shop (drivethrucards," in said


@pytest.mark.parametrize(
    ("given", "faces", "backs"),
    [
        (
            ["a.org/my cards"],
            "https://a.org/my%20cards/aid-tts-faces.png",
            "https://a.org/my%20cards/aid-tts-backs.png",
        ),
        (["http://a.org/X1?dl=1", "https://b.org/y.png"], "http://a.org/X1?dl=1", "https://b.org/y.png"),
    ],
)
def test_tabletop_cards_go_to_a_hand_and_find_their_sheets_online(maurice, given, faces, backs):
    made = files(maurice, "aid", "--format", "tts", "--dpi", "30", *(f"--sheets-url={address}" for address in given))
    (deck,) = json.loads(made["aid-tts.json"].read_text())["ObjectStates"]
    things = [deck, *deck["ContainedObjects"]]
    assert {(t["CustomDeck"]["1"]["FaceURL"], t["CustomDeck"]["1"]["BackURL"]) for t in things} == {(faces, backs)}
    assert [thing["Hands"] for thing in things] == [False] + [True] * 6
    assert {tuple(thing["ColorDiffuse"]) for thing in things} == {("r", "g", "b")}


def test_sheets_as_png(maurice):
    made = files(maurice, "mat", "--format", "png", "--dpi", "50", "--paper", "letter")
    assert {name: Image.open(path).size for name, path in made.items()} == {
        "mat-1.png": (425, 550),
        "mat-2.png": (425, 550),
    }


def test_each_card_of_a_tabletop_deck_points_at_its_own_face_and_back(maurice):
    made = files(maurice, "deck", "--format", "tts", "--dpi", "60")
    singles = files(maurice, "deck", "--format", "png", "--dpi", "60", "--only", "monk-4,major-1,peasant-8")
    (deck,) = json.loads(made["deck-tts.json"].read_text())["ObjectStates"]
    sheets, cards = deck["CustomDeck"]["1"], deck["ContainedObjects"]
    assert (deck["Name"], len(cards)) == ("DeckCustom", 78)
    assert sheets["UniqueBack"] is True
    assert deck["DeckIDs"] == [card["CardID"] for card in cards]
    columns, rows = sheets["NumWidth"], sheets["NumHeight"]
    assert max(deck["DeckIDs"]) - 100 < columns * rows - 1
    for name, face, back in (
        ("Monk", "monk-4", "back-12"),
        ("Major", "major-1", "back-26"),
        ("Peasant", "peasant-8", "back-4"),
    ):
        (cell,) = {card["CardID"] - 100 for card in cards if card["Nickname"] == name}
        for address, single in ((sheets["FaceURL"], face), (sheets["BackURL"], back)):
            sheet = Image.open(address.removeprefix("file:///"))
            width, height = sheet.width // columns, sheet.height // rows
            x, y = cell % columns * width, cell // columns * height
            assert (
                sheet.crop((x, y, x + width, y + height)).tobytes()
                == Image.open(singles[f"deck-{single}.png"]).tobytes()
            )


def test_a_tabletop_sheet_is_no_larger_than_the_game_takes(maurice):
    made = files(maurice, "deck", "--only", "duke", "--format", "tts", "--dpi", "1200")
    assert 4000 < max(Image.open(made["deck-reprint-tts-faces.png"]).size) <= 4096
    assert json.loads(made["deck-reprint-tts.json"].read_text())["ObjectStates"][0]["Name"] == "Card"


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_on_a_terminal_alone(capsys, monkeypatch, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert list(_with_progress([1, 2, 3], "Drawing")) == [1, 2, 3]
    assert ("100%" in capsys.readouterr().err) is terminal
