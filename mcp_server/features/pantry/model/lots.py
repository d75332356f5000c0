"""Lots: the parts of a thing's stock that differ in date or in unit, the oldest first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from mcp_server.features.food import convert


@dataclass(frozen=True)
class Lot:
    amount: float | None = None
    """None: nobody said. 0: it has probably been used, but its date is kept in case it has not."""
    unit: str = ""
    expires: date | None = None
    frozen: bool = False

    def has_expired(self, today: date) -> bool:
        return self.expires is not None and self.expires < today


def in_unit(amount: float | None, unit: str, to_unit: str, name: str, *, imperial: bool = False) -> float | None:
    """None when there is no telling how many of the one make the other."""
    return amount if amount is None or unit == to_unit else convert(amount, unit, to_unit, name, imperial=imperial)


def merged(lots: Iterable[Lot], name: str, *, imperial: bool) -> list[Lot]:
    """Those that differ only in amount become one, in the later one's unit. What is used up and undated is gone."""
    kept: list[Lot] = []
    for lot in lots:
        if lot.amount == 0 and not lot.expires:
            continue
        for earlier in [each for each in kept if (each.expires, each.frozen) == (lot.expires, lot.frozen)]:
            more = in_unit(earlier.amount, earlier.unit, lot.unit, name, imperial=imperial)
            if lot.amount is not None and more is not None:
                lot = replace(lot, amount=round(lot.amount + more, 6))
            elif earlier.amount != 0 and (earlier.amount, lot.amount) != (None, None):
                continue
            kept.remove(earlier)
        kept.append(lot)
    return kept


def totals(lots: Iterable[Lot], name: str, *, imperial: bool) -> list[Lot]:
    """Whatever their dates: one for each unit that cannot be added to another, the latest last."""
    return merged((Lot(lot.amount, lot.unit) for lot in lots), name, imperial=imperial)


def in_order_of_use(lots: Sequence[Lot]) -> list[Lot]:
    """The oldest first, or the soonest to expire where all have dates. What is frozen comes last."""
    are_dated = all(lot.expires for lot in lots if not lot.frozen)
    return sorted(lots, key=lambda lot: (lot.frozen, (lot.expires or date.max) if are_dated else date.max))


def less(lots: Iterable[Lot], amount: float, unit: str, name: str, *, imperial: bool) -> list[Lot] | None:
    """What is left when this is taken from each in turn. None if no lot can be measured in that unit."""
    left, is_measured = [], False
    for lot in lots:
        size = in_unit(lot.amount, lot.unit, unit, name, imperial=imperial)
        if not size or not lot.amount:
            left.append(lot)
            continue
        taken, is_measured = min(size, amount), True
        amount -= taken
        if (rest := round(lot.amount * (1 - taken / size), 6)) > 0:
            left.append(replace(lot, amount=rest))
    return left if is_measured else None


def recounted(lots: Sequence[Lot], amount: float | None, unit: str, name: str, *, imperial: bool) -> list[Lot]:
    """With this much in all. What is missing went from the first to be used; if none can be told, all dates stay."""
    sizes = [in_unit(lot.amount, lot.unit, unit, name, imperial=imperial) for lot in lots]
    if amount is None and lots:
        return [replace(lot, amount=None, unit="") for lot in lots]
    if amount is None or not lots or None in sizes:
        *earlier, last = in_order_of_use(lots) or [Lot()]
        return [*(replace(lot, amount=0, unit=unit) for lot in earlier), replace(last, amount=amount, unit=unit)]
    alike = in_order_of_use([replace(lot, amount=size, unit=unit) for lot, size in zip(lots, sizes, strict=True)])
    missing = round(sum(size or 0 for size in sizes) - amount, 6)
    if missing >= 0:
        return [lot for lot in less(alike, missing, unit, name, imperial=imperial) or () if lot.amount]
    found = next((lot for lot in alike if lot.amount == 0), alike[-1])
    return [replace(lot, amount=round((lot.amount or 0) - missing, 6)) if lot is found else lot for lot in alike]
