"""Limits on a calendar's work, told from its text, so that too much is refused before any is done."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from math import prod

from mcp_server.core.replies import Refusal
from mcp_server.features.calendar.model.ics.entries import Entry
from mcp_server.features.calendar.model.ics.expansion import DAYS_AHEAD, DAYS_BEHIND
from mcp_server.features.calendar.model.ics.rules import MOST_A_DAY, MOST_PAST_TURNS

MOST_TURNS = 100_000
"""Of all the series in one file, in the stretch that is indexed."""
_PAST_TURNS_IN_ONE = 50
"""A turn gone by is only stepped over, which is this much cheaper."""
_A_DAY = {"HOURLY": 24, "DAILY": 1, "WEEKLY": 1 / 7, "MONTHLY": 1 / 30, "YEARLY": 1 / 365}


def too_many_turns() -> Refusal:
    return Refusal(
        f"That calendar's events repeat over {MOST_TURNS:,} times in {DAYS_AHEAD} days. Export less of it.",
        code="too_big",
    )


def weigh(entries: Sequence[Entry], today: date) -> None:
    if sum(_turns(entry.ics.partition("BEGIN:VEVENT")[2], today) for entry in entries) > MOST_TURNS:
        raise too_many_turns()


def _turns(events: str, today: date) -> float:
    """Roughly, and never much too high. A series that will be skipped counts for nothing."""
    extra_dates = sum(line.count(",") + 1 for line in re.findall(r"\n(?:R|EX)DATE.*", events))
    rule, start = re.search(r"\nRRULE:(\S+)", events), re.search(r"\nDTSTART[^:\n]*:(\d{8})", events)
    with suppress(ValueError, ZeroDivisionError, OverflowError):
        if rule and start:
            parts = dict(part.partition("=")[::2] for part in rule[1].split(";"))
            return extra_dates / 10 + _turns_of(parts, date.fromisoformat(start[1]).toordinal(), today.toordinal())
    return extra_dates / 10


def _turns_of(rule: dict[str, str], start: int, today: int) -> float:
    frequency = rule.get("FREQ", "")
    spreading = ["BYMINUTE", "BYSECOND", *{"HOURLY": [], "DAILY": ["BYHOUR"]}.get(frequency, ["BYHOUR", "BYDAY"])]
    a_day = _A_DAY.get(frequency, 0) * prod(rule.get(part, "").count(",") + 1 for part in spreading)
    a_day /= abs(int(rule.get("INTERVAL", 1)))
    if not 0 < a_day <= MOST_A_DAY or a_day * (today - start) > MOST_PAST_TURNS:
        return 0
    end = date.fromisoformat(rule["UNTIL"][:8]).toordinal() if "UNTIL" in rule else today + DAYS_AHEAD
    end = min(end, today + DAYS_AHEAD, start + int(int(rule.get("COUNT", 10**6)) / a_day))
    shown_from = max(start, today - DAYS_BEHIND)
    return a_day * (max(0, end - shown_from) + max(0, min(end, shown_from) - start) / _PAST_TURNS_IN_ONE)
