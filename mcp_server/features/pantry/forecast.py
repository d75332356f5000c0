"""When a staple runs out, and what is usually bought. Pure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from math import ceil, sqrt
from statistics import fmean, median
from typing import Literal

from mcp_server.features.pantry.lots import in_unit
from mcp_server.features.pantry.things import Level, Purchase, Thing

STAPLE_PURCHASES = 3
WARNING_DAYS = 2
LAPSE_INTERVALS, LEAST_LAPSE_DAYS = 4, 60
"""A thing not bought for this many of its intervals, and this many days, is no longer a staple."""
RECENT_PURCHASES = 5
HABIT_PURCHASES = 60
"""A forecast rests on the latest so many: how fast the milk went years ago says little of this week."""
MOST_DAYS = 3650

Confidence = Literal["low", "medium", "high"]


@dataclass(frozen=True)
class Habit:
    """How a thing is bought. Purchases on one day count as one."""

    times: int
    first: date
    last: date
    spread: float
    """The standard deviation of the gaps between purchases, as a share of their mean."""

    @property
    def interval(self) -> float:
        return (self.last - self.first).days / (self.times - 1)

    @property
    def confidence(self) -> Confidence:
        if self.times >= 4 and self.spread <= 0.25:
            return "high"
        return "medium" if self.spread <= (0.75 if self.times >= 6 else 0.5) else "low"

    @property
    def lapses_on(self) -> date:
        return self.last + timedelta(min(max(LAPSE_INTERVALS * self.interval, LEAST_LAPSE_DAYS), MOST_DAYS))


@dataclass(frozen=True)
class Forecast:
    habit: Habit
    basis: Literal["out", "use", "interval"]
    since: date
    lasts_days: float
    """Counting from `since`."""
    bought: float = 0
    """Up to `since`. This and the next two are in the thing's unit, and only for the basis `use`."""
    daily_use: float = 0
    bought_since: float = 0

    @property
    def warn_from(self) -> date:
        return self.since + timedelta(ceil(self.lasts_days - WARNING_DAYS))

    def days_left(self, today: date) -> float:
        return max(self.lasts_days - (today - self.since).days, 0)


@dataclass(frozen=True)
class Usual:
    product: str
    """Empty if no purchase has named one."""
    amount: float | None
    unit: str


def forecast(thing: Thing, purchases: Sequence[Purchase], *, imperial: bool = False) -> Forecast | None:
    """None unless it has been bought three times. Purchases come earliest first."""
    days = sorted({purchase.day for purchase in purchases})
    if len(days) < STAPLE_PURCHASES:
        return None
    gaps = [(later - earlier).days for earlier, later in pairwise(days)]
    habit = Habit(len(days), days[0], days[-1], _spread(gaps))
    if thing.level == Level.OUT and thing.known_on and thing.known_on >= habit.last:
        return Forecast(habit, "out", thing.known_on, 0)
    return _by_use(thing, purchases, habit, imperial) or Forecast(habit, "interval", habit.last, habit.interval)


def usual(thing: Thing, purchases: Sequence[Purchase]) -> Usual | None:
    """The commonest product and size of late, the latest winning a tie. A product that was chosen outranks both."""
    if not purchases and not thing.usual_product:
        return None
    products = [purchase.product for purchase in reversed(purchases) if purchase.product][:RECENT_PURCHASES]
    sizes = [(each.amount, each.unit) for each in reversed(purchases) if each.amount][:RECENT_PURCHASES]
    product = thing.usual_product or (Counter(products).most_common(1)[0][0] if products else "")
    return Usual(product, *Counter(sizes).most_common(1)[0][0]) if sizes else Usual(product, None, "")


def _spread(gaps: Sequence[int]) -> float:
    """As `statistics.pstdev` would give it, which works in exact fractions and takes longer than all the rest."""
    mean = fmean(gaps)
    return sqrt(fmean([(gap - mean) ** 2 for gap in gaps])) / mean


def _by_use(thing: Thing, purchases: Sequence[Purchase], habit: Habit, imperial: bool) -> Forecast | None:
    """Daily use = (bought - on hand) / days since the first purchase, as of the day the stock was known."""
    if thing.amount is None or thing.known_on is None or thing.known_on <= habit.first:
        return None
    amounts = [in_unit(each.amount, each.unit, thing.unit, thing.name, imperial=imperial) for each in purchases]
    measured = [amount for amount in amounts if amount is not None]
    if 2 * len(measured) < len(amounts):
        return None
    typical = median(measured)  # stands in for the odd purchase that was ticked off with no amount
    filled = [(each.day, amount or typical) for each, amount in zip(purchases, amounts, strict=True)]
    bought = sum(amount for day, amount in filled if day <= thing.known_on)
    bought_since = sum(amount for day, amount in filled if day > thing.known_on)
    if round(bought - thing.amount, 6) <= 0:
        return None
    daily_use = (bought - thing.amount) / (thing.known_on - habit.first).days
    lasts_days = round(min((thing.amount + bought_since) / daily_use, MOST_DAYS), 6)
    return Forecast(habit, "use", thing.known_on, lasts_days, bought, daily_use, bought_since)
