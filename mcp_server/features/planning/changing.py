"""What a person does to the draft. The keeper checks whatever comes of it."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from mcp_server.core.call import Call
from mcp_server.core.replies import Question, Refusal, Reply, ask, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features import recipes
from mcp_server.features.planning import keeper
from mcp_server.features.planning.plan import Note, Plan, current, save
from mcp_server.features.planning.proposing import VIEW, dinners_of, not_ready
from mcp_server.features.planning.scout import wished_for
from mcp_server.spoken.when import write_day


@tool("Change the draft", "changes", card="dinner-plan", for_model=False)
def change_dinner_plan(
    call: Call,
    day: Name = "",
    dish: Name = "",
    leave_out: bool = False,
    recipe: Name = "",
    minutes: Annotated[int, Field(ge=1, le=1440)] | None = None,
    wishes: Name = "",
) -> Reply:
    """Have the planner choose another dinner for a day of the draft, put a recipe there, or leave that day out.

    Args:
        dish: In place of `day`: the dinner that the draft has then.
        recipe: What to have then.
        minutes: The longest that the day's dinner may take.
        wishes: In place of a day: something that every dinner must now answer to, such as "without pasta".
    """
    plan = current(call.db)
    if plan is None or plan.stage != "ready":
        raise not_ready(plan)
    plan = replace(plan, offered=plan.draft)
    if wishes:
        return _redraft(call, _wishing(call, plan, wishes), f"Planning again, {wishes}.")
    when = _day_meant(call, plan, day, dish)
    said, old = write_day(when, call.now.date()), dinners_of(call, plan)[when]
    if leave_out:
        return _redraft(call, _leaving_out(plan, when), f"Leaving out {said}.")
    changed = replace(plan.sending_back({when: old.id}, for_good=frozenset({old.id})), swapped=when)
    if recipe:
        chosen = recipes.choose(call, recipe)
        if isinstance(chosen, Question):
            return ask(chosen)
        return _redraft(call, _putting(call, plan, when, chosen), f"Trying {chosen.dish} for {said}.")
    if minutes:
        slow = ((when, each.recipe_id) for each in plan.candidates if not 0 < (each.minutes or 0) <= minutes)
        changed = replace(changed, sent_back=(*changed.sent_back, *slow))
    return _redraft(call, changed, f"Looking for something other than {old.dish}.")


def _day_meant(call: Call, plan: Plan, day: str, dish: str) -> date:
    dinners = dinners_of(call, plan)
    named = recipes.resembling(list(dinners.values()), dish) if dish else []
    days = [when for when, it in dinners.items() if it in named]
    if day:  # in a draft for next week, "Wednesday" is that week's
        said = recipes.days_of(call, day)[0]
        days = [said] if said in plan.days else [when for when in dinners if when == said + timedelta(weeks=1)]
    if len(days) != 1 or days[0] not in dinners:
        raise Refusal("Name one of the draft's days, as in “swap Wednesday”.", code="not_found")
    return days[0]


def _wishing(call: Call, plan: Plan, wishes: str) -> Plan:
    brief = replace(plan.brief, wishes=sentences(plan.brief.wishes, wishes))
    if not (wanted := wished_for(call, brief)):
        raise Refusal("None of my dinner recipes answers to that, so the draft stays.", code="not_found")
    draft = {day: recipe_id for day, recipe_id in plan.draft.items() if recipes.ref_of(recipe_id) in wanted}
    return plan.then("scout", brief=brief, draft=draft, proposal_id="", swapped=None, offered={})


def _leaving_out(plan: Plan, day: date) -> Plan:
    brief = replace(plan.brief, count=plan.brief.count and max(1, plan.brief.count - 1))
    others = tuple(each for each in plan.days if each != day)
    return replace(plan.sending_back({day: plan.draft[day]}), days=others, brief=brief, swapped=None)


def _putting(call: Call, plan: Plan, day: date, recipe: recipes.Recipe) -> Plan:
    """If it was down for another day, the planner fills that one again. What the keeper would refuse is said now."""
    draft = {when: recipe_id for when, recipe_id in plan.draft.items() if recipe_id != recipe.id} | {day: recipe.id}
    sent_back = tuple(each for each in plan.sent_back if each[1] != recipe.id)
    changed = plan.then("planner", draft=draft, sent_back=sent_back, proposal_id="", swapped=day)
    if reason := keeper.against(call, changed, day):
        warning = recipes.warning(recipes.check_dish(call.db, recipe))
        raise Refusal(
            sentences(f"I've kept {recipe.dish} out of the draft{'' if warning else f': {reason}'}.", warning)
        )
    return changed


def _redraft(call: Call, plan: Plan, speech: str) -> Reply:
    save(call.db, plan.then(plan.stage, Note("lead", speech)))
    return Reply(speech, view=VIEW, undo="impossible", did="changing the draft")
