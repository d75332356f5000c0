"""Dates and numbers as spreadsheets write them. The rest of a column settles what one cell leaves open. Pure."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Literal

from mcp_server.features.pantry.things import MOST_AMOUNT
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.quantities import read_quantity, read_unit
from mcp_server.spoken.words import fold, singular

DateOrder = Literal["day first", "month first"]

_LONGEST_CELL = 60
_TIME = re.compile(r"(t|,? (at )?)\d{1,2}:\d\d.*")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ]?(\d\d)[-/. ]?(\d\d)|(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_WITH_MONTH_NAME = ("%d %b %Y", "%b %d %Y", "%Y %b %d", "%d %b %y", "%b %d %y")
_SERIAL_ZERO = date(1899, 12, 30)

_FIGURES = re.compile(r"\+?([.,]?\d(?:[\d.,'’]| (?=\d{3}\b))*)(e[-+]?\d{1,2})? ?([^\W\d_][^\d]*)?")
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_COUNTS = frozenset({"each", "ea", "x", "count", "ct", "unit", "item", "whole", "piece", "pc", "no", "number", ""})


class Unreadable(ValueError):
    """It costs its row. The message follows "line 4, where"."""


class Ambiguous(ValueError):
    """It stops the import, for other rows would be misread too. The message follows the value, and gives the fix."""


def date_order(column: Iterable[str]) -> DateOrder | None:
    found = [match for text in column if (match := _YEAR_LAST.fullmatch(_bare_date(text)))]
    day_first = any(int(match[1]) > 12 >= int(match[3]) for match in found)
    month_first = any(int(match[3]) > 12 >= int(match[1]) for match in found)
    if day_first != month_first:
        return "day first" if day_first else "month first"
    # Those who write dates with dots put the day first.
    return "day first" if not month_first and all(match[2] == "." for match in found) else None


def read_date(text: str, order: DateOrder | None) -> date:
    if (day := _date(_bare_date(text), order)) and 1990 <= day.year <= 2100:
        return day
    raise Unreadable(f"I can't read the date {quoted(text)}")


def decimal_mark(column: Iterable[str], separator: str) -> str | None:
    figures = [match[1] for text in column if (match := _FIGURES.fullmatch(_plain(text)))]
    if marks := {mark for each in figures if (mark := _own_mark(each))}:
        return marks.pop() if len(marks) == 1 else None
    # Where commas part the cells and no number holds one, a point is a decimal point.
    return "." if separator == "," and not any("," in each for each in figures) else None


def read_amount(text: str, mark: str | None) -> tuple[float, str]:
    """The number in a cell, and any unit written after it."""
    plain = _plain(text)
    if match := _FIGURES.fullmatch(plain):
        amount, unit = _number(match[1], mark), (match[3] or "").strip()
        amount = None if amount is None else amount * float(f"1{match[2] or ''}")
    elif (number := read_number(text)) is not None:
        amount, unit = float(number), ""
    else:
        quantity = read_quantity(text[:_LONGEST_CELL])
        amount, unit = (float(quantity.amount) if quantity.amount and not quantity.thing else None), quantity.unit
    if amount is None:
        raise Unreadable(f"I can't read the amount {quoted(text)}")
    if amount > MOST_AMOUNT:
        raise Unreadable(f"the amount {quoted(text)} is over {MOST_AMOUNT:,}")
    return round(amount, 6), unit


def read_size(amount: float, unit: str) -> tuple[float, str]:
    """With the unit by its usual name. One that is not known, such as "sleeve", is kept as a unit of its own."""
    word = singular(fold(unit))
    if word in ("dozen", "doz", "dz"):
        return amount * 12, ""
    if word in _COUNTS:
        return amount, ""
    if len(word) > 20 or re.search(r"\d", word):
        raise Unreadable(f"I can't read the unit {quoted(unit)}")
    return amount, read_unit(word) or word


def quoted(text: str) -> str:
    return f'"{text if len(text) <= 40 else text[:40] + "…"}"'


def _plain(text: str) -> str:
    """Full-width figures become plain ones, but "½" is left for the reader of fractions."""
    if len(text) > _LONGEST_CELL or re.search("[¼-¾⅐-⅞]", text):
        return ""
    return unicodedata.normalize("NFKC", text).lower().removeprefix("'")


def _bare_date(text: str) -> str:
    return _TIME.sub("", _WEEKDAY.sub("", _plain(text)))


def _date(text: str, order: DateOrder | None) -> date | None:
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):
        return _SERIAL_ZERO + timedelta(int(text[:5]))
    if match := _YEAR_FIRST.fullmatch(text):
        return _real(*(int(part) for part in match.groups() if part))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4]) + (2000 if len(match[4]) == 2 else 0)
        readings = {"day first": _real(year, second, first), "month first": _real(year, first, second)}
        possible = sorted(set(filter(None, readings.values())))
        if len(possible) == 2 and order is None:
            days = " or ".join(f"{day:%B} {day.day}" for day in possible)
            raise Ambiguous(f"could be {days}. Write the dates with the year first, like {possible[0]}")
        return readings[order] if order and len(possible) == 2 else next(iter(possible), None)
    words = re.findall(r"\d+|[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", "", text))
    for pattern in _WITH_MONTH_NAME:
        with suppress(ValueError):
            return datetime.strptime(" ".join(word if word.isdigit() else word[:3] for word in words), pattern).date()
    return None


def _real(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        return date(year, month, day)
    return None


def _own_mark(figures: str) -> str | None:
    """The decimal mark that this number alone proves."""
    marks = re.findall("[.,]", figures)
    if not marks or _EITHER_WAY.fullmatch(figures):
        return None
    return str(marks[-1]) if marks.count(marks[-1]) == 1 else _other(marks[-1])


def _other(mark: str) -> str:
    return "," if mark == "." else "."


def _number(figures: str, mark: str | None) -> float | None:
    if mark is None and _EITHER_WAY.fullmatch(figures):
        whole = re.sub("[.,]", "", figures)
        small = f"{int(whole) / 1000:g}"
        raise Ambiguous(f"could be {small} or {whole}. Write it as {whole}, or with two or four decimals")
    mark = _own_mark(figures) or mark or "."
    whole, _, decimals = figures.partition(mark)
    if not re.fullmatch(r"\d*|\d{1,3}([.,'’ ]\d{3})+", whole) or not re.fullmatch(r"\d*", decimals):
        return None
    return float(re.sub(r"\D", "", whole) + "." + decimals)
