"""A day, as people write it."""

import re
from datetime import date

from referee.errors import Misread
from referee.locale import LANGUAGES, _
from referee.words.text import printable


def days_in(text: str) -> list[date]:
    """There are two if the day and the month could be swapped, unless one of the two is still to come."""
    import dateparser  # It is slow to load, and few commands are given a date.

    is_year_first = re.match(r"\s*[0-9]{4}\b", text)
    readings = []
    for order in ("YMD",) if is_year_first else ("DMY", "MDY"):
        settings = {"DATE_ORDER": order, "PREFER_DATES_FROM": "past", "REQUIRE_PARTS": ["day", "month"]}
        if moment := dateparser.parse(text, languages=list(LANGUAGES), settings=settings):
            readings.append(moment.date())
    if not readings:
        raise Misread(_("“{text}” is not a day. Write it like 2026-03-07.").format(text=printable(text[:40])))
    return list(dict.fromkeys(day for day in readings if day <= date.today())) or readings[:1]
