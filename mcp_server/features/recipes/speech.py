"""Meals and what they need, in words."""

from collections.abc import Sequence
from datetime import date

from mcp_server.core.replies import sentences
from mcp_server.features import lists
from mcp_server.features.recipes.store.meals import Meal, Mealtime
from mcp_server.spoken.durations import write_duration
from mcp_server.spoken.lists import write_some
from mcp_server.spoken.when import write_on_day
from mcp_server.spoken.words import capitalised

MOST_READ_BACK = 6


def write_occasion(day: date, mealtime: Mealtime, today: date) -> str:
    """ "dinner tonight", "lunch tomorrow", "dinner on Thursday"."""
    return f"{mealtime} {write_on(day, today, mealtime)}"


def write_on(day: date, today: date, mealtime: Mealtime = "dinner") -> str:
    return "tonight" if (day, mealtime) == (today, "dinner") else write_on_day(day, today)


def write_meal(meal: Meal, today: date) -> str:
    """ "Dinner tonight is chicken curry, 45 minutes." """
    minutes = meal.recipe.minutes if meal.recipe else None
    tail = ", already cooked" if meal.cooked else f", {write_duration(60 * minutes)}" if minutes else ""
    verb = "was" if meal.day < today else "is"
    return capitalised(f"{write_occasion(meal.day, meal.mealtime, today)} {verb} {meal.dish}{tail}.")


def write_sums(additions: Sequence[lists.Addition]) -> str:
    """What has come of adding to amounts that were on the list."""
    sums = [each.item.text for each in additions if each.remark and not each.is_apart]
    apart = [each.remark for each in additions if each.is_apart]
    return sentences(f"That makes {write_some(sums, MOST_READ_BACK)}." if sums else "", *apart)
