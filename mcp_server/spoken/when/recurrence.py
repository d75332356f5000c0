"""Recurrence rules: the next occurrence, and a text form in which to store one."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Any, Literal

from mcp_server.spoken.when.dates import LAST, day_of_month, instant_of, monday_of, months_after, nth_weekday

Unit = Literal["minute", "hour", "day", "week", "month", "year"]

DEFAULT_TIME = time(9)
_FREQUENCIES: dict[Unit, str] = {
    "minute": "MINUTELY", "hour": "HOURLY", "day": "DAILY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY",
}  # fmt: skip
_DAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


@dataclass(frozen=True)
class Recurrence:
    """Every `interval` units from `start` to `until`, at local `times`. What is not given is taken from `start`."""

    unit: Unit
    start: date
    interval: int = 1
    times: tuple[time, ...] = ()
    weekdays: tuple[int, ...] = ()
    """Monday is 0. In a monthly or yearly rule, one weekday goes with `nths`."""
    nths: tuple[int, ...] = ()
    """Which days of the month or, with a weekday, which of those. -1 is the last."""
    until: date | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.interval <= 1000:
            raise ValueError(f"The interval must be from 1 to 1000, not {self.interval}.")
        if not set(self.weekdays) <= set(range(7)):
            raise ValueError(f"Weekdays go from 0 to 6, not {self.weekdays}.")
        if not set(self.nths) <= {LAST, *range(1, 6 if self.weekdays else 32)}:
            raise ValueError(f"No month has days numbered {self.nths}.")

    @property
    def step(self) -> timedelta | None:
        """The time that elapses between turns, for a rule in minutes or hours."""
        return timedelta(**{self.unit + "s": self.interval}) if self.unit in ("minute", "hour") else None

    def next_after(self, instant: datetime, zone: tzinfo, default_time: time = DEFAULT_TIME) -> datetime | None:
        """The first turn after `instant`, in UTC, or None once the rule has run out.

        A local time that the clocks skip comes at the next valid minute, and one that they repeat comes once.
        """
        times = sorted(self.times) or [default_time]
        instant = instant.astimezone(UTC)
        try:
            if self.step:
                first = instant_of(datetime.combine(self.start, times[0]), zone)
                turn = first + max(0, (instant - first) // self.step + 1) * self.step
            else:
                days = self.days_from(instant.astimezone(zone).date() - timedelta(1))
                turns = (instant_of(datetime.combine(day, at).replace(fold=0), zone) for day in days for at in times)
                turn = next(turn for turn in turns if turn > instant)
        except (StopIteration, OverflowError, ValueError):
            return None  # the calendar ends in 9999
        return turn if self.until is None or turn.astimezone(zone).date() <= self.until else None

    def days_from(self, first: date) -> Iterator[date]:
        """The days on which a daily or slower rule falls, from `first` on and regardless of `until`."""
        first = max(first, self.start)
        longest = {"week": 7, "month": 31, "year": 366}.get(self.unit, 1) * self.interval
        skipped = max(0, (first - self.start).days // longest - 1)
        for turn in range(skipped, skipped + 5000):
            yield from (day for day in self._days_of(turn * self.interval) if day >= first)

    def text(self) -> str:
        """The form to store, after iCalendar's RRULE: "FREQ=WEEKLY;START=2027-03-12;BYDAY=MO,FR;AT=06:45:00"."""
        parts = {
            "FREQ": _FREQUENCIES[self.unit],
            "START": self.start,
            "INTERVAL": self.interval if self.interval > 1 else None,
            "BYDAY": ",".join(_DAY_CODES[day] for day in self.weekdays),
            "NTH": ",".join(map(str, self.nths)),
            "AT": ",".join(at.isoformat() + "*" * at.fold for at in self.times),
            "UNTIL": self.until,
        }
        return ";".join(f"{name}={value}" for name, value in parts.items() if value)

    def _days_of(self, units: int) -> list[date]:
        if self.unit == "week":
            monday = monday_of(self.start) + timedelta(weeks=units)
            return [monday + timedelta(day) for day in sorted(self.weekdays) or [self.start.weekday()]]
        if self.unit not in ("month", "year"):
            return [self.start + timedelta(units)]
        month = months_after(self.start, units * (12 if self.unit == "year" else 1))
        if not self.weekdays:
            return sorted({day_of_month(month, nth) for nth in self.nths or (self.start.day,)})
        days = {nth_weekday(month, nth, self.weekdays[0]) for nth in self.nths or (1,)}
        return sorted(day for day in days if day.month == month.month)


def read_recurrence(text: str) -> Recurrence | None:
    """The rule that `Recurrence.text` wrote."""
    units = {name: unit for unit, name in _FREQUENCIES.items()}
    fields: dict[str, Any] = {}
    try:
        for part in text.split(";"):
            match part.split("="):
                case "FREQ", name:
                    fields["unit"] = units[name]
                case ("START" | "UNTIL") as field, day:
                    fields[field.lower()] = date.fromisoformat(day)
                case "INTERVAL", number:
                    fields["interval"] = int(number)
                case "NTH", numbers:
                    fields["nths"] = tuple(map(int, numbers.split(",")))
                case "BYDAY", codes:
                    fields["weekdays"] = tuple(map(_DAY_CODES.index, codes.split(",")))
                case "AT", times:
                    fields["times"] = tuple(map(_stored_time, times.split(",")))
                case _:
                    return None
        return Recurrence(**fields) if {"unit", "start"} <= fields.keys() else None
    except (KeyError, ValueError):
        return None


def _stored_time(text: str) -> time:
    """A star marks the second time round in a repeated hour, from which an hourly rule may start."""
    return time.fromisoformat(text.removesuffix("*")).replace(fold=int(text.endswith("*")), tzinfo=None)
