"""Kitchen timers: several at once, named, and alive through a restart."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.features.timers import ringing, shelf
from mcp_server.features.timers.readers import READERS
from mcp_server.features.timers.tools import change_timer, get_timers, start_timer

FEATURE = Feature(
    Path(__file__).parent,
    tools=(start_timer, change_timer, get_timers),
    help="set timers",
    readers=READERS,
    vocabulary=lambda call: [("timer", timer.name) for timer in shelf.all_timers(call.db) if timer.name],
    alerts=ringing.timer_alerts,
    pinned=lambda call: [ringing.VIEW] if shelf.all_timers(call.db) else [],
    tick=ringing.tick,
)
