""" "We cooked it": the pantry gives up a meal's ingredients, once."""

from datetime import date, timedelta

from mcp_server.core.call import Call
from mcp_server.core.readers import when_of
from mcp_server.core.replies import Blank, Question, Refusal, Reply, ask, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features.recipes import bookmark, meals, shelf
from mcp_server.features.recipes.choosing import choose
from mcp_server.features.recipes.meals import Meal
from mcp_server.features.recipes.planning import plan_view
from mcp_server.features.recipes.recipe import Recipe
from mcp_server.features.recipes.supplies import use_up
from mcp_server.spoken.words import capitalised

SAME_MEAL_SECONDS = 12 * 3600
"""Told again within this long, even after midnight, it is the same meal."""


@tool("Note a meal as cooked", "changes", card="meal-plan", for_model=False)
def mark_cooked(call: Call, recipe: Name = "", day: Name = "", servings: int | None = None) -> Reply:
    """Note that a dish was cooked, and take its ingredients out of the pantry."""
    today = call.now.date()
    when = when_of(call, day, lean="past").day if day else today
    if when > today:
        raise Refusal("That day is still to come.", code="invalid")
    words = recipe or ("" if day else _just_cooked(call))
    meal = _planned_meal(call, words, when, or_day_before=not day)
    if meal is None and not words:
        return ask(Question("Which dish did you cook?", blank=Blank("any_dish", "recipe", call.step)))
    dish = meal.recipe if meal else choose(call, words)
    if isinstance(dish, Question):
        return ask(dish)
    when = meal.day if meal else when
    name = dish.dish if dish else meal.dish if meal else words
    place = bookmark.latest(call)
    place = place if place and place.recipe == dish else None
    is_repeat = bool(meal and meal.cooked) or bool(dish and _is_noted(call, dish, when, is_planned=bool(meal)))
    remarks: list[str] = []
    if dish and not is_repeat:
        size = place or meal
        before = call.db.total_changes()
        remarks = use_up(call, dish.times(size.factor if size and servings is None else dish.factor_for(servings)))
        name += ", and I've updated the pantry" if call.db.total_changes() != before else ""
        meals.note_cooked(call, dish, when)
    if meal:
        meals.set_cooked(call.db, meal)
    if place:
        bookmark.drop(call.db)
    return Reply(
        f"{capitalised(name)} is already noted as cooked." if is_repeat else sentences(f"You cooked {name}.", *remarks),
        view=plan_view(call, today),
        context=bookmark.ENDED if place else None,
        did="noting the meal as cooked",
    )


def _just_cooked(call: Call) -> str:
    """The id of what "it" is, if that is not the planned meal: what was in cook mode, or has only just been noted."""
    tonight = meals.meal_on(call, call.now.date())
    if place := bookmark.current(call) or (None if tonight else bookmark.latest(call)):
        return place.recipe.id
    noted = meals.noted_since(call.db, call.instant - (3600 if tonight else SAME_MEAL_SECONDS))
    return noted if shelf.recipe_by_id(call.db, noted) else ""


def _planned_meal(call: Call, words: str, day: date, *, or_day_before: bool) -> Meal | None:
    found = [meal for meal in meals.planned(call, day, day) if not words or meals.is_called(meal, words)]
    if found:
        is_morning = call.now.hour < 15 and day == call.now.date()
        return min(found if is_morning else reversed(found), key=lambda meal: meal.cooked and is_morning)
    last_night = meals.meal_on(call, day - timedelta(days=1)) if or_day_before and call.now.hour < 12 else None
    return last_night if last_night and (not words or meals.is_called(last_night, words)) else None


def _is_noted(call: Call, recipe: Recipe, day: date, *, is_planned: bool) -> bool:
    last_day, told_at = meals.last_cooked(call.db, recipe)
    return last_day == day or (not is_planned and call.instant - told_at < SAME_MEAL_SECONDS)
