"""A forecast in words."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from mcp_server.core.region import Units
from mcp_server.core.replies import sentences
from mcp_server.features.weather.model import PARTS, Forecast, Spell, Stretch
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import write_day, write_time
from mcp_server.spoken.words import capitalised, counted

Aspect = Literal["general", "rain", "snow", "temperature", "wind"]

OLD_SECONDS = 2 * 3600


def degrees(celsius: float, units: Units) -> int:
    return round(celsius * 1.8 + 32 if units == "us" else celsius)


def write_age(seconds: float) -> str:
    if seconds < OLD_SECONDS:
        return ""
    hours = int(seconds // 3600)
    return f"That forecast is {counted(hours, 'hour') if hours < 48 else counted(hours // 24, 'day')} old."


@dataclass(frozen=True)
class Report:
    forecast: Forecast
    instant: float
    age_seconds: float
    units: Units
    where: str = ""
    """Empty for home, or " in Paris"."""

    @property
    def today(self) -> date:
        return self.forecast.clock(self.instant).date()

    @property
    def current(self) -> Spell | None:
        return self.forecast.current if self.age_seconds < OLD_SECONDS else None

    def answer(self, stretch: Stretch, aspect: Aspect) -> str:
        spells = [spell for day in stretch.days if (spell := self.spell(day, stretch.hours))]
        if not spells:
            return f"I have no forecast{self.where} for {write_day(stretch.days[0], self.today)}."
        if len(spells) > 2:
            said = self._several(spells, aspect)
        else:
            said = sentences(*(self._one(spell, stretch.part, aspect) for spell in spells))
        is_today = stretch == Stretch((self.today,))
        return sentences(self._now(aspect) if is_today else "", said, write_age(self.age_seconds))

    def spell(self, day: date, hours: range | None = None) -> Spell | None:
        if hours:
            return self.forecast.part(day, hours)
        whole = self.forecast.day(day)
        rest = self.forecast.part(day, range(self.forecast.clock(self.instant).hour, 24)) if day == self.today else None
        # This morning's rain is no reason to take an umbrella.
        return (
            Spell(whole.start, rest.code, whole.low, whole.high, rest.wet_percent, rest.wind)
            if whole and rest
            else whole
        )

    def _name(self, spell: Spell, part: str) -> str:
        day = write_day(spell.start.date(), self.today)
        if day == "today" and part in PARTS:
            return "tonight" if part == "night" else f"this {part}"
        return f"{day} {part}".strip()

    def _now(self, aspect: Aspect) -> str:
        if self.current is None or aspect not in ("general", "temperature"):
            return ""
        return f"It's {self._degrees(self.current.high)}{self.where}."

    def _one(self, spell: Spell, part: str, aspect: Aspect) -> str:
        name, fall = self._name(spell, part), "snow" if spell.is_snowy else "rain"
        chance = f"{spell.wet_percent}% chance of {fall}" if spell.wet_percent is not None else ""
        heading = f"{capitalised(name)}{self.where}:"
        if aspect == "snow" and not spell.is_snowy:
            return f"No snow is forecast{self.where} for {name}."
        if aspect in ("rain", "snow"):
            outlook = (
                "is likely" if spell.is_wet else "is possible" if (spell.wet_percent or 0) >= 20 else "is unlikely"
            )
            odds = f": {spell.wet_percent}%" if chance else ""
            odds += "" if part else self._wet_hours(spell.start.date())
            advice = "Take an umbrella." if spell.is_wet and fall == "rain" else ""
            return sentences(f"{capitalised(fall)} {outlook}{self.where} {name}{odds}.", advice)
        if aspect == "wind":
            return (
                f"{heading} wind up to {self._speed(spell.wind)}."
                if spell.wind is not None
                else f"{heading} I don't know the wind."
            )
        parts = [self._range([spell])]
        if aspect == "general":
            parts = [spell.sky, *parts, chance if (spell.wet_percent or 0) >= 20 else ""]
        return f"{heading} {', '.join(filter(None, parts))}."

    def _wet_hours(self, day: date) -> str:
        since = self.forecast.clock(self.instant).hour if day == self.today else 0
        wet = [each.start for each in self.forecast.hours_of(day, range(since, 24)) if each.is_wet]
        if not wet or wet[-1] - wet[0] > timedelta(hours=18):
            return ""
        return f", between {write_time(wet[0].time())} and {write_time((wet[-1] + timedelta(hours=1)).time())}"

    def _several(self, spells: list[Spell], aspect: Aspect) -> str:
        first, last = (write_day(spell.start.date(), self.today) for spell in (spells[0], spells[-1]))
        heading = f"From {first} to {last}{self.where}:"
        winds = [spell.wind for spell in spells if spell.wind is not None]
        if aspect == "wind" and winds:
            return f"{heading} wind up to {self._speed(max(winds))}."
        fall = "snow" if aspect == "snow" else "rain or snow" if any(each.is_snowy for each in spells) else "rain"
        wet = [self._name(each, "") for each in spells if (each.is_snowy if aspect == "snow" else each.is_wet)]
        named = write_list(wet) if len(wet) <= 3 else f"on {len(wet)} days"
        outlook = f"{fall} is likely {named}" if wet else f"{fall} is unlikely"
        if aspect in ("rain", "snow"):
            return f"{heading} {outlook}."
        return sentences(f"{heading} {self._range(spells)}.", f"{capitalised(outlook)}." * (aspect == "general"))

    def _range(self, spells: list[Spell]) -> str:
        low, high = self._degrees(min(each.low for each in spells)), self._degrees(max(each.high for each in spells))
        return high if low == high else f"high {high}, low {low}"

    def _degrees(self, celsius: float) -> str:
        return f"{degrees(celsius, self.units)}°{'F' if self.units == 'us' else 'C'}".replace("-", "minus ")

    def _speed(self, kmh: float) -> str:
        return f"{round(kmh / 1.609344)} miles an hour" if self.units == "us" else f"{round(kmh)} kilometers an hour"
