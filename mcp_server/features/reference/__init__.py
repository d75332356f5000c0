"""What a cook looks up: conversions, sums, substitutes, cooking times and safe temperatures, all offline."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.region import UNITS
from mcp_server.core.replies import Step
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.reference import tools
from mcp_server.features.reference.readers import READERS

FEATURE = Feature(
    Path(__file__).parent,
    tools=(tools.kitchen_reference, tools.judge_swap, tools.set_units, tools.show_reference),
    sections=(Section("Household", settings=(UNITS,)),),
    settings=(UNITS,),
    help="convert measures and look up cooking times",
    readers=READERS,
    menu=(MenuEntry("Look up", "scales", Step("show_reference")),),
)
