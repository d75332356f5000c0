"""The events that take someone's time, with the travel to them. Leave by = start - travel - buffer."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated

from pydantic import Field

from mcp_server.core.call import Call
from mcp_server.core.settings import Setting
from mcp_server.features.calendar import places, shelf
from mcp_server.features.calendar.occurrence import Occurrence, later

BUFFER = Setting(
    "leave_buffer_minutes", 5, Annotated[int, Field(ge=0, le=120)], "Minutes to spare when leaving for an event."
)


@dataclass(frozen=True)
class Engagement:
    id: str
    """The occurrence's."""
    title: str
    start: datetime
    end: datetime
    place: str
    """Empty if there is nowhere to go."""
    travel_minutes: int | None
    """One way. None if Trivet has not been told; 0 if there is nowhere to go."""
    leave_by: datetime | None
    """None unless there is a known journey to make."""
    person: str | None
    """Whose calendar it is on. None: the household's."""


def engagements(call: Call, day: date) -> list[Engagement]:
    """The events that touch this day and block time, in order: not all-day, free, declined or cancelled."""
    return with_travel(call, [each for each in shelf.occurrences(call, day, day) if each.blocks])


def with_travel(call: Call, events: Sequence[Occurrence]) -> list[Engagement]:
    known, buffer = places.known(call), BUFFER.get(call.db)
    found = []
    for each in events:
        place, minutes = places.travel_to(call, known, each)
        leave_by = later(each.start, -minutes - buffer) if minutes and not each.all_day else None
        found.append(Engagement(each.id, each.title, each.start, each.end, place, minutes, leave_by, each.person))
    return found
