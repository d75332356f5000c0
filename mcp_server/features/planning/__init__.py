"""The planning team: a lead, a scout, a planner and a keeper draft several dinners, and propose them as one."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.planning import demo, proposing
from mcp_server.features.planning.changing import change_dinner_plan
from mcp_server.features.planning.proposing import accept_dinner_plan
from mcp_server.features.planning.readers import READERS
from mcp_server.features.planning.team import WORK
from mcp_server.features.planning.tools import get_dinner_plan, plan_dinners

__all__ = ["FEATURE"]

FEATURE = Feature(
    Path(__file__).parent,
    tools=(plan_dinners, get_dinner_plan, change_dinner_plan, accept_dinner_plan),
    help="plan the week's dinners and their groceries",
    readers=READERS,
    menu=[MenuEntry("Plan dinners", "plate", proposing.VIEW)],
    alerts=proposing.alerts,
    tick=proposing.watch,
    keeping=Keeping(fleeting=("dinner_plan",)),
    jobs=(WORK,),
    demo=demo.seed,
)
