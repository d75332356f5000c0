"""Going heads-down. What speaks meanwhile is decided with all other holds, in `mcp_server.core.quiet`."""

from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from mcp_server.core import quiet
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.readers import when_of
from mcp_server.core.replies import Blank, Context, Question, Refusal, Reply, Step, ask
from mcp_server.core.tools import Name, tool
from mcp_server.spoken.durations import write_duration
from mcp_server.spoken.when import When, write_time, write_when

__all__ = ["FEATURE", "focused_until"]

HOLD = "focus"
USUAL_SECONDS = 3600
LONGEST_SECONDS = 24 * 3600
NEWS_SECONDS = 1800
"""That it is over is worth saying for this long."""
STOP = Step("set_focus", {"action": "stop"})


def focused_until(call: Call) -> datetime | None:
    until = quiet.held_until(call, HOLD)
    return None if until is None else call.local(until)


@tool("Focus mode", "changes")
def set_focus(
    call: Call,
    action: Literal["start", "extend", "stop"] = "start",
    seconds: Annotated[int, Field(ge=1)] | None = None,
    until: Name = "",
) -> Reply:
    """Go heads-down: hold alerts and callers, but not timers, alarms, medicine or a leave-by that would be missed.

    Args:
        seconds: How long, or how much longer. With no length and no end, it starts for an hour.
        until: When it ends, as ISO or in words.
    """
    running = quiet.held_until(call, HOLD)
    if action == "stop":
        quiet.release(call, HOLD)
        return Reply("Focus mode is off." if running else "Focus mode wasn't on.", did="ending focus mode")
    if action == "extend" and not (seconds or until):
        return ask(Question("For how much longer?", blank=Blank("duration", "seconds", call.step)))
    start = running if running and action == "extend" else call.instant
    length = when_of(call, until).instant(call.zone, time()).timestamp() - start if until else seconds or USUAL_SECONDS
    if not 0 < start - call.instant + length <= LONGEST_SECONDS:
        raise Refusal("Focus mode must end within the next 24 hours. For longer, say that you're away.", code="invalid")
    quiet.hold(call, HOLD, start + length, at_home=True)
    end = call.local(start + length)
    held = "" if running else " I'll hold alerts and callers. Timers, alarms and medicine will still sound."
    state = _heads_down(call, end)
    return Reply(f"{state}.{held}", {"until": end.isoformat()}, did=f"going {state[0].lower()}{state[1:]}")


@tool("Focus mode's state", "reads", for_model=False)
def get_focus(call: Call) -> Reply:
    """Whether focus mode is on, and until when."""
    end = focused_until(call)
    if end is None:
        return Reply("Focus mode is off.", {"until": None})
    left = write_duration(60 * max(1, round((end.timestamp() - call.instant) / 60)))
    return Reply(f"{_heads_down(call, end)}, with {left} to go.", {"until": end.isoformat()})


def _heads_down(call: Call, end: datetime) -> str:
    is_today = end.date() == call.now.date()
    return f"Heads-down until {write_time(end.time()) if is_today else write_when(When.at(end, call.zone), call.now)}"


def _alerts(call: Call) -> Iterator[Alert]:
    if end := focused_until(call):
        yield Alert("focus:on", f"{_heads_down(call, end)}.", Urgency.SHOWN, acknowledge=STOP, context=Context(HOLD))
    elif (ended := quiet.ran_out_at(call, HOLD)) and call.instant < ended + NEWS_SECONDS:
        yield Alert(f"focus:over:{ended:.0f}", "Focus time is over.", Urgency.APPOINTED, order=-1)


FEATURE = Feature(Path(__file__).parent, tools=(set_focus, get_focus), alerts=_alerts)
