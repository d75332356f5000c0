"""Kitchen timers: several at once, named, and alive through a restart."""

from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.timers import ringing, shelf
from mcp_server.features.timers.readers import READERS
from mcp_server.features.timers.tools import change_timer, get_timers, start_timer

USUAL_NAMES = ("pasta", "rice", "eggs", "potatoes", "oven", "pizza", "chicken", "tea", "bread", "laundry")
"""So that the recogniser leans to "pasta timer" over "pastor timer" before there has ever been one."""


def _vocabulary(call: Call) -> list[tuple[str, str]]:
    running = [("timer", timer.name) for timer in shelf.all_timers(call.db) if timer.name]
    return running + [("usual_timer", name) for name in USUAL_NAMES]


FEATURE = Feature(
    Path(__file__).parent,
    tools=(start_timer, change_timer, get_timers),
    help="set timers",
    readers=READERS,
    vocabulary=_vocabulary,
    alerts=ringing.timer_alerts,
    pinned=lambda call: [ringing.VIEW] if shelf.all_timers(call.db) else [],
    keeping=Keeping(fleeting=("timers",)),
    tick=ringing.tick,
    menu=(MenuEntry("Timers", "timer", ringing.VIEW),),
)
