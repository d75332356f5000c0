"""An evening, and the rules for whether a dish fits between its events."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from mcp_server.features import calendar, recipes
from mcp_server.features.calendar import Engagement
from mcp_server.spoken.words import key


@dataclass(frozen=True, order=True)
class Stretch:
    """In instants, so that a change of the clocks bends nothing."""

    start: float
    end: float

    @property
    def minutes(self) -> int:
        return max(0, int((self.end - self.start) // 60))

    def overlaps(self, other: "Stretch") -> bool:
        return max(self.start, other.start) < min(self.end, other.end)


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


def between(start: datetime, end: datetime) -> Stretch:
    return Stretch(start.timestamp(), end.timestamp())


def squeezes(event: Engagement, cook: str) -> bool:
    return event.person is None or key(event.person) == key(cook)


def away_for(event: Engagement) -> Stretch:
    """From the time to leave until home again. A journey that is not known counts as none."""
    return Stretch(
        (event.leave_by or event.start).timestamp(), event.end.timestamp() + 60 * (event.travel_minutes or 0)
    )


def free_stretches(window: Stretch, events: Iterable[Engagement]) -> list[Stretch]:
    free, since = [], window.start
    for busy in sorted(map(away_for, events)):
        if busy.overlaps(window):
            free.append(Stretch(since, busy.start))
            since = max(since, busy.end)
    return [each for each in (*free, Stretch(since, window.end)) if each.minutes]


def longest(stretches: Sequence[Stretch]) -> Stretch | None:
    """Of two as long, the earlier."""
    return max(stretches, key=lambda each: each.minutes, default=None)
