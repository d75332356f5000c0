"""The shape of a trip's days, and when a venue's `opening_hours` let it fill a part of one."""

import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import lru_cache

from opening_hours import OpeningHours, State

from mcp_server.features.trips.model.trip import Pace, Part, Slot, Trip
from mcp_server.features.trips.model.venue import Kind, Venue

_LEFT_OUT: dict[Pace, tuple[Part, ...]] = {
    "relaxed": ("morning", "late afternoon"),
    "steady": ("late afternoon",),
    "packed": (),
}
_MORNING_SORTS = ("cafe", "bakery")
_DAY = re.compile(
    r"\b(mo(?=n)|tu(?=e)|we(?=d)|th(?=u)|fr(?=i)|sa(?=t)|su(?=n\b|nd)|(?:mo|tu|we|th|fr|sa|su)\b)[a-z]*\b:?", re.I
)
_HALF_DAY = re.compile(r"\b(\d\d?)(?::(\d\d))? ?([ap])m\b", re.I)


@dataclass(frozen=True)
class Window:
    kind: Kind
    minutes: int
    starts: tuple[time, ...]
    """The best first. The latest still ends before the next part's earliest."""


WINDOWS: dict[Part, Window] = {
    "breakfast": Window("food", 45, (time(9), time(8, 30), time(9, 30))),
    "morning": Window("sight", 75, (time(10, 30), time(11))),
    "lunch": Window("food", 60, (time(12, 30), time(13))),
    "afternoon": Window("sight", 75, (time(14, 30), time(15))),
    "late afternoon": Window("sight", 60, (time(16, 30),)),
    "dinner": Window("food", 90, (time(19), time(18), time(20))),
}


def slots(trip: Trip, pace: Pace | None = None) -> list[Slot]:
    """In order. Breakfast on the first day and dinner on the last are at home, and a chosen stop outlasts any pace."""
    at_home = (Slot(0, "breakfast"), Slot(trip.nights, "dinner"))
    chosen = {stop.slot for stop in trip.stops if stop.chosen}
    every = (Slot(day, part) for day in range(trip.nights + 1) for part in WINDOWS)
    left_out = _LEFT_OUT[pace or trip.wishes.pace]
    return [slot for slot in every if slot not in at_home and (slot.part not in left_out or slot in chosen)]


def openness(trip: Trip, slot: Slot, venue: Venue, start: time) -> bool | None:
    return is_open(venue, datetime.combine(trip.date_of(slot.day), start), WINDOWS[slot.part].minutes)


def start_for(trip: Trip, slot: Slot, venue: Venue) -> time | None:
    """None if it is the wrong kind of place for that part of the day, or is known to be shut."""
    window = WINDOWS[slot.part]
    if venue.kind != window.kind:
        return None
    early_first = trip.wishes.children and slot.part == "dinner"
    for start in sorted(window.starts) if early_first else window.starts:
        is_open_then = openness(trip, slot, venue, start)
        if is_open_then or (is_open_then is None and aptness(slot, venue) >= 0):
            return start
    return None


def aptness(slot: Slot, venue: Venue) -> int:
    """Below zero, only its opening hours can show that it will do at this time of day."""
    if slot.part == "breakfast":
        return 2 if venue.sort in _MORNING_SORTS or "breakfast" in venue.cuisines or venue.says("breakfast") else -1
    if slot.part == "dinner" and venue.sort in _MORNING_SORTS:
        return -3
    if slot.part == "morning" and venue.interests & {"wine", "beer"}:
        return -1
    return int(venue.sort not in (*_MORNING_SORTS, "fast food"))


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
