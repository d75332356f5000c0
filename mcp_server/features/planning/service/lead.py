"""The lead, which splits the job into the days that want a dinner."""

from datetime import date, timedelta

from mcp_server.core.call import Call
from mcp_server.features import recipes
from mcp_server.features.planning.model import Brief, Note, Plan
from mcp_server.spoken.words import counted


def open_days(call: Call, brief: Brief) -> tuple[date, ...]:
    """A dinner that someone has already planned is never replaced."""
    start = max(brief.first, call.now.date())
    taken = {meal.day for meal in recipes.planned(call, start, brief.last) if meal.mealtime == "dinner"}
    days = (start + timedelta(days=ahead) for ahead in range((brief.last - start).days + 1))
    return tuple(day for day in days if day not in taken)


def split(call: Call, plan: Plan) -> Plan:
    days = open_days(call, plan.brief)
    dinners = counted(min(len(days), plan.brief.count or len(days)), "dinner")
    job = f"{dinners} to plan{', then the groceries' if plan.brief.groceries else ''}."
    return plan.then("scout", Note("lead", job), days=days)
