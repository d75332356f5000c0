"""The parser's results: a moment, a span between two, or a run of days."""

import datetime as dt
from dataclasses import dataclass, field, replace

from mcp_server.spoken.when.dates import instant_of
from mcp_server.spoken.when.recurrence import DEFAULT_TIME, Recurrence


@dataclass(frozen=True)
class When:
    """A local day, with its time if one was said. If it repeats, this is its first turn."""

    day: dt.date
    time: dt.time | None = None
    repeat: Recurrence | None = None
    offset: dt.timedelta | None = None
    """The offset from UTC, kept only in the hour that the clocks repeat."""
    day_said: bool = field(default=True, compare=False)
    """False when the day was inferred from the time."""
    half_said: bool = field(default=True, compare=False)
    """False when am or pm was inferred."""

    @classmethod
    def at(cls, instant: dt.datetime, zone: dt.tzinfo) -> "When":
        """An aware instant as the zone's clocks show it, to the second."""
        local = instant.astimezone(dt.UTC).astimezone(zone).replace(microsecond=0)
        repeated = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
        return cls(local.date(), local.time(), offset=local.utcoffset() if repeated else None)

    def iso(self) -> str:
        """Local "2027-03-09" or "2027-03-09T16:45", with seconds and an offset only where they are needed."""
        if self.time is None:
            return self.day.isoformat()
        zone = None if self.offset is None else dt.timezone(self.offset)
        return dt.datetime.combine(self.day, self.time, zone).isoformat(
            "T", "seconds" if self.time.second else "minutes"
        )

    def instant(self, zone: dt.tzinfo, default_time: dt.time = DEFAULT_TIME) -> dt.datetime:
        """The moment in UTC; a day with no time is at `default_time`."""
        wall = dt.datetime.combine(self.day, default_time if self.time is None else self.time)
        return instant_of(wall, zone if self.offset is None else dt.timezone(self.offset))

    def keeping(self, old: "When") -> "When":
        """This as a change to `old`: "to Friday" keeps its time; "to 4:40" keeps its day, and the nearer of am and pm.

        The result repeats only if this does.
        """
        at = old.time if self.time is None else self.time
        if at is not None and old.time is not None and not self.half_said:
            was = old.time.hour * 60 + old.time.minute
            at = at.replace(hour=min(at.hour % 12, at.hour % 12 + 12, key=lambda hour: abs(hour * 60 - was)))
        day = self.day if self.day_said else old.day
        if (day, at) == (self.day, self.time):
            return self
        repeat = self.repeat and replace(self.repeat, times=() if at is None else (at,))
        return When(day, at, repeat)


@dataclass(frozen=True)
class Span:
    """From one moment to another. Where they have no times, both days are included."""

    start: When
    end: When


@dataclass(frozen=True)
class Period:
    """A run of days, both ends included."""

    first: dt.date
    last: dt.date

    def __contains__(self, day: dt.date) -> bool:
        return self.first <= day <= self.last
