"""How long there is to cook on an evening, between the calendar and the medicine times."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from mcp_server.core.call import Call
from mcp_server.features import evening, medicine
from mcp_server.features.evening import Stretch

_WITH_FOOD = re.compile(r"\b(with|after) (\w+ )?(food|meals?|dinner|supper|eating)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Dose:
    at: float
    with_food: bool


def minutes_free(call: Call, day: date) -> int:
    doses = [Dose(at.timestamp(), bool(_WITH_FOOD.search(words))) for at, words in medicine.doses_on(call, day)]
    tonight = evening.evening_of(call, day)
    in_window = [dose for dose in doses if tonight.left.start < dose.at < tonight.window.end]
    return max((each.minutes for each in around(tonight.stretches, in_window)), default=0)


def around(free: Iterable[Stretch], doses: Sequence[Dose]) -> list[Stretch]:
    """Nobody is left at the stove when a dose is due, and dinner is ready for one that is taken with food."""
    ready_by = min((dose.at for dose in doses if dose.with_food), default=float("inf"))
    pieces = []
    for stretch in free:
        cuts = [stretch.start, *sorted(dose.at for dose in doses if stretch.start < dose.at < stretch.end), stretch.end]
        pieces += [Stretch(start, end) for start, end in pairwise(cuts) if end <= ready_by]
    return pieces
