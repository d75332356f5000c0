"""A trip's first day and length, from what was said of them."""

import re
from datetime import date, datetime, timedelta

from mcp_server.core.replies import Refusal
from mcp_server.features.trips.model.trip import MOST_NIGHTS
from mcp_server.spoken.when import Period, read_period

SATURDAY = 5
FURTHEST_DAYS = 2 * 366
_A_RANGE = re.compile(r"\b(to|through|thru|until|till|and)\b|[–—]|\d ?- ?\d\d?\b(?!-)(?<!-\d\d-\d\d)", re.IGNORECASE)


def dates_of(words: str, nights: int, now: datetime) -> tuple[date, int]:
    """Two dates settle the length too. A month or a week means its first weekend, and no words the coming one."""
    today = now.date()
    period = read_period(words, now) if words else Period(today + timedelta(1), today + timedelta(7))
    if period is None:
        raise Refusal(f"I can't tell when {words} is. Try something like March 20 to 21.", code="invalid")
    if period.last < today:
        raise Refusal("Those dates are in the past.", code="invalid")
    first = max(period.first, today)
    if _A_RANGE.search(words):
        nights = (period.last - first).days
    elif period.first != period.last and (not words or nights < 4):
        saturday = first + timedelta((SATURDAY - first.weekday()) % 7)
        first = max(today, saturday - timedelta(nights > 1)) if saturday in period else first
    if (first - today).days > FURTHEST_DAYS:
        raise Refusal("I plan trips up to two years ahead.", code="invalid")
    return first, checked(nights)


def checked(nights: int) -> int:
    if not 0 <= nights <= MOST_NIGHTS:
        raise Refusal(f"I plan trips of one day to {MOST_NIGHTS} nights.", code="invalid")
    return nights


def write_dates(first: date, nights: int, today: date) -> str:
    """ "March 20 to 21", with the year if it is not plain."""
    last = first + timedelta(nights)
    end = f" to {last.day}" if last.month == first.month else f" to {last:%B} {last.day}"
    return f"{first:%B} {first.day}{end if nights else ''}{f', {last.year}' if last.year != today.year else ''}"
