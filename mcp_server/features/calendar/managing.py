"""The calendar's two pages of the settings: which calendars there are, and how far places are."""

from datetime import timedelta

from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import OWNER_ONLY, PEOPLE
from mcp_server.core.replies import Refusal, Reply, Step, sentences
from mcp_server.core.store import rows
from mcp_server.core.tools import Text, tool
from mcp_server.core.ui.sections import Section
from mcp_server.features.calendar import calendars, places, shelf
from mcp_server.features.calendar.engagements import BUFFER
from mcp_server.features.calendar.refreshing import REFRESH
from mcp_server.spoken.words import capitalised, counted, key

LOOKS_AHEAD = timedelta(days=14)

SECTIONS = (
    Section(
        "Calendars",
        "Follow Google, Apple, Outlook or CalDAV.",
        (calendars.DEFAULT_CALENDAR, shelf.EMAILS),
        card=Step("get_calendars"),
        test=Step("check_calendars"),
        icon="calendar",
        order=30,
    ),
    Section(
        "Places",
        "How far they are, and so when to leave.",
        (BUFFER,),
        card=Step("get_places"),
        test=Step("get_calendar", {"about": "leave_by"}),
        icon="home",
        order=30,
    ),
)


@tool("Check the calendars", "changes", roles=OWNER_ONLY)
async def check_calendars(errand: Errand) -> Commit:
    """Read every calendar that lives elsewhere now, and say how each went."""
    await errand.transact(lambda call: call.db.execute("UPDATE calendars SET tried_at = 0 WHERE kind != 'local'"))
    await REFRESH.run(errand)

    def verdict(call: Call) -> Reply:
        live = [each for each in calendars.all_calendars(call.db) if each.kind != "local"]
        if not live:
            raise Refusal("There is no calendar elsewhere to read. Add one first.", code="not_configured")
        said = [f"{capitalised(each.label)}: {each.problem or 'read just now.'}" for each in live]
        return Reply(sentences(*said), {"failed": any(each.problem for each in live)})

    return verdict


@tool("Places", "reads", card="places", roles=PEOPLE)
def get_places(call: Call) -> Reply:
    """Every place whose travel time is known, and the places of coming events whose time is not."""
    known, today = places.known(call), call.now.date()
    coming = dict.fromkeys(each.place for each in shelf.occurrences(call, today, today + LOOKS_AHEAD))
    unknown = [name for name in coming if name and not places.find(call, known, name)]
    listed = sorted(known.values(), key=lambda place: key(place.name))
    return Reply(f"I know the way to {counted(len(listed), 'place')}.", {"places": listed, "unknown": unknown})


@tool("Forget a place", "changes", card="places", roles=PEOPLE)
def remove_place(call: Call, place: Text) -> Reply:
    """Forget how long it takes to get to a place."""
    found = rows(call.db, "DELETE FROM calendar_places WHERE key = ? RETURNING name", key(place))
    if not found:
        raise Refusal(f"I have no travel time for {place}.", code="not_found")
    return Reply(f"Forgot the way to {found[0][0]}.", view=Step("get_places"), did=f"forgetting {found[0][0]}")
