"""SQL for the forecasts that are kept, and for when each is due again."""

from mcp_server.core import wire
from mcp_server.core.call import Call
from mcp_server.core.store import Database, rows
from mcp_server.features.weather.model import Forecast, Known, Spot
from mcp_server.features.weather.settings import home_place

FRESH_SECONDS = 3600
RETRY_SECONDS = 300
ELSEWHERE_SECONDS = 24 * 3600

_RETRIES = "CREATE TEMP TABLE IF NOT EXISTS weather_retries (key TEXT PRIMARY KEY, follows, retried_at)"
"""Tries that failed just as the one in the place's own row did. A long outage then writes nothing to the card."""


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


def sweep(call: Call) -> tuple[()]:
    sql = "DELETE FROM weather_places WHERE key != ? AND tried_at < ?"
    call.db.execute(sql, (home_place(call.db).casefold(), call.steady_instant - ELSEWHERE_SECONDS))
    return ()


def save(call: Call, place: str, spot: Spot | None, forecast: Forecast | None, problem: str) -> None:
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
