"""Starting a plan, and following it."""

from datetime import date, timedelta
from typing import Annotated, Any, Literal

from pydantic import Field

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features import recipes
from mcp_server.features.planning.lead import open_days
from mcp_server.features.planning.plan import TEAM, Brief, Plan, current, drop, save
from mcp_server.features.planning.proposing import IN_HAND, NO_PLAN, VIEW, dinners_of, groceries, headline, proposal
from mcp_server.features.planning.scout import wished_for
from mcp_server.spoken.quantities import write_quantity
from mcp_server.spoken.when import write_day
from mcp_server.spoken.words import capitalised, counted

MOST_DAYS = 14


@tool("Plan several dinners", "changes", card="dinner-plan")
def plan_dinners(
    call: Call,
    action: Literal["start", "status", "cancel"] = "start",
    days: Name = "",
    groceries: bool = False,
    count: Annotated[int, Field(ge=1, le=MOST_DAYS)] | None = None,
    wishes: Name = "",
    minutes: Annotated[int, Field(ge=1, le=1440)] | None = None,
) -> Reply:
    """Have the planning team draft dinners for the days that have none. It works in the background, after a person's
    approval, and ends in a proposal. For one dish on one day, use `meal_plan`.

    Args:
        days: A period such as "this week" or "Monday to Thursday". By default the next seven days.
        groceries: Also put what the pantry lacks on the shopping list.
        count: How many dinners, if not one for every day.
        wishes: A diet, cuisine or food that every dinner must answer to, or "without" a food.
        minutes: The longest that any may take.
    """
    if action != "start":
        return call.run(VIEW) if action == "status" else _cancel(call)
    first, last = recipes.days_of(call, days)
    last = max(last, first + timedelta(days=(count or 1) - 1)) if not days else last
    brief = Brief(first, last, groceries, count, wishes, minutes)
    free = _workable_days(call, brief)
    today, dinners = call.now.date(), counted(min(len(free), count or len(free)), "dinner")
    start, end = (write_day(day, today) for day in (free[0], free[-1]))
    span = f"from {start} to {end}" if len(free) > 1 else f"for {start}"
    instead = ", in place of the draft in hand" if current(call.db) else ""
    task = f"start planning {dinners} {span}{', with the groceries' if groceries else ''}{instead}"
    limits = (wishes, f"within {minutes} minutes" if minutes else "", "You will see the plan before anything changes")
    approvals.require(call, approvals.Terms(task, tuple(filter(None, limits))))
    save(call.db, Plan(brief))
    return Reply("The team is on it.", view=VIEW, undo="impossible", did="starting the dinner plan")


@tool("The dinner plan in hand", "reads", card="dinner-plan", for_model=False)
def get_dinner_plan(call: Call) -> Reply:
    """How far the planning team has got, and its draft."""
    plan = current(call.db)
    if plan is None:
        return Reply(NO_PLAN, {"stage": None})
    waiting, today = proposal(call), call.now.date()
    is_ready = plan.stage == "ready" and bool(plan.draft)
    data = {
        "stage": plan.stage,
        "team": [_progress(plan, member) for member in TEAM],
        "dinners": _dinners(call, plan) if is_ready else [],
        "groceries": [write_quantity(each) for each in groceries(call, plan)] if is_ready else [],
        "proposal_id": waiting and waiting.id,
        "can_approve": call.caller.is_person,
    }
    if plan.is_working:
        return Reply(f"The {plan.stage} is at work on the dinner plan.", data)
    if not is_ready:
        return Reply(headline(call, plan), data)
    menu = (capitalised(f"{write_day(day, today)}, {it.dish}.") for day, it in dinners_of(call, plan).items())
    question = waiting.question(f"Shall I {waiting.terms.action}?") if waiting and call.caller.is_person else None
    unasked = "" if question else "It is only a draft until a person accepts it."
    return Reply(sentences(*menu, unasked), data, question, context=IN_HAND)


def _workable_days(call: Call, brief: Brief) -> tuple[date, ...]:
    if brief.last < call.now.date():
        raise Refusal("Those days have passed, so I can't plan them.", code="invalid")
    if (brief.last - brief.first).days >= MOST_DAYS:
        raise Refusal(f"I plan at most {MOST_DAYS} days at a time. Try “this week” or “next week”.", code="invalid")
    if not (days := open_days(call, brief)):
        raise Refusal("Each of those days already has a dinner. Clear some, and I'll plan them again.")
    if not wished_for(call, brief):
        raise Refusal("None of my dinner recipes answers to that. You can import more.", code="not_found")
    return days


def _cancel(call: Call) -> Reply:
    if current(call.db) is None:
        raise Refusal(NO_PLAN, code="not_found")
    drop(call.db)
    return Reply("Dropped the draft. The meal plan is as it was.", view=VIEW, did="dropping the draft")


def _progress(plan: Plan, member: str) -> dict[str, Any]:
    notes = [note for note in plan.notes if note.member == member]
    state = "working" if plan.stage == member else "done" if notes else "waiting"
    troubled = any(note.trouble for note in notes)
    return {"member": member, "state": "trouble" if troubled else state, "notes": [note.text for note in notes[-3:]]}


def _dinners(call: Call, plan: Plan) -> list[dict[str, Any]]:
    expiring = {each.recipe_id: each.expiring for each in plan.candidates}
    return [
        {
            "day": day,
            "name": write_day(day, call.now.date()),
            "recipe_id": recipe.id,
            "dish": recipe.dish,
            "minutes": recipe.minutes,
            "free_minutes": plan.room.get(day),
            "uses_up": expiring.get(recipe.id, ()),
            "warning": recipes.warning(recipes.check_dish(call.db, recipe)),
        }
        for day, recipe in dinners_of(call, plan).items()
    ]
