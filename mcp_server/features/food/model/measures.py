"""Weights and volumes: from one unit to another, and as a cook would measure them.

Units have the names that `spoken.quantities` gives them, and "" is a count. Cups and spoons are American. So are
pints, quarts, gallons and fluid ounces, unless `imperial` is set or the name says so: "imperial pint".
"""

import re
from fractions import Fraction
from typing import Literal

from mcp_server.core.region import Units
from mcp_server.features.food.model.ingredients import density_of, foods_in
from mcp_server.spoken.quantities import Quantity, write_quantity

Kind = Literal["weight", "volume"]
Sizes = dict[str, Fraction | int]

_OUNCE = Fraction("28.349523125")
_GRAMS: Sizes = {"milligram": Fraction(1, 1000), "gram": 1, "kilogram": 1000, "ounce": _OUNCE, "pound": 16 * _OUNCE}
_TEASPOON = Fraction("4.92892159375")
_TEASPOONS: Sizes = {
    "pinch": Fraction(1, 16), "dash": Fraction(1, 8), "teaspoon": 1, "dessertspoon": 2, "tablespoon": 3,
    "fluid ounce": 6, "cup": 48, "pint": 96, "quart": 192, "gallon": 768,
}  # fmt: skip
_IMPERIAL_OUNCES = {"fluid ounce": 1, "pint": 20, "quart": 40, "gallon": 160}
_MILLILITERS: Sizes = (
    {"milliliter": 1, "centiliter": 10, "deciliter": 100, "liter": 1000}
    | {unit: count * _TEASPOON for unit, count in _TEASPOONS.items()}
    | {f"imperial {unit}": count * Fraction("28.4130625") for unit, count in _IMPERIAL_OUNCES.items()}
)
_SPOONS = ("pinch", "dash", "teaspoon", "dessertspoon", "tablespoon")
NOT_SOLD_BY = frozenset(
    {*_SPOONS, "cup", "drop", "splash", "handful", "knob", "clove", "sprig", "stalk", "leaf", "slice"}
)
"""Nobody buys two teaspoons of cumin, or three cloves of garlic."""
_SOLD_IN_STICKS = ("butter", "margarine")
_POURED = re.compile(r"(milk|(?<!ice )(?<!sour )cream|half|kefir|water|stock|juice|oil|vinegar|sauce|syrup|wine)$")


def measure_kind(unit: str) -> Kind | None:
    """None for a count or a container."""
    return "weight" if unit in _GRAMS else "volume" if unit in _MILLILITERS else None


def is_poured(food: str) -> bool:
    """Whether cooks everywhere measure it by volume."""
    return any(each.aisle == "drinks" or _POURED.search(each.name) for each in foods_in(food).foods[:1])


def convert(
    amount: Fraction | float, unit: str, to_unit: str, food: str = "", *, imperial: bool = False
) -> float | None:
    """The amount in the other unit, or None if that is not known: a can in grams, or a cup of an unknown food."""
    if unit == to_unit:
        return float(amount)
    given, wanted = _size(unit, food, imperial), _size(to_unit, food, imperial)
    if given is None or wanted is None:
        return None
    converted = float(Fraction(amount) * given[1] / wanted[1])
    if given[0] == wanted[0]:
        return converted
    if (density := density_of(food)) is None:
        return None
    return converted * density if given[0] == "volume" else converted / density


def as_measured(
    amount: Fraction | float, unit: str, units: Units, food: str = "", *, imperial: bool = False
) -> Quantity:
    """In the unit that a cook would reach for, rounded to what can be measured. Counts and containers stay."""
    if measure_kind(unit) is None or unit in ("pinch", "dash") or amount <= 0:
        return Quantity(Fraction(amount), unit, food)
    grams, ml = (convert(amount, unit, base, food, imperial=imperial) for base in ("gram", "milliliter"))
    by_spoon = unit in _SPOONS and ml is not None and ml < 90
    is_scooped = unit in ("cup", *_SPOONS) and not by_spoon and not is_poured(food)
    is_weighed = measure_kind(unit) == "weight" or (units == "metric" and is_scooped)
    if is_weighed and grams is not None:
        return Quantity(*(_ounces(grams) if units == "us" else _metric(grams, "gram", "kilogram")), food)
    assert ml is not None
    if units == "us" or by_spoon:
        return Quantity(*_spoons_or_cups(ml, cups=units == "us"), food)
    return Quantity(*_metric(ml, "milliliter", "liter"), food)


def write_measure(amount: Fraction | float, unit: str, units: Units, food: str = "", *, imperial: bool = False) -> str:
    """ "1 1/2 cups", "190 grams", "1.25 liters": the amount alone, for the food only guides the choice of unit."""
    measured = as_measured(amount, unit, units, food, imperial=imperial)
    if measured.unit in ("kilogram", "liter", "gram", "milliliter") and measured.amount is not None:
        return f"{float(measured.amount):g} {measured.unit}{'s' * (measured.amount != 1)}"
    return write_quantity(Quantity(measured.amount, measured.unit, "")).strip()


def _size(unit: str, food: str, imperial: bool) -> tuple[Kind, Fraction | int] | None:
    if imperial and unit in _IMPERIAL_OUNCES:
        unit = f"imperial {unit}"
    if unit in _GRAMS:
        return "weight", _GRAMS[unit]
    if unit in _MILLILITERS:
        return "volume", _MILLILITERS[unit]
    if unit == "stick" and any(each.name in _SOLD_IN_STICKS for each in foods_in(food).foods[:1]):
        return "weight", 4 * _OUNCE
    return None


def _metric(small: float, unit: str, thousand: str) -> tuple[Fraction, str]:
    rounded = _nearest(small, Fraction(1, 10) if small < 5 else 1 if small < 100 else 5 if small < 1000 else 10)
    return (rounded / 1000, thousand) if rounded >= 1000 else (rounded, unit)


def _ounces(grams: float) -> tuple[Fraction, str]:
    ounces = grams / _OUNCE
    if ounces < 1 / 4:
        return _metric(grams, "gram", "kilogram")  # no kitchen scale shows so little in ounces
    pounds = _nearest(ounces / 16, Fraction(1, 4))
    if ounces >= 48 or (pounds >= 1 and _is_close(pounds, ounces / 16)):
        return pounds, "pound"
    return _nearest(ounces, Fraction(1, 4) if ounces < 4 else Fraction(1, 2) if ounces < 10 else 1), "ounce"


def _spoons_or_cups(ml: float, *, cups: bool) -> tuple[Fraction, str]:
    teaspoons = ml / _TEASPOON
    in_cups = teaspoons / 48
    marked = min((_nearest(in_cups, Fraction(1, parts)) for parts in (4, 3)), key=lambda mark: abs(mark - in_cups))
    if cups and (in_cups >= 1 or _is_close(marked, in_cups)):
        return marked, "cup"
    tablespoons = _nearest(teaspoons / 3, Fraction(1, 2))
    if teaspoons >= 9 or (tablespoons >= 1 and _is_close(tablespoons, teaspoons / 3)):
        return tablespoons, "tablespoon"
    if teaspoons < 3 / 32:
        return Fraction(1), "pinch"
    return _nearest(teaspoons, Fraction(1, 8) if teaspoons < 1 / 2 else Fraction(1, 4)), "teaspoon"


def _nearest(value: float, step: Fraction | int) -> Fraction:
    """Never nothing."""
    return Fraction(max(1, round(value / step)) * step)


def _is_close(rounded: Fraction, value: float) -> bool:
    return abs(rounded - value) <= 0.06 * value
