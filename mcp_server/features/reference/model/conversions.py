"""Unit conversions: weight and volume by the food table's rules, and length and time."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from mcp_server.core.region import Units
from mcp_server.core.replies import Refusal
from mcp_server.features.food import as_measured, convert, is_poured, measure_kind
from mcp_server.spoken.numbers import read_number, write_number
from mcp_server.spoken.quantities import read_unit
from mcp_server.spoken.words import capitalised, fold, plural, singular

_INCH = Fraction("25.4")
_MILLIMETERS: dict[str, Fraction | int] = {
    "millimeter": 1, "centimeter": 10, "meter": 1000, "kilometer": 10**6,
    "inch": _INCH, "foot": 12 * _INCH, "yard": 36 * _INCH, "mile": 63360 * _INCH,
}  # fmt: skip
_DAY = 86400
_SECONDS: dict[str, Fraction | int] = {
    "second": 1, "minute": 60, "hour": 3600, "day": _DAY, "week": 7 * _DAY,
    "month": Fraction(365 * _DAY, 12), "year": 365 * _DAY,
}  # fmt: skip
_SHORT = {"mm": "millimeter", "cm": "centimeter", "m": "meter", "km": "kilometer", "ft": "foot", "yd": "yard"}
_COUNTERPARTS = {
    "inch": "centimeter", "foot": "meter", "yard": "meter", "mile": "kilometer",
    "millimeter": "inch", "centimeter": "inch", "meter": "foot", "kilometer": "mile",
}  # fmt: skip
_METRIC = re.compile("gram|liter|meter")
_TWO_SIZES = ("fluid ounce", "pint", "quart", "gallon")
_NATION = re.compile(r"^(?:(uk|u k|british|imperial|english)|us|u s|american) ")
_NOT_A_FOOD = re.compile(
    r"^(and|or|per|\d+(?!\d|%))\b|\b(in|into|to|is|are|as|for|how|what|equals?|do|does|i|we|on|be|weighs?)\b"
    r"|\b(plus|minus|times|x|divided|doubled|tripled|halved)\b"
)
_STONE_POUNDS = 14
_UNSAID_PART = {"foot": "inch", "pound": "ounce", "stone": "pound"}


@dataclass(frozen=True)
class Measure:
    amount: Fraction | None
    unit: str
    food: str = ""


def read_any_unit(text: str) -> str | None:
    """A unit that has a size. A pint and its kin may have a nation: "imperial pint", "US pint"."""
    name = singular(fold(text)).replace("metre", "meter")
    nation = _NATION.match(name)
    name = name[nation.end() :] if nation else name
    unit = _SHORT.get(name) or read_unit(name) or name
    if nation and unit in _TWO_SIZES:
        return f"{'imperial' if nation[1] else 'US'} {unit}"
    has_size = measure_kind(unit) or unit in _MILLIMETERS or unit in _SECONDS or unit in ("stick", "stone")
    return unit if has_size else None


def read_measure(text: str) -> Measure | None:
    """ "Half a cup of flour", "2 and a half feet", "250ml", or a bare unit."""
    words = re.sub(r"(?<=[\d¼-¾⅐-⅞])-?(?=[a-zA-Z])", " ", text).split()
    for start in range(min(len(words), 8)):
        for stop in range(min(len(words), start + 3), start, -1):
            unit = read_any_unit(" ".join(words[start:stop]))
            amount = read_amount(" ".join(words[:start])) if unit and start else None
            if unit and (amount is not None or not start):
                return _with_rest(Measure(amount, unit), " ".join(words[stop:]))
    return None


def read_amount(text: str) -> Fraction | None:
    """A number as it stands before a unit: "a", "half of a", "2 and half"."""
    words = re.sub(r"(^| )(of )?an?$| of$", "", text.lower().strip())
    return read_number(words) or read_number(re.sub(r"^an? ", "", words)) if words else Fraction(1)


def convert_measure(given: Measure, to_unit: str, units: Units, *, imperial: bool) -> str:
    """With no unit to convert to, give the other system's, or with "us" or "metric", that one's."""
    amount = Fraction(1) if given.amount is None else given.amount
    unit = _in_nation(given.unit, imperial)
    to_unit = _in_nation(_counterpart(amount, unit, to_unit, given.food), imperial)
    if to_unit == "weight":
        to_unit = "ounce" if units == "us" else "gram"
    elif "ounce" in (unit, to_unit) and (not given.food or is_poured(given.food)):
        unit, to_unit = _as_fluid(unit, to_unit, imperial), _as_fluid(to_unit, unit, imperial)
    food = given.food or ("butter" if "stick" in (unit, to_unit) else "")
    said = write_amount(amount, unit) + (f" of {food}" if food else "")
    result = _converted(amount, unit, to_unit, food)
    if result is not None:
        is_by_density = _crosses(unit, to_unit)
        result = _roughly(result, to_unit) if is_by_density else result
        about = "about " * (is_by_density or not _is_exact(result, to_unit))
        written = write_amount(result, to_unit)
        if to_unit == "cup" and written.startswith("0.") and unit != "tablespoon":  # no cup has a mark for it
            written += f", or {write_amount(round(32 * result) / 2 or 16 * result, 'tablespoon')}"
        return f"{capitalised(said)} is {about}{written}."
    if not _crosses(unit, to_unit):
        raise Refusal(f"I can't convert {plural(unit)} to {plural(to_unit)}: they measure different things.")
    if food:
        return f"I don't know how heavy {food} is, so I can't turn {plural(unit)} of it into {plural(to_unit)}."
    of_water = write_amount(_converted(amount, unit, to_unit, "water") or 0, to_unit)
    return f"That depends on the food. {capitalised(said)} of water is about {of_water}."


def write_amount(amount: Fraction | float, unit: str) -> str:
    figure = _figure(amount, unit)
    is_one = figure == "1" or ("/" in figure and amount < 1)
    return f"{figure} {unit if is_one or unit == 'stone' else plural(unit)}"


def _roughly(amount: float, unit: str) -> float:
    """No density is known to three figures."""
    if amount >= 10:
        return round(amount)
    return amount if "/" in _figure(amount, unit) else float(f"{amount:.2g}")


def _with_rest(measure: Measure, rest: str) -> Measure | None:
    if measure.unit in _UNSAID_PART and rest.lower() not in ("a", "an") and read_number(rest):
        rest += f" {_UNSAID_PART[measure.unit]}"  # "5 foot 6"
    if measure.amount and (half := re.match(r"and a half\b ?", rest, re.IGNORECASE)):
        measure, rest = replace(measure, amount=measure.amount + Fraction(1, 2)), rest[half.end() :]
    elif measure.amount and rest[:1].isalnum() and (part := read_measure(rest.removeprefix("and "))) and part.amount:
        more = _converted(part.amount, part.unit, measure.unit, "")  # "5 feet 4 inches"
        total = None if more is None else (measure.amount + Fraction(more)).limit_denominator(1000)
        return Measure(total, measure.unit, part.food) if total else None
    food = re.sub(r"^of( |$)", "", rest, flags=re.IGNORECASE)
    if rest and (not food or len(food.split()) > 4 or _NOT_A_FOOD.search(fold(food))):
        return None
    return replace(measure, food=food)


def _in_nation(unit: str, imperial: bool) -> str:
    return f"imperial {unit}" if imperial and unit in _TWO_SIZES else unit


def _as_fluid(unit: str, other: str, imperial: bool) -> str:
    """Beside a volume, and with nothing dry named, an ounce is a fluid one."""
    if unit != "ounce" or _kind(other) != "volume":
        return unit
    return _in_nation("fluid ounce", other.startswith("imperial") or (imperial and bool(_METRIC.search(other))))


def _counterpart(amount: Fraction, unit: str, asked: str, food: str) -> str:
    if asked not in ("", "us", "metric"):
        return asked
    if unit in _COUNTERPARTS:
        return _COUNTERPARTS[unit]
    if unit in ("pinch", "dash"):
        return "teaspoon"
    if unit in ("stick", "stone"):
        return "gram" if unit == "stick" else "kilogram"
    if _kind(unit) is None:
        raise Refusal(f"Say what to convert {plural(unit)} to.", code="invalid")
    units: Units = "us" if asked == "us" or (not asked and _METRIC.search(unit)) else "metric"
    usual = as_measured(amount, _sized(unit), units, food).unit
    return "milliliter" if units == "metric" and not _METRIC.search(usual) else usual


def _sized(unit: str) -> str:
    return unit.removeprefix("US ")


def _kind(unit: str) -> str | None:
    return "weight" if unit in ("stick", "stone") else measure_kind(_sized(unit))


def _crosses(unit: str, to_unit: str) -> bool:
    return {_kind(unit), _kind(to_unit)} == {"weight", "volume"}


def _converted(amount: Fraction, unit: str, to_unit: str, food: str) -> float | None:
    for sizes in (_MILLIMETERS, _SECONDS):
        if unit in sizes and to_unit in sizes:
            return float(amount * sizes[unit] / sizes[to_unit])
    if unit == "stone":
        return _converted(amount * _STONE_POUNDS, "pound", to_unit, food)
    if to_unit == "stone":
        return _converted(amount / _STONE_POUNDS, unit, "pound", food)
    return convert(amount, _sized(unit), _sized(to_unit), food)


def _figure(amount: Fraction | float, unit: str) -> str:
    """Kitchen fractions for cups and the like, where one is near, and otherwise three figures."""
    exact = Fraction(amount)
    near = exact.limit_denominator(8)
    is_near = (
        near.denominator in (1, 2, 3, 4, 8) and 0 < near < 20 and abs(near - exact) <= min(exact, Fraction(2)) / 40
    )
    if is_near and not _METRIC.search(unit):
        return write_number(near)
    if exact >= 100:
        return str(round(amount)) if amount < 10000 else f"{round(amount):,}"
    return f"{float(f'{float(amount):.3g}'):.12f}".rstrip("0").rstrip(".")


def _is_exact(amount: float, unit: str) -> bool:
    written = read_number(_figure(amount, unit))
    return written is not None and abs(written - amount) <= amount * 1e-9
