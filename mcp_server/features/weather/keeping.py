"""Forecasts in the store, and keeping them fresh."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from mcp_server.core import wire
from mcp_server.core.call import Call, Errand
from mcp_server.core.feature import Job
from mcp_server.core.replies import Refusal
from mcp_server.core.settings import Setting
from mcp_server.core.store import Database, rows
from mcp_server.features.weather import open_meteo
from mcp_server.features.weather.forecast import Forecast, Spot, read_coordinates

FRESH_SECONDS = 3600
RETRY_SECONDS = 300
ELSEWHERE_SECONDS = 24 * 3600

_RETRIES = "CREATE TEMP TABLE IF NOT EXISTS weather_retries (key TEXT PRIMARY KEY, follows, retried_at)"
"""Tries that failed just as the one in the place's own row did. A long outage then writes nothing to the card."""


def _on_the_globe(place: str) -> str:
    read_coordinates(place)
    return place


Place = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80), AfterValidator(_on_the_globe)]
PLACE = Setting(
    "weather_place", "", Place, "A town, or a latitude and longitude, for the weather. Empty: weather is off."
)


@dataclass(frozen=True)
class Known:
    problem: str = ""
    """Why the last try failed, if it did."""
    spot: Spot | None = None
    fetched_at: float = 0
    forecast: Forecast | None = None


def home_place(db: Database) -> str:
    """For work that nobody asked for, which a bad variable must not break. Asking for the weather names the fault."""
    try:
        return PLACE.get(db)
    except Refusal:
        return ""


def known(db: Database, place: str) -> Known:
    sql = "SELECT problem, spot, fetched_at, forecast FROM weather_places WHERE key = ?"
    for problem, spot, fetched_at, forecast in rows(db, sql, place.casefold()):
        return Known(problem, spot and wire.loads(Spot, spot), fetched_at, forecast and wire.loads(Forecast, forecast))
    return Known()


def is_due(call: Call, place: str) -> bool:
    call.db.execute(_RETRIES)
    sql = (
        "SELECT ifnull(retried_at, tried_at), tried_at IS fetched_at FROM weather_places p "
        "LEFT JOIN weather_retries r ON r.key = p.key AND follows = tried_at WHERE p.key = ?"
    )
    for tried_at, succeeded in rows(call.db, sql, place.casefold()):
        return not 0 <= call.instant - tried_at < (FRESH_SECONDS if succeeded else RETRY_SECONDS)
    return True


async def refresh(errand: Errand, place: str, *, is_home: bool, afresh: bool = False) -> Refusal | None:
    """A failure keeps the last forecast, and is noted and returned. `afresh` looks the name up again."""

    def read(call: Call) -> tuple[Spot | None, str, str, str]:
        addresses = open_meteo.GEOCODING_ADDRESS.get(call.db), open_meteo.FORECAST_ADDRESS.get(call.db)
        return None if afresh else known(call.db, place).spot, call.zone.key if is_home else "", *addresses

    spot, forecast, failure = None, None, None
    try:
        spot, zone, geocoding, forecasts = await errand.transact(read)
        spot = spot or await open_meteo.find_spot(geocoding, place, near_zone=zone)
        forecast = await open_meteo.fetch_forecast(forecasts, spot)
    except Refusal as refusal:
        failure = refusal
    problem = failure.speech if failure else ""
    await errand.transact(partial(_keep, place=place, spot=spot, forecast=forecast, problem=problem))
    return failure


def sweep(call: Call) -> tuple[()]:
    sql = "DELETE FROM weather_places WHERE key != ? AND tried_at < ?"
    call.db.execute(sql, (home_place(call.db).casefold(), call.steady_instant - ELSEWHERE_SECONDS))
    return ()


def _keep(call: Call, place: str, spot: Spot | None, forecast: Forecast | None, problem: str) -> None:
    before = known(call.db, place)
    if problem and problem == before.problem and spot in (None, before.spot):
        call.db.execute(_RETRIES)
        sql = "INSERT OR REPLACE INTO weather_retries SELECT key, tried_at, ? FROM weather_places WHERE key = ?"
        call.db.execute(sql, (call.instant, place.casefold()))
        return
    if spot and spot != before.spot:  # the old forecast was for another place of this name
        call.db.execute("DELETE FROM weather_places WHERE key = ?", (place.casefold(),))
    fetched = (call.instant, wire.dumps(forecast)) if forecast else (None, None)
    call.db.execute(
        "INSERT INTO weather_places VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
        "tried_at = excluded.tried_at, problem = excluded.problem, spot = coalesce(excluded.spot, spot), "
        "fetched_at = coalesce(excluded.fetched_at, fetched_at), forecast = coalesce(excluded.forecast, forecast)",
        (place.casefold(), call.instant, problem, wire.dumps(spot) if spot else None, *fetched),
    )


def _home_is_due(call: Call) -> bool:
    place = home_place(call.db)
    return bool(place) and is_due(call, place)


async def _refresh_home(errand: Errand) -> None:
    if place := await errand.transact(lambda call: home_place(call.db)):
        await refresh(errand, place, is_home=True)


REFRESHING = Job(due=_home_is_due, run=_refresh_home)
