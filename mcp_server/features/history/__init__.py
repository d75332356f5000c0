"""The ledger as people use it: looking back, and "undo that"."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.history import jobs, tools

FEATURE = Feature(
    Path(__file__).parent,
    tools=(tools.undo_change, tools.take_back, tools.get_activity),
    jobs=(jobs.SWEEP,),
    menu=(MenuEntry("Activity", "activity", Step("get_activity", {"limit": 50})),),
)
