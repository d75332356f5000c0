"""Which recipes to put forward, and in what order."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from mcp_server.core.call import Call
from mcp_server.core.region import units_of
from mcp_server.features import food, pantry, people
from mcp_server.features.recipes import meals, shelf
from mcp_server.features.recipes.checking import check_recipe, is_barred
from mcp_server.features.recipes.recipe import Recipe, name_words
from mcp_server.features.recipes.supplies import needs, shortfall
from mcp_server.spoken.quantities import Quantity

EXPIRING_DAYS = 3
RECENT_DAYS = 3
# The fit is the share of ingredients on hand, plus or minus these.
FOR_EACH_EXPIRING = 0.15
FOR_A_DISLIKE = -0.25
FOR_A_REPEAT = -0.2

_COUNTRIES = {
    "italy": "italian", "india": "indian", "mexico": "mexican", "china": "chinese", "thailand": "thai",
    "japan": "japanese", "greece": "greek", "france": "french", "britain": "british", "england": "british",
    "america": "american", "veggie": "vegetarian", "meatless": "vegetarian",
}  # fmt: skip


@dataclass(frozen=True)
class Suggestion:
    recipe: Recipe
    missing: tuple[Quantity, ...]
    expiring: tuple[str, ...]
    """What it would use that is about to go off."""
    verdict: food.Verdict
    fit: float


def suggestions(call: Call, minutes: int | None = None) -> list[Suggestion]:
    """Main dishes that the household can eat, ready within `minutes`, the best first."""
    return [each for each in ranked(call, mains(call, minutes)) if not is_barred(each.verdict)]


def mains(call: Call, minutes: int | None = None) -> list[Recipe]:
    return [recipe for recipe in within(shelf.all_recipes(call.db), minutes) if recipe.is_main]


def within(recipes: Sequence[Recipe], minutes: int | None) -> list[Recipe]:
    """A recipe that gives no time is not promised to fit one."""
    return [recipe for recipe in recipes if minutes is None or (recipe.minutes and recipe.minutes <= minutes)]


def ranked(call: Call, recipes: Sequence[Recipe]) -> list[Suggestion]:
    """At equal fit the household's own come first, and the rest take turns from day to day."""
    today, stock, eaters = call.now.date(), pantry.stock(call), people.eaters(call.db)
    metric, soon = units_of(call) == "metric", today + timedelta(days=EXPIRING_DAYS)
    recent = {id_ for id_, (day, _) in meals.last_cooked(call.db).items() if (today - day).days <= RECENT_DAYS}
    found = []
    for recipe in recipes:
        wanted, verdict = needs(recipe.ingredients, stock, today), check_recipe(recipe, eaters)
        things = {need.thing.name: need.thing.expires for need in wanted if need.thing}
        expiring = tuple(name for name, expires in things.items() if expires and expires <= soon)
        fit = (
            sum(not need.short for need in wanted) / max(1, len(wanted))
            + FOR_EACH_EXPIRING * min(2, len(expiring))
            + FOR_A_DISLIKE * any(conflict.kind == "dislike" for conflict in verdict.conflicts)
            + FOR_A_REPEAT * (recipe.id in recent)
        )
        found.append(Suggestion(recipe, tuple(shortfall(wanted, metric=metric)), expiring, verdict, round(fit, 3)))
    return sorted(
        found, key=lambda each: (-each.fit, not each.recipe.is_own, zlib.crc32(f"{each.recipe.id}{today}".encode()))
    )


def matching(recipes: Sequence[Recipe], query: str) -> list[Recipe]:
    """Those that answer to every word, by name, cuisine, course, diet or ingredient, or "without" one."""
    if left_out := re.search(r"\bwithout (.+)", query, re.IGNORECASE):
        unwanted = matching(recipes, left_out[1])
        return [recipe for recipe in matching(recipes, query[: left_out.start()]) if recipe not in unwanted]
    query = " ".join(_COUNTRIES.get(word, word) for word in query.lower().split())
    diet_words = r"\b(vegan|vegetarian|pescatarian|halal|kosher|(?:gluten|dairy)[- ]free)(?:[- ]friendly)?\b"
    diets = tuple(re.findall(diet_words, query))
    query = re.sub(diet_words, " ", query)
    words, reading = name_words(query), food.foods_in(query)
    foods = {each.name for each in reading.foods} if reading.is_read else set()

    def answers(recipe: Recipe) -> bool:
        labels = name_words(" ".join([recipe.name, recipe.course, *recipe.tags]))
        names = [ingredient.food for ingredient in recipe.ingredients]
        if words <= labels or (words - labels <= name_words(" ".join(names)) and not food.find_food(query)):
            return True
        # By the table, so that "courgette" finds zucchini, and "butter" does not find peanut butter.
        held = [each for name in names for each in food.foods_in(name).foods]
        kinds = {kind for each in held if each.aisle in ("meat", "fish") for kind in each.contains}
        return bool(foods) and foods <= {each.name for each in held} | kinds

    keepers = [food.Eater("", diets=diets)]
    found = [recipe for recipe in recipes if answers(recipe)]
    return [recipe for recipe in found if not diets or not _breaks(check_recipe(recipe, keepers))]


def _breaks(verdict: food.Verdict) -> bool:
    return verdict.ruled_out or verdict.cant_tell
