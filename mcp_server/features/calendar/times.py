"""An event's start and end, from words such as "today from 7:30 to 8:30" or "Mondays at 5 until June"."""

import re
from dataclasses import replace
from datetime import datetime

from mcp_server.spoken.when import When, read_period, read_span, read_when, with_half_of_day

_UNTIL = re.compile(r",? (?:until|till|through) (.+?)(?=,| at | from |$)", re.IGNORECASE)
_MEAL = re.compile(r"\b(breakfast|lunch|dinner|supper)\b", re.IGNORECASE)

Times = tuple[When, When | None]


def read_times(words: str, now: datetime, title: str = "") -> Times | None:
    """The title tells am from pm, and a meal in it tells the time when none is said."""
    if series := _ending_series(words, now, title):
        return series
    words = with_half_of_day(words, title, now, is_outing=bool(title))
    span, when = read_span(words, now), read_when(words, now)
    # In "every Thursday at 4 for 6 weeks" it is the series that lasts, not the event.
    if span and (span.start.repeat or not (when and when.repeat)):
        return span.start, span.end
    if when and when.time is None and (meal := _MEAL.search(title)):
        when = read_when(f"{words} at {meal[0]}", now) or when
    if when is None and (days := read_period(words, now)):
        return When(days.first), When(days.last)
    return (when, None) if when else None


def _ending_series(words: str, now: datetime, title: str) -> Times | None:
    """In "Mondays from 5 to 6 until June" it is the series that ends in June, not the event."""
    for ending in _UNTIL.finditer(words):
        last = read_when(ending[1], now) or read_when(f"in {ending[1]}", now)
        if last and last.time is None and not last.repeat and not ending[1].lower().endswith("day"):
            times = read_times(words[: ending.start()] + words[ending.end() :], now, title)
            if times and (rule := times[0].repeat):
                return replace(times[0], repeat=replace(rule, until=last.day)), times[1]
    return None
