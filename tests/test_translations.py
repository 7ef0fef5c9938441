import ast
import re
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.mofile import read_mo

from referee.locale import DOMAINS, ngettext, using_language
from tools.catalogues import ROOT, TRANSLATED, compiled, file_of, messages, untranslated, updated

REMEDY = "run: python tools/catalogues.py"


@pytest.fixture(scope="module")
def catalogues():
    return {domain: updated("fr", domain) for domain in DOMAINS}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def texts(mo):
    """Return the messages of a .mo file, without the header, which names Babel's version."""
    return {(str(message.id), message.context): message.string for message in read_mo(BytesIO(mo)) if message.id}


def fields(text):
    return {field for _text, field, _format, _conversion in Formatter().parse(text) if field is not None}


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("code", TRANSLATED)
def test_what_a_language_translates_is_compiled_and_keeps_its_placeholders(code, domain):
    catalogue = updated(code, domain)
    assert texts(compiled(catalogue)) == texts(file_of(code, domain, "mo").read_bytes()), REMEDY
    for message in (message for message in catalogue if message.id):
        for text in filter(None, forms(message.string)):
            assert fields(text) in map(fields, forms(message.id)), text


@pytest.mark.parametrize("domain", DOMAINS)
def test_french_is_whole(catalogues, domain):
    """Any other language may be partial."""
    assert len(catalogues[domain]) > 50
    assert untranslated(catalogues[domain]) == [], REMEDY


@pytest.mark.parametrize("domain", DOMAINS)
def test_no_message_hides_from_the_catalogues_in_an_f_string(domain):
    sources = (ast.parse(path.read_bytes()) for path in (ROOT / domain).rglob("*.py"))
    calls = (node for source in sources for node in ast.walk(source) if isinstance(node, ast.Call) and node.args)
    wrapped = {getattr(call.args[0], "value", None) for call in calls if getattr(call.func, "id", "") == "_"}
    assert {text for text in wrapped if isinstance(text, str)} <= {id for each in DOMAINS for id, _ in messages(each)}


def test_french_keeps_its_no_break_spaces(catalogues):
    for message in (message for catalogue in catalogues.values() for message in catalogue if message.id):
        for french in forms(message.string):
            assert not re.search(r" [:;?!»]|« |[^\W\d][;?!]( |$)", french), french


def test_a_message_that_packages_share_is_translated_once(catalogues):
    keys = [(message.id, message.context) for catalogue in catalogues.values() for message in catalogue if message.id]
    assert len(keys) == len(set(keys))


def test_in_french_zero_and_one_are_singular():
    with using_language("fr"):
        assert [ngettext("{n} check", "{n} checks", n) for n in range(3)] == ["{n} billet"] * 2 + ["{n} billets"]


@pytest.mark.parametrize("domain", DOMAINS)
def test_a_message_that_is_formatted_at_once_is_given_every_placeholder(domain):
    """Neither the linter nor the type checker looks through `_()`, so a renamed keyword would fail only when shown."""
    formatted, missing = 0, []
    for path in (ROOT / domain).rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            match call:
                case ast.Call(ast.Attribute(ast.Call(ast.Name("_" | "ngettext"), arguments), "format"), [], keywords):
                    given = {keyword.arg for keyword in keywords}
                    for text in (argument.value for argument in arguments if isinstance(argument, ast.Constant)):
                        formatted += 1
                        needed = {field.partition(".")[0] for field in fields(str(text))}
                        if None not in given and not needed <= given:
                            missing.append(f"{path.name}:{call.lineno}: {needed - given}")
    assert formatted > 10
    assert missing == []
