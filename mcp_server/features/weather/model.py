"""A place, its forecast in °C and km/h by its own clock, and the period that a question asks about."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from mcp_server.spoken.when import read_period, read_when, write_time

# The WMO's codes, as Open-Meteo uses them.
_SKIES = {
    0: "clear", 1: "mostly clear", 2: "partly cloudy", 3: "overcast", 45: "fog", 48: "freezing fog",
    51: "light drizzle", 53: "drizzle", 55: "heavy drizzle", 56: "freezing drizzle", 57: "freezing drizzle",
    61: "light rain", 63: "rain", 65: "heavy rain", 66: "freezing rain", 67: "freezing rain",
    71: "light snow", 73: "snow", 75: "heavy snow", 77: "snow grains", 80: "light showers", 81: "showers",
    82: "heavy showers", 85: "snow showers", 86: "heavy snow showers", 95: "thunderstorms",
    96: "thunderstorms with hail", 99: "thunderstorms with hail",
}  # fmt: skip
_COORDINATES = re.compile(r"([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+\.\d+|[-+]\d+|(?<=,)\d+|(?<=, )\d+)")
PARTS = {"morning": range(6, 12), "afternoon": range(12, 18), "evening": range(17, 22), "night": range(19, 30)}
"""A night runs on into the next morning, which is when it is coldest."""
_NOW = re.compile(r"|(right )?now|currently|at the moment|later( on| today)?")


@dataclass(frozen=True)
class Spot:
    name: str
    """Empty if it was given as coordinates."""
    region: str
    latitude: float
    longitude: float

    @property
    def full_name(self) -> str:
        return ", ".join(filter(None, (self.name, self.region))) or f"{self.latitude:g}, {self.longitude:g}"


@dataclass(frozen=True)
class Spell:
    """The weather of an hour, a day, or a part of one."""

    start: datetime
    code: int | None
    low: float
    high: float
    wet_percent: int | None
    wind: float | None

    @property
    def sky(self) -> str:
        return _SKIES.get(self.code, "") if self.code is not None else ""

    @property
    def is_snowy(self) -> bool:
        return "snow" in self.sky

    @property
    def is_wet(self) -> bool:
        return (self.code or 0) > 50 if self.wet_percent is None else self.wet_percent >= 50


@dataclass(frozen=True)
class Forecast:
    utc_offset_seconds: int
    current: Spell | None
    days: tuple[Spell, ...]
    hours: tuple[Spell, ...]

    def clock(self, instant: float) -> datetime:
        return datetime.fromtimestamp(instant, UTC).replace(tzinfo=None) + timedelta(seconds=self.utc_offset_seconds)

    def day(self, day: date) -> Spell | None:
        return next((spell for spell in self.days if spell.start.date() == day), None)

    def hours_of(self, day: date, hours: range) -> list[Spell]:
        """The hours count from that day's midnight, and may run past the next."""
        return [each for each in self.hours if 24 * (each.start.date() - day).days + each.start.hour in hours]

    def part(self, day: date, hours: range) -> Spell | None:
        """At its worst, as a day's forecast is."""
        found = self.hours_of(day, hours)
        if not found:
            return None
        return Spell(
            found[0].start,
            max((hour.code for hour in found if hour.code is not None), default=None),
            min(hour.low for hour in found),
            max(hour.high for hour in found),
            max((hour.wet_percent for hour in found if hour.wet_percent is not None), default=None),
            max((hour.wind for hour in found if hour.wind is not None), default=None),
        )


@dataclass(frozen=True)
class Stretch:
    """The time that a question is about."""

    days: tuple[date, ...]
    hours: range | None = None
    part: str = ""
    """Names the hours: "afternoon", "at 5 pm"."""


@dataclass(frozen=True)
class Known:
    problem: str = ""
    """Why the last try failed, if it did."""
    spot: Spot | None = None
    fetched_at: float = 0
    forecast: Forecast | None = None


def read_coordinates(place: str) -> Spot | None:
    """ "51.5, -0.12". A ValueError if they are not on the globe."""
    found = _COORDINATES.fullmatch(place.strip())
    if found is None:
        return None
    latitude, longitude = float(found[1]), float(found[2])
    if abs(latitude) > 90 or abs(longitude) > 180:
        raise ValueError("a latitude is between -90 and 90, and a longitude between -180 and 180")
    return Spot("", "", latitude, longitude)


def read_stretch(text: str, now: datetime) -> Stretch | None:
    """`now` is aware, and by the clock of the place."""
    text = text.lower().strip().replace("overnight", "tonight")
    if _NOW.fullmatch(text):
        return Stretch((now.date(),))
    if re.fullmatch(r"(the )?(next|coming) (few|couple of) days", text):
        return Stretch(tuple(now.date() + timedelta(days) for days in range(3)))
    part = next((name for name in PARTS if name in text), "")
    period, when = read_period(text, now), read_when(text, now)
    if period and not part and not (when and when.time):
        first = max(period.first, min(now.date(), period.last))
        return Stretch(tuple(first + timedelta(days) for days in range(min((period.last - first).days + 1, 31))))
    if when is None or when.repeat:
        return None
    if part and not re.search(r"\d|midnight", text):
        return Stretch((when.day,), PARTS[part], part)
    if when.time:
        return Stretch((when.day,), range(when.time.hour, when.time.hour + 1), f"at {write_time(when.time)}")
    return Stretch((when.day,))
