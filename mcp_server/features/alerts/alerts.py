"""Alerts that show focus mode while it is on, and say when it is over."""

from collections.abc import Iterator
from datetime import datetime

from mcp_server.core import quiet
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.replies import Context, Step
from mcp_server.spoken.when import When, write_time, write_when

NEWS_SECONDS = 1800
"""That it is over is worth saying for this long."""
STOP = Step("set_focus", {"action": "stop"})


def write_focus(call: Call, end: datetime) -> str:
    is_today = end.date() == call.now.date()
    return f"Heads-down until {write_time(end.time()) if is_today else write_when(When.at(end, call.zone), call.now)}"


def focus_alerts(call: Call) -> Iterator[Alert]:
    if end := quiet.focus_end(call):
        yield Alert(
            "focus:on", f"{write_focus(call, end)}.", Urgency.SHOWN, acknowledge=STOP, context=Context(quiet.FOCUS)
        )
    elif (ended := quiet.ran_out_at(call, quiet.FOCUS)) and call.instant < ended + NEWS_SECONDS:
        yield Alert(f"focus:over:{ended:.0f}", "Focus time is over.", Urgency.APPOINTED, order=-1)
