"""What the cards say and show."""

from collections import Counter
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from referee.rules.annexes import ANNEXES
from referee.rules.cards import CARDS, ROLES
from referee.rules.deals import deal
from referee.rules.levels import EXPERT
from referee.words.effects import effect_text
from referee.words.names import role_name
from tests.printkit.reading import Area


def faces_by_role(deck):
    """Return each role's first card, as its sheet and its area."""
    places = [(sheet, card.area) for sheet in list(deck)[::2] for card in sheet.cards()]
    return {card.role: place for card, place in reversed(list(zip(CARDS.values(), places, strict=True)))}


def sub_area(area, left, top, right, bottom):
    return Area(area.left + left, area.top + top, area.left + right, area.top + bottom)


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / len(one.getbands())


def test_each_of_the_78_faces_has_all_that_is_needed_to_play(kit):
    texts = kit()["deck"].card_texts()
    assert len(texts) == 78
    for card, text in zip(CARDS.values(), texts, strict=True):
        assert {card.type.upper(), f"{card.value}F", str(card.rank)} <= set(text.split())
        assert role_name(card.role) in text
        assert (card.role.aptitude or "") in text
        for effect in card.role.annex.effects if card.role.annex else ():
            assert effect_text(card.role.annex, effect) in text


def test_the_landscaper_word_for_word(printed):
    (text,) = printed("deck", "--only", "landscaper").card_texts()
    assert text.startswith("ARTISAN build Landscaper 26F 3 Park")
    assert text.endswith("When built: Gain 4F. At the end: Gain 4F per artisan in the Exit.")


def test_accented_letters_are_printed(printed):
    deck = printed("deck", "--only", "bishop", "--lang", "fr")
    assert "Évêque" in deck.text()
    assert "À la construction" in deck.text()
    name = next(words for words in deck[0].words() if words.text == "Évêque")
    accent = Area(name.area.left, name.area.top, name.area.left + 3, name.area.top + 0.6)
    assert deck[0].picture(accent, per_mm=20).convert("L").getextrema()[0] < 60


def test_type_rank_and_aptitude_are_on_the_left_edge_of_a_fanned_hand(kit):
    sheet, area = faces_by_role(kit()["deck"])[ROLES["abbot"]]
    assert set(sheet.text(sub_area(area, 0, 0, 15, 55)).split()) == {"RELIGIOUS", "bury", "2"}


def test_a_back_tells_rank_and_value_and_is_the_same_for_every_type(kit):
    backs = [(card.form, sheet.text(card.area)) for sheet in list(kit()["deck"])[1::2] for card in sheet.cards()]
    assert [text for _form, text in backs] == [f"{card.value}F Rank {card.rank}" for card in CARDS.values()]
    assert sorted(Counter(form for form, _text in backs).values()) == [8, 15, 15, 20, 20]


def test_types_differ_by_shape_in_black_and_white(kit):
    places = faces_by_role(kit("--theme", "low-ink")["deck"])
    rank_0 = [place for role, place in places.items() if role.rank == 0]
    badges = [sheet.picture(sub_area(area, 4, 4, 14, 14)).convert("L") for sheet, area in rank_0]
    assert len(badges) == 6
    assert min(difference(one, other) for one, other in combinations(badges, 2)) > 20


def test_types_differ_by_colour_at_arms_length(kit):
    rank_0 = [place for role, place in faces_by_role(kit()["deck"]).items() if role.rank == 0]
    blurs = [sheet.picture(sub_area(area, 4, 25, 14, 50)).resize((1, 1)) for sheet, area in rank_0]
    assert min(difference(one, other) for one, other in combinations(blurs, 2)) > 12


@pytest.mark.parametrize(("field", "count"), [((20, 8, 50, 44), len(ROLES)), ((4, 64, 24, 83), len(ANNEXES) - 1)])
def test_each_traveler_and_each_annex_has_an_emblem_of_its_own(kit, field, count):
    def emblem(sheet, area):
        return sheet.picture(sub_area(area, *field)).convert("L").resize((16, 16))

    deck = kit("--theme", "low-ink")["deck"]
    emblems = [emblem(*place) for role, place in faces_by_role(deck).items() if role.annex or count == len(ROLES)]
    copies = [emblem(deck[0], card.area) for card in deck[0].cards()[:4]]
    noise = max(difference(one, other) for one, other in combinations(copies, 2))
    assert len(emblems) == count
    assert min(difference(one, other) for one, other in combinations(emblems, 2)) > 2 * noise


def test_low_ink_is_grey_and_uses_under_two_fifths_of_the_ink(kit):
    def ink(sheet):
        return 255 - ImageStat.Stat(sheet.picture(per_mm=8).convert("L")).mean[0]

    colour, low = kit(), kit("--theme", "low-ink")
    for name in ("deck", "aid", "mat", "board"):
        assert ink(low[name][0]) + ink(low[name][1]) < (ink(colour[name][0]) + ink(colour[name][1])) * 0.4
    for file in low.values():
        red, green, blue = file[0].picture(per_mm=1).split()
        assert red == green == blue


def test_an_aid_card_explains_every_icon_that_a_face_uses(kit):
    def icons(file):
        forms = (o["/Resources"].get("/XObject", {}) for o in file.objects() if isinstance(o, dict) and "/BBox" in o)
        return {name.split("_")[0] for names in forms for name in names if "icons-" in name}

    assert icons(kit()["deck"]) <= icons(kit()["aid"])
    assert len(icons(kit()["deck"])) > 20


@pytest.mark.parametrize(
    ("only", "names"),
    [
        ("monk-2", ["Monk"]),
        ("MOINE", ["Monk"] * 4),
        ("eveque, Brigadier Chief 1", ["Bishop", "Brigadier Chief"]),
        ("paysans", ["Peasant"] * 8),
        ("police,major", ["Peacekeeper"] * 4 + ["Brigadier"] * 4 + ["Brigadier Chief"] * 3 + ["Major"] * 3),
        ("Butcher's Shop", ["Butcher"]),
    ],
)
def test_spoiled_cards_can_be_reprinted(printed, only, names):
    deck = printed("deck", "--only", only)
    assert deck.path.name == "deck-reprint.pdf"
    assert all(name in text for name, text in zip(names, deck.card_texts(), strict=True))


def test_only_maurice_prints_his_deal_in_order(printed):
    deck = printed("deck", "--only", "Maurice", "--seed", "Crimson Lantern", "-d", "expert")
    assert deck.path.name == "deck-maurice-expert-crimson-lantern-2e0fefc3.pdf"
    order = deal(EXPERT, "crimson lantern").order
    assert all(role_name(card.role) in text for card, text in zip(order, deck.card_texts(), strict=True))
    assert "“crimson lantern”, expert" in deck[0].text()


def test_a_made_up_seed_is_shown(maurice):
    result = maurice("print", "deck", "--only", "maurice")
    seed = result.stdout.strip().removesuffix(".pdf").split("-")[-1]
    assert f"Seed: {seed}\n" in result.stderr


def test_a_miniature_card_keeps_its_whole_effect(printed):
    deck = printed("deck", "--card-size", "44x67", "--lang", "fr")
    assert sum("son voyageur vous verse autant de francs que son rang." in text for text in deck.card_texts()) == 3
    assert min(words.size for words in deck[0].words()) >= 6.49
