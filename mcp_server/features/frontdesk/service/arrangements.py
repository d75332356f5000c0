"""Moving an arrangement, and keeping its event on the calendar."""

from dataclasses import replace
from datetime import datetime

from mcp_server.core.call import Call
from mcp_server.core.replies import Refusal, Step
from mcp_server.features import calendar
from mcp_server.features.frontdesk import store
from mcp_server.features.frontdesk.model.arrangement import Arrangement
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import When
from mcp_server.spoken.words import fold


def move(call: Call, old: Arrangement, to: datetime) -> Arrangement:
    if old.occurrence:
        call.run(
            Step("change_event", {"action": "move", "event_id": old.occurrence, "to": When.at(to, call.zone).iso()})
        )
    return store.save_arrangement(call.db, replace(old, start=to.astimezone(call.zone)))


def in_the_calendar(call: Call, booking: Arrangement) -> tuple[int, str]:
    """The number of its event, which is added unless it is there already, and what to say of it."""
    if booking.start <= call.now:
        raise Refusal("That time has already passed.", code="invalid")
    if event := _its_event(call, booking):
        return event.event, ""
    call.run(
        Step("add_event", {"title": f"{booking.business} booking", "when": When.at(booking.start, call.zone).iso()})
    )
    added = _its_event(call, booking)
    assert added is not None
    others = (each for each in calendar.engagements(call, booking.day) if each.id != added.id)
    clashes = [each.title for each in others if each.start < added.end and added.start < each.end]
    return added.event, f"It's on the calendar{f', where it clashes with {write_list(clashes)}' if clashes else ''}."


def _its_event(call: Call, booking: Arrangement) -> calendar.Occurrence | None:
    then = (each for each in calendar.occurrences(call, booking.day, booking.day) if each.start == booking.start)
    name = fold(booking.business)
    return next((each for each in then if not each.turn and name in fold(f"{each.title} {each.location}")), None)
