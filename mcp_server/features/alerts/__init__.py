"""Speaking first, and being told not to."""

from pathlib import Path

from mcp_server.core import quiet
from mcp_server.core.feature import Feature
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.alerts.announcing import get_alerts, stop_ringing, take_announcement
from mcp_server.features.alerts.quieting import get_quiet, hush_topic, set_away, set_quiet_hours

FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_quiet, get_alerts, take_announcement, stop_ringing, hush_topic, set_away, set_quiet_hours),
    tick=quiet.releases,
    menu=(MenuEntry("Quiet", "moon", Step("get_quiet")),),
)
