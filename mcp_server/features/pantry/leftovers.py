"""What is likely to be left of a thing when more is bought. Nobody reports each glass of milk. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from statistics import median, median_low

from mcp_server.features.food import aisle_of
from mcp_server.features.pantry.forecast import STAPLE_PURCHASES, Forecast
from mcp_server.features.pantry.lots import Lot, in_order_of_use, in_unit
from mcp_server.features.pantry.things import Purchase, Thing

RATE_PURCHASES = 12
"""The latest so many tell how fast a thing goes, where nobody has counted it."""
FRESH_AISLES = frozenset({"produce", "meat", "fish", "dairy", "bakery"})
FRESH_DAYS = 30
"""Fresh food with no date, that nobody has bought or counted for this long, is gone."""
EXPIRED_DAYS = 14
"""What expired longer ago than this has been thrown out, whether or not anyone said so."""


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
