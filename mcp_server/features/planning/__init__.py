"""The planning team: a lead, a scout, a planner and a keeper draft several dinners, and propose them as one."""

import re
from datetime import timedelta
from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping
from mcp_server.core.readers import Reader, Scene
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.planning import proposing
from mcp_server.features.planning.proposing import accept_dinner_plan
from mcp_server.features.planning.team import WORK
from mcp_server.features.planning.tools import change_dinner_plan, get_dinner_plan, plan_dinners
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.when import read_period

__all__ = ["FEATURE"]


def _several_days(words: str, scene: Scene) -> str | None:
    """One day's dinner is no job for a team."""
    period = read_period(words, scene.now)
    if period and period.first == scene.now.date() and (days := re.search(r"(\w+) days$", words)):
        # To a calendar "the next three days" are today and three more, but it is three dinners that are wanted.
        return f"{period.first} to {period.first + timedelta(int(n) - 1)}" if (n := read_number(days[1])) else words
    return words if period and (period.first != period.last or "week" in words) else None


FEATURE = Feature(
    Path(__file__).parent,
    tools=(plan_dinners, get_dinner_plan, change_dinner_plan, accept_dinner_plan),
    help="plan the week's dinners and their groceries",
    readers={"several_days": Reader(_several_days, max_words=8)},
    menu=[MenuEntry("Plan dinners", "plate", proposing.VIEW)],
    alerts=proposing.alerts,
    tick=proposing.watch,
    keeping=Keeping(fleeting=("dinner_plan",)),
    jobs=(WORK,),
)
