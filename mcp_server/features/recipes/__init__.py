"""Recipes, the meal plan and cook mode."""

from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features import lists, people
from mcp_server.features.recipes import bookmark, rechecking, shelf
from mcp_server.features.recipes.amounts import write_ingredients
from mcp_server.features.recipes.bookmark import is_cooking
from mcp_server.features.recipes.checking import check_dish, check_recipe, is_barred, warning
from mcp_server.features.recipes.choosing import another, choose, surely_meant
from mcp_server.features.recipes.cooked import mark_cooked
from mcp_server.features.recipes.cooking import (
    get_cooking,
    move_in_recipe,
    scale_recipe,
    start_cooking,
    stop_cooking,
    time_step,
)
from mcp_server.features.recipes.finding import check_recipe_for, find_recipes, get_recipe
from mcp_server.features.recipes.keeping import IMPORTER, import_recipe, remove_recipe, restore_recipes
from mcp_server.features.recipes.meals import Meal, meal_on, plan, plan_step, planned, write_on
from mcp_server.features.recipes.planning import (
    clear_meal,
    days_of,
    get_meal_plan,
    meal_plan,
    move_meal,
    plan_meal,
    plan_view,
)
from mcp_server.features.recipes.readers import READERS
from mcp_server.features.recipes.recipe import Recipe, resembling
from mcp_server.features.recipes.search import ref_of
from mcp_server.features.recipes.shelf import recipe_by_id
from mcp_server.features.recipes.shopped import Batch, batches_of, lacks, on_ticked, shop_for, to_buy
from mcp_server.features.recipes.shopping import get_missing_ingredients, shop_for_recipe, write_sums
from mcp_server.features.recipes.suggesting import Suggestion, mains, ranked, shortlist, suggestions
from mcp_server.features.recipes.supplies import missing_for, missing_of
from mcp_server.features.recipes.terms import Ref

__all__ = [
    "FEATURE",
    "Batch",
    "Meal",
    "Recipe",
    "Ref",
    "Suggestion",
    "another",
    "batches_of",
    "check_dish",
    "check_recipe",
    "choose",
    "days_of",
    "is_barred",
    "is_cooking",
    "lacks",
    "mains",
    "meal_on",
    "missing_for",
    "missing_of",
    "plan",
    "plan_step",
    "plan_view",
    "planned",
    "ranked",
    "recipe_by_id",
    "ref_of",
    "resembling",
    "shop_for",
    "shortlist",
    "suggestions",
    "surely_meant",
    "to_buy",
    "warning",
    "write_ingredients",
    "write_on",
    "write_sums",
]


def _demo(call: Call) -> None:
    plan(call, call.now.date(), shelf.book()["chicken-curry"])


FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        *(find_recipes, get_recipe, check_recipe_for, import_recipe, remove_recipe, restore_recipes),
        *(meal_plan, plan_meal, get_meal_plan, move_meal, clear_meal, mark_cooked),
        *(shop_for_recipe, get_missing_ingredients),
        *(start_cooking, move_in_recipe, scale_recipe, get_cooking, time_step, stop_cooking),
    ),
    help="suggest and plan dinners, and talk you through a recipe",
    readers=READERS,
    vocabulary=lambda call: [("recipe", name) for name in shelf.own_names(call.db)],
    briefing=rechecking.briefing,
    pinned=lambda call: [bookmark.VIEW] if is_cooking(call) else [],
    handlers={people.RestrictionLearnt: rechecking.on_restriction_learnt, lists.ItemsTicked: on_ticked},
    importers=(IMPORTER,),
    tick=shelf.keep_up,
    keeping=Keeping(derived=("recipe_terms", "recipe_outlines")),
    demo=_demo,
    menu=(
        MenuEntry("Recipes", "book", Step("find_recipes")),
        MenuEntry("Meal plan", "plate", Step("get_meal_plan")),
    ),
)
