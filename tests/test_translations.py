import re
from string import Formatter

import pytest

from referee.locale import DOMAINS, ngettext, speaking
from tools.catalogues import TRANSLATED, compiled, file_of, untranslated, updated

REMEDY = "run: python tools/catalogues.py"


@pytest.fixture(scope="module")
def catalogues():
    return {domain: updated("fr", domain) for domain in DOMAINS}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {field for _text, field, _format, _conversion in Formatter().parse(text) if field is not None}


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_and_compiled(code, domain):
    catalogue = updated(code, domain)
    assert len(catalogue) > 50
    assert untranslated(catalogue) == [], REMEDY
    assert compiled(catalogue) == file_of(code, domain, "mo").read_bytes(), REMEDY


def test_french_keeps_the_placeholders_and_its_no_break_spaces(catalogues):
    for message in (message for catalogue in catalogues.values() for message in catalogue if message.id):
        for french in forms(message.string):
            assert fields(french) in map(fields, forms(message.id)), french
            assert not re.search(r" [:;?!»]|« |[^\W\d][;?!]( |$)", french), french


def test_a_message_that_packages_share_is_translated_once(catalogues):
    keys = [(message.id, message.context) for catalogue in catalogues.values() for message in catalogue if message.id]
    assert len(keys) == len(set(keys))


def test_in_french_zero_and_one_are_singular():
    with speaking("fr"):
        assert [ngettext("{n} check", "{n} checks", n) for n in range(3)] == ["{n} billet"] * 2 + ["{n} billets"]
