"""What is next on the calendar, and when to leave for it."""

from collections.abc import Iterator
from datetime import timedelta

from mcp_server.core.call import Call
from mcp_server.core.feature import Rank
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.calendar import shelf
from mcp_server.features.calendar.engagements import with_travel
from mcp_server.features.calendar.leaving import SOON_MINUTES
from mcp_server.features.calendar.occurrence import minutes_between
from mcp_server.features.calendar.wording import VIEW, clock, day_view


def tiles(call: Call) -> Iterator[Tile]:
    now = call.now
    events = [each for each in shelf.occurrences(call, now.date(), now.date() + timedelta(1)) if each.end > now]
    if all_day := [each.title for each in events if each.all_day and each.start <= now]:
        yield Tile("All day", all_day[0], ", ".join(all_day[1:]), "sun", VIEW, order=35)
    timed = with_travel(call, [each for each in events if not each.all_day])
    coming = [each for each in timed if each.start > now]
    going_on = [each for each in timed if each.start <= now]
    if going_on and not (coming and coming[0].start.date() == now.date()):
        yield Tile("Now", going_on[-1].title, f"Until {clock(going_on[-1].end)}", "calendar", VIEW, order=10)
    elif coming:
        event, day = coming[0], coming[0].start.date()
        journey = next((each for each in coming if each.leave_by and each.start.date() == day), None)
        leaving, rank = "", Rank.OTHER
        if journey and journey.leave_by:
            minutes = minutes_between(now, journey.leave_by)
            when = f"by {clock(journey.leave_by)}" if minutes > 0 else "now"
            leaving = f"Leave {when}" + ("" if journey is event else f" for {journey.title}")
            rank = Rank.DUE if minutes <= SOON_MINUTES else rank
        label = f"{'Next' if day == now.date() else 'Tomorrow'} · {clock(event.start)}"
        yield Tile(label, event.title, leaving or event.place, "calendar", day_view(event.start), rank, order=10)
    elif not all_day:
        yield Tile("Calendar", "Nothing more today", icon="calendar", opens=VIEW, order=45)
