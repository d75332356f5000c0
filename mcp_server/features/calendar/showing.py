"""Events as data, for the card and for any client."""

from collections.abc import Sequence
from datetime import timedelta

from mcp_server.core.call import Call
from mcp_server.features.calendar import calendars, freshness, leaving
from mcp_server.features.calendar.engagements import with_travel
from mcp_server.features.calendar.occurrence import Occurrence
from mcp_server.features.calendar.stretches import Stretch

MOST_SHOWN = 200


def described(call: Call, events: Sequence[Occurrence], stretch: Stretch) -> dict[str, object]:
    shown = events[:MOST_SHOWN]
    names = {each.id: each.name for each in calendars.all_calendars(call.db)}
    journeys = with_travel(call, shown)
    blocking = [journey for event, journey in zip(shown, journeys, strict=True) if event.blocks]
    tight = {each.to.id for each in leaving.departures(blocking) if each.after}
    return {
        "label": stretch.label,
        "first_day": stretch.start.date().isoformat(),
        "last_day": (stretch.end - timedelta(seconds=1)).date().isoformat(),
        "now": call.now.isoformat(timespec="minutes"),
        "count": len(events),
        "caveat": freshness.caveat(call),
        "events": [
            {
                "id": event.id,
                "title": event.title,
                "start": event.start.isoformat(timespec="minutes"),
                "end": event.end.isoformat(timespec="minutes"),
                "all_day": event.all_day,
                "free": event.free,
                "repeats": bool(event.turn),
                "location": event.location,
                "place": journey.place,
                "travel_minutes": journey.travel_minutes,
                "leave_by": journey.leave_by and journey.leave_by.isoformat(timespec="minutes"),
                "tight": event.id in tight,
                "calendar": names[event.calendar],
                "person": event.person,
            }
            for event, journey in zip(shown, journeys, strict=True)
        ],
    }
