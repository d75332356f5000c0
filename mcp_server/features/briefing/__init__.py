"""The day in a few sentences: health first, then what is due, then the rest. Each feature brings its own lines."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.briefing import tools

FEATURE = Feature(
    Path(__file__).parent,
    tools=(tools.get_briefing,),
    help="brief you on the day",
    menu=(MenuEntry("Briefing", "sun", Step("get_briefing")),),
)
