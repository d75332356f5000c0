"""The alert that the clock may be wrong."""

from collections.abc import Iterator

from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.replies import Step
from mcp_server.features.clock.speech import question

VIEW = Step("get_clock")
GRACE_SECONDS = 90
"""Time for the network to come up and bring the time with it, before anyone is bothered."""


def alerts(call: Call) -> Iterator[Alert]:
    if not call.moment.sure:
        urgency = Urgency.SOON if call.moment.uptime_seconds >= GRACE_SECONDS else Urgency.SHOWN
        statement = "I'm not sure of the time, so alarms and reminders may be off."
        yield Alert(f"clock:{call.moment.boot}", statement, urgency, question(call), VIEW, order=-1)


def tick(call: Call) -> list[float]:
    return [] if call.moment.sure else [call.instant + GRACE_SECONDS - call.moment.uptime_seconds]
