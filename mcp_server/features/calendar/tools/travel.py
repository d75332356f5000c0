"""Tools that set, read and forget how far places are."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Blank, Question, Refusal, Reply, Step, ask, sentences
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features.calendar import alerts, service
from mcp_server.features.calendar.service import with_travel
from mcp_server.features.calendar.settings import BUFFER
from mcp_server.features.calendar.speech import VIEW, day_view, spoken_place
from mcp_server.features.calendar.store import events, places
from mcp_server.spoken.durations import write_duration
from mcp_server.spoken.words import capitalised, counted, key

LONGEST_MINUTES = 12 * 60
LOOKS_AHEAD = timedelta(days=14)


@tool("Set a travel time", "changes", card="calendar", listed=False, idempotent=True)
def set_travel_time(
    call: Call, place: Text, minutes: Annotated[int, Field(ge=0)] | None = None, event_id: Name = ""
) -> Reply:
    """Remember how long it takes to get from home to a place.

    Args:
        minutes: One way. 0 if there is no journey.
        event_id: The event that raised the question, whose leave-by is then told.
    """
    if not place:
        raise Refusal("Tell me which place.", code="invalid")
    if minutes is None:
        blank = Blank("travel_minutes", "minutes", call.step)
        return ask(Question(f"How many minutes away is {spoken_place(place)}?", blank=blank))
    if minutes > LONGEST_MINUTES:
        raise Refusal("I can work with journeys of up to 12 hours.", code="invalid")
    places.remember(call, place, minutes)
    event = events.by_id(call, event_id)
    journeys = with_travel(call, [event]) if event and not alerts.will_be_announced(call, event_id) else []
    leave_by = [service.write_leaving(each, call.now) for each in journeys if each.leave_by]  # it gives the minutes too
    return Reply(
        sentences(*leave_by) or _distance(place, minutes),
        {"place": place, "minutes": minutes},
        view=day_view(event.start) if event else VIEW,
        did=f"setting the travel time to {spoken_place(place)}",
    )


@tool("Travel time", "reads", listed=False)
def get_travel_time(call: Call, place: Text) -> Reply:
    """How long it takes to get to a place, as the household has told it."""
    if found := places.find(call, places.known(call), place):
        return Reply(_distance(found.name, found.minutes), {"place": found.name, "minutes": found.minutes})
    return ask(service.how_far(call, place), "I haven't been told.")


@tool("Set the leaving buffer", "changes", listed=False)
def set_leave_buffer(call: Call, minutes: int | None = None) -> Reply:
    """Set the minutes to spare that a leave-by allows on top of the journey. With none, say what they are."""
    minutes = BUFFER.get(call.db) if minutes is None else BUFFER.put(call.db, minutes)
    speech = f"I'll allow {counted(minutes, 'minute')} to spare when you leave."
    return Reply(sentences(speech, BUFFER.override_note), {"minutes": minutes}, did="changing the buffer")


def _distance(place: str, minutes: int) -> str:
    how_far = f"is {write_duration(60 * minutes)} away" if minutes else "needs no travel time"
    return capitalised(f"{spoken_place(place)} {how_far}.")


@tool("Places", "reads", card="places", roles=PEOPLE)
def get_places(call: Call) -> Reply:
    """Every place whose travel time is known, and the places of coming events whose time is not."""
    known, today = places.known(call), call.now.date()
    coming = dict.fromkeys(each.place for each in events.occurrences(call, today, today + LOOKS_AHEAD))
    unknown = [name for name in coming if name and not places.find(call, known, name)]
    listed = sorted(known.values(), key=lambda place: key(place.name))
    return Reply(f"I know the way to {counted(len(listed), 'place')}.", {"places": listed, "unknown": unknown})


@tool("Forget a place", "changes", card="places", roles=PEOPLE)
def remove_place(call: Call, place: Text) -> Reply:
    """Forget how long it takes to get to a place."""
    found = places.forget(call.db, place)
    if found is None:
        raise Refusal(f"I have no travel time for {place}.", code="not_found")
    return Reply(f"Forgot the way to {found}.", view=Step("get_places"), did=f"forgetting {found}")
