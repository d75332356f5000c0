"""The time that a question about the weather means: "tonight", "Saturday afternoon", "this week". Pure."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from mcp_server.spoken.when import read_period, read_when, write_time

PARTS = {"morning": range(6, 12), "afternoon": range(12, 18), "evening": range(17, 22), "night": range(19, 30)}
"""A night runs on into the next morning, which is when it is coldest."""
_NOW = re.compile(r"|(right )?now|currently|at the moment|later( on| today)?")


@dataclass(frozen=True)
class Stretch:
    """The time that a question is about."""

    days: tuple[date, ...]
    hours: range | None = None
    part: str = ""
    """Names the hours: "afternoon", "at 5 pm"."""


def read_stretch(text: str, now: datetime) -> Stretch | None:
    """`now` is aware, and by the clock of the place."""
    text = text.lower().strip().replace("overnight", "tonight")
    if _NOW.fullmatch(text):
        return Stretch((now.date(),))
    if re.fullmatch(r"(the )?(next|coming) (few|couple of) days", text):
        return Stretch(tuple(now.date() + timedelta(days) for days in range(3)))
    part = next((name for name in PARTS if name in text), "")
    period, when = read_period(text, now), read_when(text, now)
    if period and not part and not (when and when.time):
        first = max(period.first, min(now.date(), period.last))
        return Stretch(tuple(first + timedelta(days) for days in range(min((period.last - first).days + 1, 31))))
    if when is None or when.repeat:
        return None
    if part and not re.search(r"\d|midnight", text):
        return Stretch((when.day,), PARTS[part], part)
    if when.time:
        return Stretch((when.day,), range(when.time.hour, when.time.hour + 1), f"at {write_time(when.time)}")
    return Stretch((when.day,))
