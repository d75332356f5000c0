"""The household's calendar, and when to leave for what is on it.

Other features read it with `occurrences` and `engagements`, and write through the tools `add_event` and
`change_event`, whose replies hold the event's id.
"""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.calendar import calendars, demo, leaving, managing, masking, places, shelf
from mcp_server.features.calendar.adding import add_event
from mcp_server.features.calendar.asking import briefing, get_calendar
from mcp_server.features.calendar.changing import change_event
from mcp_server.features.calendar.engagements import BUFFER, Engagement, engagements
from mcp_server.features.calendar.freshness import freshness_alerts
from mcp_server.features.calendar.importing import IMPORTER
from mcp_server.features.calendar.occurrence import Occurrence
from mcp_server.features.calendar.readers import READERS
from mcp_server.features.calendar.refreshing import REFRESH
from mcp_server.features.calendar.shelf import occurrences, wherever_now
from mcp_server.features.calendar.subscribing import (
    assign_calendar,
    connect_calendar,
    get_calendars,
    remove_calendar,
    subscribe_calendar,
)
from mcp_server.features.calendar.tile import tiles
from mcp_server.features.calendar.travel import get_travel_time, set_leave_buffer, set_travel_time
from mcp_server.features.calendar.wording import VIEW
from mcp_server.features.people import PersonRenamed

__all__ = ["BUFFER", "FEATURE", "VIEW", "Engagement", "Occurrence", "engagements", "occurrences", "wherever_now"]


def _vocabulary(call: Call) -> Iterator[tuple[str, str]]:
    yield from (("event", title) for title in shelf.coming(call, "title", 150))
    yield from (("place", place.name) for place in places.known(call).values())
    yield from (
        ("calendar", name) for each in calendars.all_calendars(call.db) for name in (each.name, each.person) if name
    )


FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        *(get_calendar, add_event, change_event),
        *(set_travel_time, get_travel_time, set_leave_buffer),
        *(subscribe_calendar, connect_calendar, get_calendars, assign_calendar, remove_calendar),
        *(managing.check_calendars, managing.get_places, managing.remove_place),
    ),
    sections=managing.SECTIONS,
    settings=(BUFFER, calendars.DEFAULT_CALENDAR, shelf.EMAILS),
    help="keep the calendar",
    readers=READERS,
    vocabulary=_vocabulary,
    alerts=lambda call: chain(leaving.leaving_alerts(call), freshness_alerts(call)),
    briefing=briefing,
    tick=lambda call: chain(shelf.keep_up(call), leaving.tick(call)),
    keeping=masking.KEEPING,
    handlers={PersonRenamed: calendars.on_renamed},
    jobs=(REFRESH,),
    importers=(IMPORTER,),
    resources={"trivet://schedule/today": VIEW},
    demo=demo.seed,
    tiles=tiles,
    menu=(MenuEntry("Calendar", "calendar", VIEW),),
)
