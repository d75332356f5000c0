"""SQL for the meal plan."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import Literal, get_args

from mcp_server.core.call import Call
from mcp_server.core.replies import Step
from mcp_server.core.store import Database, first, rows
from mcp_server.features.recipes.model.recipe import Recipe, name_words
from mcp_server.features.recipes.store.recipes import recipe_by_id

Mealtime = Literal["breakfast", "lunch", "dinner"]


@dataclass(frozen=True)
class Meal:
    day: date
    mealtime: Mealtime
    dish: str
    recipe: Recipe | None
    """None for a dish that was planned by name alone, or whose recipe has been removed."""
    servings: int | None = None
    """None for the recipe's own yield."""
    cooked: bool = False

    @property
    def factor(self) -> Fraction:
        return self.recipe.factor_for(self.servings) if self.recipe and self.recipe.servings else Fraction(1)


def planned(call: Call, first_day: date, last_day: date) -> list[Meal]:
    """Every meal of these days, both included, in the order of eating. Most households plan only dinners."""
    sql = "SELECT day, meal, dish, recipe_id, servings, cooked FROM meals WHERE day BETWEEN ? AND ?"
    found = []
    for day, mealtime, dish, recipe_id, servings, cooked in rows(call.db, sql, str(first_day), str(last_day)):
        recipe = recipe_by_id(call.db, recipe_id) if recipe_id else None
        found.append(
            Meal(date.fromisoformat(day), mealtime, recipe.dish if recipe else dish, recipe, servings, bool(cooked))
        )
    return sorted(found, key=lambda meal: (meal.day, get_args(Mealtime).index(meal.mealtime)))


def meal_on(call: Call, day: date, mealtime: Mealtime = "dinner") -> Meal | None:
    return next((meal for meal in planned(call, day, day) if meal.mealtime == mealtime), None)


def plan(
    call: Call, day: date, recipe: Recipe | str, *, mealtime: Mealtime = "dinner", servings: int | None = None
) -> Meal:
    """In place of what was planned. Text is a dish with no recipe. This makes no food check: `plan_step` does."""
    dish, known = (recipe, None) if isinstance(recipe, str) else (recipe.dish, recipe)
    call.db.execute(
        "INSERT INTO meals VALUES (?, ?, ?, ?, ?, 0) ON CONFLICT DO UPDATE SET dish = excluded.dish, "
        "recipe_id = excluded.recipe_id, servings = excluded.servings, cooked = cooked AND dish = excluded.dish",
        (str(day), mealtime, dish, known.id if known else None, servings),
    )
    return Meal(day, mealtime, dish, known, servings)


def plan_step(day: date, recipe: Recipe, mealtime: Mealtime = "dinner") -> Step:
    """The call that plans this very recipe, for a question's answer or a tap."""
    return Step("plan_meal", {"recipe": recipe.id, "day": str(day), "meal": mealtime})


def clear(db: Database, meal: Meal) -> None:
    db.execute("DELETE FROM meals WHERE day = ? AND meal = ?", (str(meal.day), meal.mealtime))


def set_cooked(db: Database, meal: Meal) -> None:
    db.execute("UPDATE meals SET cooked = 1 WHERE day = ? AND meal = ?", (str(meal.day), meal.mealtime))


def note_cooked(call: Call, recipe: Recipe, day: date) -> None:
    call.db.execute("INSERT OR REPLACE INTO recipes_cooked VALUES (?, ?, ?)", (recipe.id, str(day), call.instant))


def cooked_since(db: Database, day: date) -> set[str]:
    return {recipe_id for (recipe_id,) in rows(db, "SELECT recipe_id FROM recipes_cooked WHERE day >= ?", str(day))}


def last_cooked(db: Database, recipe: Recipe) -> tuple[date | None, float]:
    """The day on which it was last cooked, and the instant at which Trivet was told."""
    found = rows(db, "SELECT day, at FROM recipes_cooked WHERE recipe_id = ?", recipe.id)
    return (date.fromisoformat(found[0][0]), found[0][1]) if found else (None, 0)


def noted_since(db: Database, instant: float) -> str:
    """The id of the recipe that Trivet was last told had been cooked, if that was after this instant."""
    return str(first(db, "SELECT recipe_id FROM recipes_cooked WHERE at > ? ORDER BY at DESC LIMIT 1", instant) or "")


def is_called(meal: Meal, words: str) -> bool:
    wanted = name_words(words)
    return bool(meal.recipe and meal.recipe.id == words) or (bool(wanted) and wanted <= name_words(meal.dish))
