"""Forecasts: when a staple runs out, what is usually bought, and what is likely to be left when more is.

With an amount on hand, daily use is (bought - on hand) / days since the first purchase, and the days left count down
from the day on which the amount was known. Otherwise they are the mean interval between purchases, counting down from
the last. A purchase with no comparable amount counts as the median one.

Confidence is high with four purchases or more whose gaps vary by at most 25% (standard deviation over mean), medium
within 50% (75% from six purchases), and otherwise low.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise
from math import ceil, sqrt
from statistics import fmean, median, median_low
from typing import Literal

from mcp_server.features.food import aisle_of
from mcp_server.features.pantry.model.lots import Lot, in_order_of_use, in_unit
from mcp_server.features.pantry.model.things import Level, Purchase, Thing

STAPLE_PURCHASES = 3
WARNING_DAYS = 2
LAPSE_INTERVALS, LEAST_LAPSE_DAYS = 4, 60
"""A thing not bought for this many of its intervals, and this many days, is no longer a staple."""
RECENT_PURCHASES = 5
HABIT_PURCHASES = 60
"""A forecast rests on the latest so many: how fast the milk went years ago says little of this week."""
MOST_DAYS = 3650

Confidence = Literal["low", "medium", "high"]
RATE_PURCHASES = 12
"""The latest so many tell how fast a thing goes, where nobody has counted it."""
FRESH_AISLES = frozenset({"produce", "meat", "fish", "dairy", "bakery"})
FRESH_DAYS = 30
"""Fresh food with no date, that nobody has bought or counted for this long, is gone."""
EXPIRED_DAYS = 14
"""What expired longer ago than this has been thrown out, whether or not anyone said so."""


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


def left_over(
    thing: Thing, purchases: Sequence[Purchase], expected: Forecast | None, today: date, *, imperial: bool = False
) -> list[Lot]:
    """All of it, short of a reason to think otherwise. A lot that is only guessed to be used keeps its date."""
    if not thing.on_hand or thing.known_on is None or thing.known_on == today:
        return list(thing.all_lots)
    unit = thing.unit if thing.amount else next((lot.unit for lot in reversed(thing.lots) if lot.amount), "")
    sizes = [in_unit(each.amount, each.unit, unit, thing.name, imperial=imperial) for each in purchases]
    typical = median([size for size in sizes if size] or [1])
    lots = in_order_of_use(thing.all_lots)
    measured = [in_unit(lot.amount, lot.unit, unit, thing.name, imperial=imperial) for lot in lots]
    if expected and expected.basis == "use":
        used = expected.daily_use * (today - thing.known_on).days
    else:
        bought = [(each.day, size or typical) for each, size in zip(purchases, sizes, strict=True)]
        used = _used_by_habit(bought, sum(typical if size is None else size for size in measured), thing, today)
    is_stale = aisle_of(thing.name) in FRESH_AISLES and (today - thing.known_on).days > FRESH_DAYS
    left = []
    for lot, size in zip(lots, measured, strict=True):
        if size and lot.amount:
            lot = replace(lot, amount=round(lot.amount * max(0, 1 - used / size), 6))
        elif size is None and used >= typical / 2:
            lot = replace(lot, amount=0)
        used = max(0, used - (typical if size is None else size))
        is_spoilt = lot.has_expired(today - timedelta(EXPIRED_DAYS)) or (is_stale and not (lot.expires or lot.frozen))
        if not is_spoilt and (lot.amount != 0 or (lot.expires and lot.expires >= today)):
            left.append(lot)
    return left


def _used_by_habit(bought: Sequence[tuple[date, float]], held: float, thing: Thing, today: date) -> float:
    """Of a staple that nobody has counted: a usual purchase lasts until the next one."""
    by_day: dict[date, float] = {}
    for day, size in bought:
        by_day[day] = by_day.get(day, 0) + size
    days = sorted({day for day in by_day if day <= today} | {today})
    if len(days) < STAPLE_PURCHASES or bought[-1][0] != thing.known_on:
        return 0
    daily_use = median_low(by_day[earlier] / (later - earlier).days for earlier, later in pairwise(days))
    taken_off_already = max(0, sum(size for _, size in bought) - held)
    return max(0, daily_use * (today - days[0]).days - taken_off_already)
