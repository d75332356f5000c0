"""Putting what a recipe lacks on the shopping list."""

from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.replies import Question, Refusal, Reply, Step, ask, sentences, yes_or_no
from mcp_server.core.tools import Name, tool
from mcp_server.features import food, lists, pantry
from mcp_server.features.recipes import bookmark, meals
from mcp_server.features.recipes.checking import check_dish, warning
from mcp_server.features.recipes.choosing import choose, spoken_of
from mcp_server.features.recipes.finding import recipe_view
from mcp_server.features.recipes.planning import days_of
from mcp_server.features.recipes.recipe import Recipe
from mcp_server.features.recipes.supplies import missing_of
from mcp_server.spoken.ingredients import Ingredient
from mcp_server.spoken.lists import write_list, write_some
from mcp_server.spoken.quantities import Quantity
from mcp_server.spoken.words import counted

MOST_READ_BACK = 6
MOST_READ_OUT = 14

Dishes = list[tuple[Recipe, tuple[Ingredient, ...]]]


@tool("Shop for a recipe", "changes", for_model=False)
def shop_for_recipe(call: Call, recipe: Name = "", day: Name = "", servings: int | None = None) -> Reply:
    """Add to the shopping list what the pantry lacks for a recipe, or for the meals of a day or a period."""
    dishes = _dishes(call, recipe, day, servings)
    if isinstance(dishes, Question):
        return ask(dishes)
    missing = _missing(call, dishes)
    new = to_buy(call, missing)
    for each in new:
        lists.put(call, lists.SHOPPING, each)
    purpose = _purpose(dishes)
    if not new:
        return Reply(f"Everything for {purpose} is {'on hand or already on the list' if missing else 'on hand'}.")
    what = write_list(each.thing for each in new) if len(new) <= MOST_READ_BACK else counted(len(new), "thing")
    warnings = dict.fromkeys(warning(check_dish(call.db, dish)) for dish, _ in dishes)
    return Reply(
        sentences(f"Added {what} to the shopping list for {purpose}.", *warnings),
        {"added": [each.thing for each in new]},
        view=Step("get_list"),
        did=f"adding the ingredients of {purpose}",
    )


@tool("Check the pantry for a recipe", "reads", for_model=False)
def get_missing_ingredients(call: Call, recipe: Name = "", day: Name = "") -> Reply:
    """What the pantry lacks for a recipe, or for the meals of some days, with an offer to put it on the list."""
    dishes = _dishes(call, recipe, day, None)
    if isinstance(dishes, Question):
        return ask(dishes)
    dish, purpose = dishes[0][0], _purpose(dishes)
    shown = Reply(f"You have everything for {purpose}.", view=recipe_view(dish), context=spoken_of(call, dish))
    if not (missing := [each.thing for each in _missing(call, dishes)]):
        return shown
    shop = Step("shop_for_recipe", {"day": day} if day and not recipe else {"recipe": dish.id})
    return replace(
        shown,
        statement=f"For {purpose}, as far as I know, you still need {write_some(missing, MOST_READ_OUT)}.",
        question=yes_or_no("Shall I add that to the shopping list?", shop),
    )


def to_buy(call: Call, missing: list[Quantity]) -> list[Quantity]:
    """As they would go on the shopping list, less what is already there."""
    listed = [item.quantity.thing for item in lists.open_items(call.db, lists.SHOPPING)]
    new = [each for each in missing if not any(pantry.same_thing(each.thing, thing) for thing in listed)]
    return [Quantity(None, "", each.thing) if each.unit in food.NOT_SOLD_BY else each for each in new]


def _dishes(call: Call, words: str, day: str, servings: int | None) -> Dishes | Question:
    """Each with its ingredients at the size at which it is being cooked or is planned."""
    upcoming = [meal for meal in meals.planned(call, *days_of(call, day)) if meal.recipe and not meal.cooked]
    if day and not words:
        if not upcoming:
            raise Refusal("Nothing with a recipe is planned then.", code="not_found")
        return [(meal.recipe, meal.recipe.times(meal.factor)) for meal in upcoming if meal.recipe]
    named = [meal for meal in upcoming if meals.is_called(meal, words)]
    chosen = named[0].recipe if len(named) == 1 and named[0].recipe else choose(call, words)
    if isinstance(chosen, Question):
        return chosen
    sizes = [each.factor for each in (bookmark.current(call), *upcoming) if each and each.recipe == chosen]
    return [(chosen, chosen.times(sizes[0] if sizes and servings is None else chosen.factor_for(servings)))]


def _missing(call: Call, dishes: Dishes) -> list[Quantity]:
    return missing_of(call, [ingredient for _, ingredients in dishes for ingredient in ingredients])


def _purpose(dishes: Dishes) -> str:
    return dishes[0][0].dish if len(dishes) == 1 else counted(len(dishes), "meal")
