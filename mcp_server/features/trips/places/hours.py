"""Whether a venue is open, from its `opening_hours`. Pure."""

import re
from datetime import datetime, timedelta
from functools import lru_cache

from opening_hours import OpeningHours, State

from mcp_server.features.trips.places.venue import Venue

_DAY = re.compile(
    r"\b(mo(?=n)|tu(?=e)|we(?=d)|th(?=u)|fr(?=i)|sa(?=t)|su(?=n\b|nd)|(?:mo|tu|we|th|fr|sa|su)\b)[a-z]*\b:?", re.I
)
_HALF_DAY = re.compile(r"\b(\d\d?)(?::(\d\d))? ?([ap])m\b", re.I)


def is_open(venue: Venue, start: datetime, minutes: int) -> bool | None:
    """For the whole of a visit, in the venue's own time. None if the hours are missing, unreadable or hedged."""
    return _is_open(venue.tags.get("opening_hours", ""), start, minutes)


@lru_cache(4096)
def _is_open(text: str, start: datetime, minutes: int) -> bool | None:
    if (hours := _parsed(text)) is None:
        return None
    spans = list(hours.intervals(start, start + timedelta(minutes=minutes)))
    if any(state == State.CLOSED for _, _, state, _ in spans):
        return False
    return all(state == State.OPEN and not comment for _, _, state, comment in spans) or None


@lru_cache(1024)
def _parsed(text: str) -> OpeningHours | None:
    # Given coordinates it would know sunsets and holidays, but load 110 MB of time-zone borders to do so.
    for spelling in (text, _tidied(text)):
        try:
            return OpeningHours(spelling)
        except Exception:
            continue
    return None


def _tidied(text: str) -> str:
    """The slips that mappers make most: "Mon - Fri 9am to 5pm"."""
    text = _HALF_DAY.sub(lambda at: f"{int(at[1]) % 12 + 12 * (at[3] in 'pP'):02}:{at[2] or '00'}", text)
    text = _DAY.sub(lambda day: day[1].title(), re.sub(r"\s*[-–—]\s*| to ", "-", text))
    return re.sub(r"(?i)\b(daily|every day)\b", "Mo-Su", text).strip("; ")
