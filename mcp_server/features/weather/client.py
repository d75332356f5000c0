"""The client of Open-Meteo's two services: a name to a spot, and a spot to a forecast."""

from datetime import datetime
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mcp_server.core.callers import SCHEDULER
from mcp_server.core.replies import Refusal
from mcp_server.features.weather.model import Forecast, Spell, Spot, read_coordinates
from mcp_server.network.web import fetch, host_of

DEADLINE_SECONDS = 6
DAYS_AHEAD = 14
CREDIT = {"text": "Weather data by Open-Meteo.com", "url": "https://open-meteo.com/"}


class _Answer(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Place(_Answer):
    name: str
    latitude: float
    longitude: float
    admin1: str = ""
    country: str = ""
    timezone: str = ""


class _Places(_Answer):
    results: list[_Place] = []


class _Current(_Answer):
    time: datetime
    temperature_2m: float | None
    weather_code: int | None
    wind_speed_10m: float | None


class _Hourly(_Answer):
    time: list[datetime]
    weather_code: list[int | None]
    temperature_2m: list[float | None]
    precipitation_probability: list[int | None]
    wind_speed_10m: list[float | None]


class _Daily(_Answer):
    time: list[datetime]
    weather_code: list[int | None]
    temperature_2m_min: list[float | None]
    temperature_2m_max: list[float | None]
    precipitation_probability_max: list[int | None]
    wind_speed_10m_max: list[float | None]


class _Weather(_Answer):
    utc_offset_seconds: int = Field(gt=-86400, lt=86400)
    current: _Current
    hourly: _Hourly
    daily: _Daily


A = TypeVar("A", bound=_Answer)


async def find_spot(address: str, place: str, *, near_zone: str = "") -> Spot:
    """Of places that share a name, the best known; or if one keeps the time of `near_zone`, that one."""
    if spot := read_coordinates(place):
        return spot
    words = place.split()
    # The service wants a comma before a state or country, and speech has none.
    cuts = [] if "," in place else [cut for cut in (len(words) - 1, len(words) - 2) if cut > 0]
    for name in (place, *(f"{' '.join(words[:cut])}, {' '.join(words[cut:])}" for cut in cuts)):
        if found := (await _ask(address, {"name": name, "count": "10"}, _Places)).results:
            near = (each for each in found if each.timezone == near_zone and each.name == found[0].name)
            best = next(near, found[0]) if near_zone else found[0]
            region = next((part for part in (best.admin1, best.country) if part and part != best.name), "")
            return Spot(best.name, region, best.latitude, best.longitude)
    raise Refusal(f"I can't find a place called {place}.", code="not_found")


async def fetch_forecast(address: str, spot: Spot) -> Forecast:
    query = {
        # Two places of decimals are a kilometre: enough for a forecast, and not enough to find the house.
        "latitude": f"{spot.latitude:.2f}",
        "longitude": f"{spot.longitude:.2f}",
        "timezone": "auto",
        "forecast_days": str(DAYS_AHEAD),
    }
    for block, shape in (("current", _Current), ("hourly", _Hourly), ("daily", _Daily)):
        query[block] = ",".join(name for name in shape.model_fields if name != "time")
    answer = await _ask(address, query, _Weather)
    now, hourly, daily = answer.current, answer.hourly, answer.daily
    days = (
        Spell(start, code, low, high, wet, wind)
        for start, code, low, high, wet, wind in zip(*dict(daily).values(), strict=False)
        if low is not None and high is not None
    )
    hours = (
        Spell(start, code, degrees, degrees, wet, wind)
        for start, code, degrees, wet, wind in zip(*dict(hourly).values(), strict=False)
        if degrees is not None
    )
    degrees = now.temperature_2m
    current = None if degrees is None else Spell(now.time, now.weather_code, degrees, degrees, None, now.wind_speed_10m)
    forecast = Forecast(answer.utc_offset_seconds, current, tuple(days), tuple(hours))
    if not forecast.days:
        raise Refusal(f"{host_of(address)} sent an empty forecast.", code="unreachable")
    return forecast


async def _ask(address: str, query: dict[str, str], shape: type[A]) -> A:
    # The owner chose the address, so whoever asks, it may be on the home's own network.
    fetched = await fetch(address, SCHEDULER, query=query, seconds=DEADLINE_SECONDS)
    try:
        return shape.model_validate_json(fetched.content)
    except ValidationError:
        raise Refusal(f"I couldn't read what {host_of(address)} sent.", code="unreachable") from None
