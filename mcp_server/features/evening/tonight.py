"""The evening as it now stands: the cooking window, what takes the cook away, and the dinner."""

import hashlib
from dataclasses import dataclass
from datetime import date, datetime, time

from mcp_server.core.call import Call
from mcp_server.core.settings import Setting
from mcp_server.core.store import first
from mcp_server.core.tools import Name
from mcp_server.features import calendar, recipes
from mcp_server.features.evening.fit import Stretch, away_for, between, free_stretches, longest, squeezes

COOKING_FROM = Setting("cooking_from", time(17), time, "When the time for cooking dinner begins.")
COOKING_UNTIL = Setting("cooking_until", time(21), time, "When dinner must be ready at the latest.")
COOK = Setting("cook", "", Name, "Whose calendar squeezes dinner, besides those that belong to nobody.")


@dataclass(frozen=True)
class Evening:
    day: date
    window: Stretch
    left: Stretch
    """The part of the window that is not past."""
    cook: str
    engagements: tuple[calendar.Engagement, ...]
    """Everyone's, that touch the window."""
    dinner: recipes.Meal | None

    @property
    def squeezing(self) -> list[calendar.Engagement]:
        return [each for each in self.engagements if squeezes(each, self.cook) and away_for(each).overlaps(self.left)]

    @property
    def stretches(self) -> list[Stretch]:
        return free_stretches(self.left, self.squeezing)

    @property
    def free(self) -> Stretch | None:
        return longest(self.stretches)

    @property
    def free_minutes(self) -> int:
        return self.free.minutes if self.free else 0

    @property
    def recipe(self) -> recipes.Recipe | None:
        """What is still to be cooked."""
        return self.dinner.recipe if self.dinner and not self.dinner.cooked else None

    @property
    def fits(self) -> bool | None:
        """None with nothing to cook, or a dish whose time is not known."""
        return self.recipe.minutes <= self.free_minutes if self.recipe and self.recipe.minutes else None

    @property
    def cause(self) -> str:
        """The same for as long as the dish and the cook's free time are, whatever the events are called."""
        free = free_stretches(self.window, [each for each in self.engagements if squeezes(each, self.cook)])
        return hashlib.sha256(repr((self.day, self.recipe and self.recipe.id, free)).encode()).hexdigest()[:16]


def tonight(call: Call) -> Evening:
    return evening_of(call, call.now.date())


def evening_of(call: Call, day: date) -> Evening:
    window = between(*(datetime.combine(day, each.get(call.db), call.zone) for each in (COOKING_FROM, COOKING_UNTIL)))
    left = Stretch(max(window.start, call.instant // 60 * 60), window.end)
    events = tuple(each for each in calendar.engagements(call, day) if away_for(each).overlaps(window))
    return Evening(day, window, left, cook_on(call, day), events, recipes.meal_on(call, day))


def cook_on(call: Call, day: date) -> str:
    return str(first(call.db, "SELECT name FROM evening_cooks WHERE day = ?", str(day)) or COOK.get(call.db))


def quick_dinners(call: Call, evening: Evening) -> list[recipes.Suggestion]:
    """What fits, needs no shopping, and has nothing listed against anyone. The best first."""
    found = recipes.suggestions(call, evening.free_minutes) if evening.free else []
    return [each for each in found if each.lacks_nothing and each.recipe != evening.recipe]
