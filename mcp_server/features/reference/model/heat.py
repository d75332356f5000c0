"""Temperatures: Fahrenheit, Celsius, fan ovens and gas marks."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from mcp_server.core.region import Units
from mcp_server.core.replies import Refusal
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.numbers import read_number, write_number
from mcp_server.spoken.words import capitalised

Scale = Literal["fahrenheit", "celsius", "fan", "gas"]

FAN_CELSIUS, FAN_FAHRENHEIT = 20, 25
"""How much lower a fan oven is set."""
HOTTEST_CELSIUS_OVEN = 260

# The marks on the dials, which are rounder than the arithmetic: gas mark, °F and °C.
_DIALS: tuple[tuple[Fraction | int, int, int], ...] = (
    (Fraction(1, 4), 225, 110), (Fraction(1, 2), 250, 120), (1, 275, 140), (2, 300, 150), (3, 325, 160), (4, 350, 180),
    (5, 375, 190), (6, 400, 200), (7, 425, 220), (8, 450, 230), (9, 475, 240),
)  # fmt: skip
_SCALES: dict[Scale, re.Pattern[str]] = {
    "fan": re.compile(r"\b((in|for) an? )?(fan( assisted| forced)?|convection)( oven)?\b"),
    "gas": re.compile(r"\b(an? )?gas( marks?| oven)?( number)?\b"),
    "fahrenheit": re.compile(r"\b(f|fah?r[ae]nh[ei]+g?h?t)\b"),
    "celsius": re.compile(r"\b(c|cel[sc][a-z]{2,4}s|centigrade)\b"),
}


@dataclass(frozen=True)
class Heat:
    degrees: Fraction | None
    scales: tuple[Scale, ...]
    """As many as were said: none in "350 degrees", two in "160 C fan"."""


def read_heat(text: str) -> Heat | None:
    """ "350°F", "minus 18 Celsius", "gas mark 4", "180 fan", a bare number, or a bare scale."""
    rest = re.sub(r"[°º]|\bdegrees?\b|(?<=\d)(?=[cf]\b)", " ", text.lower().replace("℃", " c").replace("℉", " f"))
    rest = rest.replace("fan-", "fan ")
    scales = tuple(scale for scale, pattern in _SCALES.items() if pattern.search(rest))
    for scale in scales:
        rest = _SCALES[scale].sub(" ", rest)
    rest, below_zero = re.subn(r"^\s*(-|−|minus |negative )", "", rest)
    if not rest.strip():
        return Heat(None, scales) if scales else None
    hundreds, _, tens = rest.strip().partition(" ")
    number = read_number(rest) or read_number(f"{hundreds} hundred {tens}" if tens else rest)  # "three fifty"
    return None if number is None else Heat(-number if below_zero else number, scales)


def convert_heat(heat: Heat, to: Scale | None) -> str:
    if heat.degrees is None:
        return _rule({*heat.scales, to})
    if "gas" in heat.scales:
        marked = next((dial for dial in _DIALS if dial[0] == heat.degrees), None)
        if marked is None:
            raise Refusal("Gas marks run from 1/4 to 9.", code="invalid")
        return _on_dials(f"gas mark {write_number(heat.degrees)}", _settings(*marked), "gas", to)
    in_fahrenheit = _is_fahrenheit(heat, to)
    said = f"{float(heat.degrees):g}°{'F' if in_fahrenheit else 'C'}"
    degrees = heat.degrees
    if "fan" in heat.scales:
        said, degrees = f"{said} fan", degrees + (FAN_FAHRENHEIT if in_fahrenheit else FAN_CELSIUS)
    fahrenheit = degrees if in_fahrenheit else degrees * 9 / 5 + 32
    celsius = (fahrenheit - 32) * 5 / 9
    dial = min(_DIALS, key=lambda dial: abs((dial[1] if in_fahrenheit else dial[2]) - degrees))
    is_on_dial = abs(dial[1] - fahrenheit) <= 20
    if to == "fan" and "fan" not in heat.scales and fahrenheit >= 200:
        in_celsius = f"{(dial[2] if in_fahrenheit and is_on_dial else round(celsius)) - FAN_CELSIUS}°C"
        lower = f"{round(fahrenheit) - FAN_FAHRENHEIT}°F, or {in_celsius}" if in_fahrenheit else in_celsius
        return f"For {said}, set a fan oven to {lower}."
    if to in ("gas", "fan") or "fan" in heat.scales:
        if not is_on_dial:
            raise Refusal(f"{said} is outside the usual oven settings.", code="invalid")
        settings = _settings(*dial)
        if not in_fahrenheit:
            settings["celsius"] = f"{round(celsius)}°C"
        return _on_dials(said, settings, "fan" if "fan" in heat.scales else None, to)
    exact = f"{said} is {_degrees(celsius)}°C." if in_fahrenheit else f"{said} is {_degrees(fahrenheit)}°F."
    if not is_on_dial or fahrenheit < 245 or degrees % 5:
        return exact
    others = _settings(*dial)
    del others["fahrenheit" if in_fahrenheit else "celsius"]
    return f"{exact} On an oven, use {write_list(others.values(), 'or')}."


def write_oven(fahrenheit: int, units: Units) -> str:
    on_dial = next((celsius for _, mark, celsius in _DIALS if mark == fahrenheit), None)
    return f"{fahrenheit}°F" if units == "us" else f"{on_dial or round((fahrenheit - 32) / 18) * 10}°C"


def write_inside(fahrenheit: int, units: Units) -> str:
    """A thermometer's reading, which is never rounded to a dial."""
    return f"{fahrenheit}°F" if units == "us" else f"{round((fahrenheit - 32) / 1.8)}°C"


def _is_fahrenheit(heat: Heat, to: Scale | None) -> bool:
    if "fahrenheit" in heat.scales or "celsius" in heat.scales:
        return "fahrenheit" in heat.scales
    if to in ("fahrenheit", "celsius") and "fan" not in heat.scales:
        return to == "celsius"
    return (heat.degrees or 0) > HOTTEST_CELSIUS_OVEN


def _settings(gas: Fraction | int, fahrenheit: int, celsius: int) -> dict[Scale, str]:
    fan, mark = f"{celsius - FAN_CELSIUS}°C fan", f"gas mark {write_number(gas)}"
    return {"fahrenheit": f"{fahrenheit}°F", "celsius": f"{celsius}°C", "fan": fan, "gas": mark}


def _on_dials(said: str, settings: dict[Scale, str], given: Scale | None, to: Scale | None) -> str:
    wanted = [settings[to]] if to and to != given else [each for scale, each in settings.items() if scale != given]
    return f"{capitalised(said)} is {write_list(wanted, 'or')}{' in an ordinary oven' if given == 'fan' else ''}."


def _degrees(value: Fraction) -> str:
    return f"{round(float(value), 1 if abs(value) < 110 else 0) + 0:g}"


def _rule(scales: set[Scale | None]) -> str:
    if "gas" in scales:
        return "Gas mark 4 is 350°F or 180°C, and each mark adds 25°F."
    if "fan" in scales:
        return f"Set a fan oven {FAN_CELSIUS}°C or {FAN_FAHRENHEIT}°F lower than the recipe says."
    return "From Celsius to Fahrenheit, multiply by 1.8 and add 32. The other way, take away 32 and divide by 1.8."
