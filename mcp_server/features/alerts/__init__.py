"""Announcing alerts, and holding them: quiet hours, focus mode, being away and hushed topics."""

from pathlib import Path

from mcp_server.core import quiet
from mcp_server.core.feature import Feature
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.alerts import alerts, tools

FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        *(tools.set_focus, tools.get_focus, tools.get_quiet, tools.get_alerts, tools.take_announcement),
        *(tools.stop_ringing, tools.hush_topic, tools.set_away, tools.set_quiet_hours),
    ),
    alerts=alerts.focus_alerts,
    tick=quiet.releases,
    menu=(MenuEntry("Quiet", "moon", Step("get_quiet")),),
)
