"""Adding one amount of a thing to another. Pure."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from mcp_server.features import food
from mcp_server.spoken.quantities import Quantity
from mcp_server.spoken.words import key, plural, singular


def amount_in(unit: str, quantity: Quantity, *, imperial: bool = False) -> Fraction | None:
    """None if it has no amount, or there is no telling how many of the one unit make the other."""
    if quantity.amount is None or quantity.unit == unit:
        return quantity.amount
    converted = food.convert(quantity.amount, quantity.unit, unit, quantity.thing, imperial=imperial)
    return None if converted is None else Fraction(converted).limit_denominator(1000)


def total(one: Quantity, other: Quantity, *, imperial: bool = False) -> Quantity | None:
    """In the first one's unit, or None if they cannot be added. No amount is no addition."""
    if one.amount is None or other.amount is None:
        return one if other.amount is None else other
    if (more := amount_in(one.unit, other, imperial=imperial)) is None:
        return None
    amount = one.amount + more
    if one.unit != other.unit and (amount * 1000).denominator > 1:  # a pound and 100 grams
        amount = Fraction(round(amount)) if amount >= 20 else round(amount, 2)
    return Quantity(amount, one.unit, one.thing if one.unit or one.amount > 1 else _several(one, other))


def summed(quantities: Iterable[Quantity], *, imperial: bool = False) -> list[Quantity]:
    """Amounts of one thing, as one for each unit that cannot be added to another."""
    sums: list[Quantity] = []
    for quantity in quantities:
        for at, earlier in enumerate(sums):
            if both := total(earlier, replace(quantity, thing=quantity.thing or earlier.thing), imperial=imperial):
                sums[at] = both
                break
        else:
            sums.append(quantity)
    return sums


def _several(one: Quantity, other: Quantity) -> str:
    """An onion and another are onions, but "2 milk" is better than "2 milks"."""
    if (other.amount or 0) > 1 and key(other.thing) == key(one.thing):
        return other.thing
    *kind, noun = one.thing.split()
    is_counted = food.aisle_of(one.thing) == "produce" or key(noun) == "egg"
    return " ".join([*kind, plural(singular(noun))]) if is_counted else one.thing
