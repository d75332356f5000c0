"""The evening rescue: whether tonight's dinner fits round the calendar, and a quicker one if it does not."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.evening import rescue
from mcp_server.features.evening.fit import Stretch
from mcp_server.features.evening.habits import get_cook, set_cook, set_cooking_window
from mcp_server.features.evening.readers import READERS
from mcp_server.features.evening.rescue import VIEW, keep_dinner, swap_dinner
from mcp_server.features.evening.tile import tiles
from mcp_server.features.evening.timeline import get_evening
from mcp_server.features.evening.tonight import COOK, COOKING_FROM, COOKING_UNTIL, evening_of

__all__ = ["FEATURE", "VIEW", "Stretch", "evening_of"]

FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_evening, swap_dinner, keep_dinner, set_cooking_window, set_cook, get_cook),
    sections=(
        Section(
            "Meals",
            "When dinner is cooked, and where you shop.",
            (COOKING_FROM, COOKING_UNTIL, COOK),
            test=VIEW,
            icon="pot",
        ),
    ),
    settings=(COOKING_FROM, COOKING_UNTIL, COOK),
    help="fit dinner round the evening",
    readers=READERS,
    alerts=rescue.alerts,
    tick=rescue.tick,
    tiles=tiles,
    menu=(MenuEntry("Evening", "pot", VIEW),),
)
