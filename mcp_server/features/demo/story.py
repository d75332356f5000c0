"""The demonstration's day: all is well until the meeting runs late."""

from datetime import time

from mcp_server.core import quiet
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Refusal, Reply, Step
from mcp_server.core.store import start_afresh
from mcp_server.core.tools import tool
from mcp_server.features import calendar, evening, lists
from mcp_server.spoken.quantities import Quantity

VIEW = Step("get_demo")
MEETING = "Budget meeting"
ON_TIME, LATE = time(18), time(19)
HELD_BACK = "the pantry"
"""The topic that waits for its turn in the story."""
_WAITING = "demo story"
"""Hushed along with it, to tell the story's own hush from one that a person asks for later."""


def seed(call: Call) -> None:
    for feature in call.catalogue.features:
        feature.demo(call)


def set_the_scene(call: Call) -> None:
    lists.put(call, lists.SHOPPING, Quantity(None, "", "pesto"))
    quiet.hush(call, HELD_BACK)
    quiet.hush(call, _WAITING)


def begin_again(call: Call) -> None:
    """A connected client stays connected, and a muted microphone stays muted."""
    start_afresh(call.db, call.catalogue.migrations, keep=("tokens", "phones", "pairing_addresses", "pin", "settings"))
    for setting in (*evening.FEATURE.settings, calendar.BUFFER):
        setting.put(call.db, setting.default)
    seed(call)


def tick(call: Call) -> tuple[()]:
    """However the meeting came to run late, by button, voice or assistant, the pantry may now speak."""
    if _is_late(call) and quiet.unhush(call, _WAITING):
        quiet.unhush(call, HELD_BACK)
    return ()


@tool("The demo", "reads", card="demo", roles=PEOPLE)
def get_demo(call: Call) -> Reply:
    """How far the demonstration has got."""
    speech = (
        "This is a demo household, and nothing in it is kept. Say “make the meeting run late”, “let the callers in”, "
        "“plan dinners next week and add the groceries”, “show the Napa trip” or “start over”."
    )
    return Reply(speech, {"is_late": _is_late(call)})


@tool("Make the meeting run late", "changes", card="demo", roles=PEOPLE)
def run_meeting_late(call: Call) -> Reply:
    """Extend the demonstration's meeting until 7 pm, as a changed calendar would."""
    meeting = _meeting(call)
    if meeting is None or meeting.end.time() >= LATE or meeting.end <= call.now:
        raise Refusal("The meeting has already run late, or is over. Say “start over” to play it again.")
    until = f"{meeting.end.date()}T{LATE:%H:%M}"
    return call.run(Step("change_event", {"action": "extend", "event_id": meeting.id, "to": until}))


def _meeting(call: Call) -> calendar.Engagement | None:
    return next((each for each in calendar.engagements(call, call.now.date()) if each.title == MEETING), None)


def _is_late(call: Call) -> bool:
    meeting = _meeting(call)
    return meeting is not None and meeting.end.time() > ON_TIME
