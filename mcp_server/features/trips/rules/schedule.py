"""The shape of a trip's days, and the times at which a venue can fill a part of one."""

from dataclasses import dataclass
from datetime import datetime, time

from mcp_server.features.trips.places.hours import is_open
from mcp_server.features.trips.places.venue import Kind, Venue
from mcp_server.features.trips.rules.trip import Pace, Part, Slot, Trip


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
_LEFT_OUT: dict[Pace, tuple[Part, ...]] = {
    "relaxed": ("morning", "late afternoon"),
    "steady": ("late afternoon",),
    "packed": (),
}
_MORNING_SORTS = ("cafe", "bakery")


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
