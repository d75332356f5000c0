"""The scout, which gathers what the planner needs. A source that fails is reported, and the rest are used."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from mcp_server.core.call import Call
from mcp_server.features import food, people, recipes
from mcp_server.features.planning.model import Brief, Candidate, Note, Plan
from mcp_server.features.planning.service.free_time import minutes_free
from mcp_server.spoken.words import counted

log = logging.getLogger(__name__)
T = TypeVar("T")

MOST_CANDIDATES = 80
SPARE_RECIPES = 16
"""Of the household's own, beyond one for each day."""
SHORT_MINUTES = 60
WEEK = timedelta(days=7)
FOR_A_REPEAT = -0.5
"""Added to the fit of a dish that is on the meal plan already, in those days or the week before."""


def gather(call: Call, plan: Plan) -> Plan:
    troubles: list[Note] = []

    def read(source: str, reading: Callable[[], T]) -> T | None:
        try:
            return reading()
        except Exception:
            log.exception("The scout could not read %s", source)
            troubles.append(Note("scout", f"I couldn't read {source}, so I planned without it.", trouble=True))
            return None

    room = read("the calendar", lambda: {day: minutes_free(call, day) for day in plan.days}) or {}
    wished = wished_for(call, plan.brief)
    most = SPARE_RECIPES + len(plan.days)
    ranked = read("the pantry", lambda: recipes.ranked(call, recipes.shortlist(call, wished, most)))
    if ranked is None:
        candidates = [_candidate(recipe) for recipe in recipes.shortlist(call, wished, len(wished))]
    else:
        lately = [meal.recipe for meal in recipes.planned(call, plan.brief.first - WEEK, plan.brief.last)]
        candidates = [
            _candidate(each.recipe, each.fit + FOR_A_REPEAT * (each.recipe in lately), each.expiring)
            for each in ranked
            if not each.verdict.ruled_out
        ]
    careful = sum(bool(each.allergies or each.diets) for each in people.eaters(call.db))
    found = [
        counted(len(candidates), "recipe"),
        counted(sum(minutes < SHORT_MINUTES for minutes in room.values()), "busy evening"),
        f"{careful} with an allergy or a diet",
    ]
    note = Note("scout", f"{', '.join(found)}.")
    return plan.then("planner", note, *troubles, room=room, candidates=tuple(candidates[:MOST_CANDIDATES]))


def wished_for(call: Call, brief: Brief) -> set[recipes.Ref]:
    return recipes.mains(call, brief.most_minutes, brief.wishes)


def _candidate(recipe: recipes.Recipe, fit: float = 0, expiring: tuple[str, ...] = ()) -> Candidate:
    foods = [each for ingredient in recipe.ingredients for each in food.foods_in(ingredient.food).foods]
    flesh = (each.name.split()[0] for each in foods if each.aisle in ("meat", "fish"))
    staple = next(flesh, foods[0].name if foods else recipe.name)
    return Candidate(recipe.id, recipe.dish, recipe.minutes, staple, fit, expiring)
