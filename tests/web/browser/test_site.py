"""What the built site holds."""

import gzip
import json
import re

import pytest
from PIL import Image

pytestmark = pytest.mark.slow


def test_what_is_kept_for_offline_use_is_under_12_mb_sent(site_folder):
    release = json.loads(re.match(r"const release = (.*);", (site_folder / "offline.js").read_text())[1])
    assert {"engine/pyodide.asm.wasm", "engine/game.zip", "engine/rest.zip", "index.html"} < release["files"].keys()
    assert sum(len(gzip.compress((site_folder / path).read_bytes(), 6)) for path in release["files"]) < 12_000_000


def test_the_first_screen_takes_under_300_kb_even_uncompressed(visit, site):
    site.meddle = lambda path, data: None if path.startswith("engine/") else data
    visit(site).page.wait_for_load_state("networkidle")
    assert sum(size for _path, size in site.sent) < 300_000


def test_it_can_be_installed(visit, site, site_folder):
    tab = visit(site)
    read = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    manifest = json.loads(read["data"])
    assert (read["errors"], manifest["display"], manifest["start_url"]) == ([], "standalone", "./")
    assert [Image.open(site_folder / icon["src"]).size for icon in manifest["icons"]] == [(192, 192), (512, 512)]


def test_every_part_that_is_shipped_has_its_licence(site_folder):
    _start, *parts = re.split("={79}\n", (site_folder / "licences.txt").read_text(encoding="utf-8-sig"))
    texts = {name.split()[0].lower(): text for name, text in zip(parts[::2], parts[1::2], strict=True)}
    assert {"maurice", "pyodide", "htpy", "markupsafe", "reportlab", "@fontsource/crimson-text"} < texts.keys()
    assert [name for name, text in texts.items() if "copyright" not in text.lower()] == []
    assert "Redistribution and use" in texts["snowballstemmer"]


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "letter"), ("fr-FR", "a4")])
def test_the_print_form_proposes_the_region_s_paper_even_before_the_engine_comes(visit, site, locale, paper):
    site.meddle = lambda path, data: None if path.startswith("engine/") else data
    tab = visit(site, locale=locale)
    tab.page.click("a[href*=print]")
    assert tab.page.locator("form.box [name=paper]:checked").get_attribute("value") == paper


def test_a_link_that_came_by_mail_offers_its_game_and_one_that_was_cut_says_so(visit, way_in):
    tab = visit(way_in, "?begin=1&amp;seed=l%E2%80%99auberge&amp;difficulty=expert&amp;mode=full&amp;end=1).")
    tab.page.wait_for_selector("text=l'auberge")  # Until the engine comes, the site shows the seed as it was typed.
    assert all(words in tab.text for words in ("Level: expert", "With no cards"))
    assert "cut short" in tab.go("?begin=1&seed=club&diffic").text
