"""The par, the review and a print are done a slice at a time, so that a move never waits for one."""

from urllib.parse import urlencode

import pytest

from tests.web.visitor import Visitor
from webapp.exchange import Request


@pytest.fixture(autouse=True)
def one_step_a_slice(monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr("webapp.jobs.time", type("Clock", (), {"monotonic": lambda: next(ticks) * 0.03}))


def one_slice(visitor, query):
    return visitor.app.answer(Request(query if isinstance(query, str) else urlencode(query), False, ("en",)))


@pytest.mark.parametrize(("work", "seed"), [("par", "2026-01-01"), ("review", "2026-01-02")])
def test_another_game_is_played_while_the_bot_is_at_work(work, seed):
    over = Visitor().start(f"seed={seed}&police=0&values=2,2,1,1").until("welcome").tap("lose wages")
    query = [*over.page.hidden, ("fill", "par") if work == "par" else ("page", "review")]
    assert one_slice(over, query).again
    assert over.start("seed=1").until("welcome", 2).state == (2, "welcome")
    response = over.ask(query)
    assert "bot" in (response.part if work == "par" else response.screen.html)


def test_a_print_in_one_language_is_the_same_whatever_is_asked_between_its_slices():
    query, visitor = "page=print&paper=a4&piece=rules&language=fr&get=0", Visitor()
    while (response := one_slice(visitor, query)).again:
        assert "New game" in visitor.at("page=home").page.text
    Visitor().ask("page=print&paper=a4&piece=score&get=0")  # It takes the place of the print that is kept.
    assert response.file == Visitor("fr").ask(query).file


def test_a_seed_that_is_made_up_is_the_same_on_the_screen_and_in_the_file():
    visitor = Visitor().at("page=print&paper=a4&piece=deals&count=2&make=1")
    assert dict(visitor.page.hidden)["seed"] in visitor.page.text.partition(".pdf")[0]
