"""The planning team: a lead, a scout, a planner and a keeper draft several dinners, and propose them as one."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.table_policy import Keeping
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.planning import alerts, demo, jobs, tools
from mcp_server.features.planning.readers import READERS
from mcp_server.features.planning.service import proposal

FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        *(tools.plan_dinners, tools.get_dinner_plan, tools.change_dinner_plan),
        *(tools.accept_dinner_plan, tools.cancel_dinner_plan),
    ),
    help="plan the week's dinners and their groceries",
    readers=READERS,
    menu=[MenuEntry("Plan dinners", "plate", proposal.VIEW)],
    alerts=alerts.alerts,
    tick=proposal.watch,
    keeping=Keeping(fleeting=("dinner_plan",)),
    jobs=(jobs.WORK,),
    demo=demo.seed,
)
