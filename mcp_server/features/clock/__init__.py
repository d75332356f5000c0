"""The time, the date and the day."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.features.clock import alerts, readers, tools

FEATURE = Feature(
    Path(__file__).parent,
    tools=(tools.get_time, tools.get_clock, tools.confirm_clock, tools.set_clock),
    help="tell the time and date",
    readers=readers.READERS,
    alerts=alerts.alerts,
    pinned=lambda call: [] if call.moment.sure else [alerts.VIEW],
    tick=alerts.tick,
)
