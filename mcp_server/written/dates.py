"""Dates and times of day as spreadsheets write them. The rest of a file settles what one cell leaves open. Pure."""

import calendar
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, time, timedelta
from typing import Literal

from mcp_server.spoken.words import fold
from mcp_server.written.cells import Ambiguous, Unreadable, plain, quoted

DateOrder = Literal["day first", "month first"]

_TIME = re.compile(r"(?:(?<=\d)t|,? (?:at )?)(\d\d?(?::\d\d| ?[ap]\.?m\b|\.\d\d(?:\.\d\d)?$).*)")
_CLOCK = re.compile(r"(\d\d?)(?:[:.h]?([0-5]\d)(?:[:.][0-5]\d(?:\.\d+)?)?|h)? ?(?:([ap])\.? ?m?\.?)?")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? | \(?(mon|tue|wed|thu|fri|sat|sun)[a-z]*\)?$")
_SERIAL = re.compile(r"(\d{5})([.,]\d+)?")
_YEAR_FIRST = re.compile(r"(\d{4})(\d\d)(\d\d)|(\d{4})[-/.年 ] ?(\d\d?)[-/.月 ] ?(\d\d?)[.日]?")
_YEAR_LAST = re.compile(r"(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)\.?")
_SERIAL_ZERO = date(1899, 12, 30)
# A spreadsheet names the months in its computer's language: these begin the English, Dutch, French, German, Italian,
# Portuguese and Spanish ones.
_MONTHS = (
    "jan|ene|gen", "feb|fev", "mar|mrz|maa|mrt", "apr|avr|abr", "may|mai|mei|mag", "jun|juin|giu", "jul|juil|lug",
    "aug|aou|ago", "sep|set", "oct|okt|ott|out", "nov", "dec|dez|dic",
)  # fmt: skip


def date_order(column: Iterable[str], other_cells: Iterable[str] = ()) -> DateOrder | None:
    """By the column's own dates, or else by those in other columns."""
    found = _with_year_last(column)
    orders = _orders_shown(found)
    if not orders and all(match[2] == "." for match in found):
        return "day first"  # as all do who write dates with dots
    orders = orders or _orders_shown(_with_year_last(other_cells))
    return orders.pop() if len(orders) == 1 else None


def read_date(text: str, order: DateOrder | None) -> date:
    if (day := _date(_bare_date(text), order)) and 1990 <= day.year <= 2100:
        return day
    raise Unreadable(f"I can't read the date {quoted(text)}")


def end_of_month(text: str) -> date | None:
    """Of "03/2027" or "March 2027", as a tin gives its date."""
    words = re.findall(r"\d+|[a-z]+", fold(plain(text)).removeprefix("end of ").removeprefix("end "))
    if len(words) != 2:
        return None
    month, year = reversed(words) if re.fullmatch(r"\d{4}", words[0]) else words
    number = int(month) if month.isdecimal() else _month(month)
    if not re.fullmatch(r"20\d\d", year) or not 1 <= number <= 12:
        return None
    return date(int(year), number, calendar.monthrange(int(year), number)[1])


def read_time(text: str) -> time:
    """ "15:30", "3.30 pm", "15h30", or the share of a day that a spreadsheet keeps. With no am or pm, of 24 hours."""
    words = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}.get(plain(text), plain(text))
    if re.fullmatch(r"0?[.,](\d|\d{3,})", words):
        return time(*divmod(round(float(words.replace(",", ".")) * 1440) % 1440, 60))
    if (found := _CLOCK.fullmatch(words)) and int(found[1]) <= (12 if found[3] else 23):
        hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
        return time(hour, int(found[2] or 0))
    raise Unreadable(f"I can't read the time {quoted(text)}")


def time_in(text: str) -> str:
    """What a cell has after its date."""
    if serial := _SERIAL.fullmatch(plain(text)):
        return f"0{serial[2]:0<4}" if serial[2] else ""
    return found[1] if (found := _TIME.search(plain(text))) else ""


def _with_year_last(cells: Iterable[str]) -> list[re.Match[str]]:
    return [match for text in cells if (match := _YEAR_LAST.fullmatch(_bare_date(text)))]


def _orders_shown(dates: Iterable[re.Match[str]]) -> set[DateOrder]:
    pairs = [(int(match[1]), int(match[3])) for match in dates]
    return {
        "day first" if one > other else "month first" for one, other in pairs if min(one, other) <= 12 < max(one, other)
    }


def _bare_date(text: str) -> str:
    return _WEEKDAY.sub("", _TIME.sub("", plain(text)))


def _date(text: str, order: DateOrder | None) -> date | None:
    if serial := _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(int(serial[1]))
    if match := _YEAR_FIRST.fullmatch(text):
        return _real(*(int(part) for part in match.groups() if part))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), _year(match[4])
        readings = {"day first": _real(year, second, first), "month first": _real(year, first, second)}
        possible = sorted(set(filter(None, readings.values())))
        if len(possible) == 2 and order is None:
            days = " or ".join(f"{day:%B} {day.day}" for day in possible)
            raise Ambiguous(f"could be {days}. Write the dates with the year first, like {possible[0]}")
        return readings[order] if order and len(possible) == 2 else next(iter(possible), None)
    words = re.findall(r"\d+|[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th|er)\b|\b(of|de|the)\b", "", fold(text)))
    numbers, names = [word for word in words if word.isdecimal()], [word for word in words if not word.isdecimal()]
    if len(numbers) != 2 or len(names) != 1:
        return None
    day, year_written = reversed(numbers) if len(numbers[0]) == 4 else numbers
    return _real(_year(year_written), _month(names[0]), int(day))


def _year(figures: str) -> int:
    return int(figures) + (2000 if len(figures) == 2 else 0)


def _month(name: str) -> int:
    return next((number for number, starts in enumerate(_MONTHS, 1) if re.match(starts, name)), 0)


def _real(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError, OverflowError):
        return date(year, month, day)
    return None
