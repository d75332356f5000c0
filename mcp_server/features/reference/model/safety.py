"""Safe internal temperatures."""

import re
from dataclasses import dataclass
from functools import cache

from mcp_server.core.region import Units
from mcp_server.core.replies import sentences
from mcp_server.features.reference.model.heat import write_inside
from mcp_server.features.reference.model.tables import mentions, rows_of

_COLD = {"freezer": 0, "fridge": 40, "refrigerator": 40}
_MEATLESS = re.compile(r"\b(vegan|veggie|vegetarian|plant|tofu|cauliflower|bean|mushroom|coffee|spice)s?\b", re.I)


@dataclass(frozen=True)
class Minimum:
    kind: str
    names: tuple[str, ...]
    fahrenheit: int
    advice: str


@cache
def minimums() -> tuple[Minimum, ...]:
    rows = (cells for _, cells in rows_of("safe_temperatures"))
    return tuple(Minimum(kind, tuple(names.split(", ")), int(heat), advice) for kind, names, heat, advice in rows)


def minimum_for(food: str) -> Minimum | None:
    """The hottest that any word of it calls for."""
    found = [each for each in minimums() if any(mentions(food, name) for name in each.names)]
    if _MEATLESS.search(food) and all(each.kind in ("ground meat", "whole cuts of beef") for each in found):
        found = found if any(mentions(food, meat) for meat in ("beef", "and", "with")) else []
    return max(found, key=lambda each: each.fahrenheit, default=None)


def cold_store(words: str) -> str | None:
    return next((name for name in _COLD if mentions(words, name) and len(words.split()) <= 2), None)


def safe_temperature(food: str, units: Units) -> str:
    if store := cold_store(food):
        return f"Keep a {store} at {_both(_COLD[store], units)} or colder."
    minimum = minimum_for(food)
    if minimum is None:
        return f"I don't know a safe temperature for {food}."
    advice = re.sub(r"(\d+)F", lambda heat: write_inside(int(heat[1]), units), minimum.advice)
    return sentences(f"Cook {minimum.kind} to at least {_both(minimum.fahrenheit, units)} inside.", advice)


def _both(fahrenheit: int, units: Units) -> str:
    return f"{write_inside(fahrenheit, units)} ({write_inside(fahrenheit, 'metric' if units == 'us' else 'us')})"
