"""The job that refreshes home's forecast."""

from functools import partial

from mcp_server.core.call import Call, Errand
from mcp_server.core.feature import Job
from mcp_server.core.replies import Refusal
from mcp_server.features.weather import client, store
from mcp_server.features.weather.model import Spot
from mcp_server.features.weather.settings import FORECAST_ADDRESS, GEOCODING_ADDRESS, home_place


async def refresh(errand: Errand, place: str, *, is_home: bool, afresh: bool = False) -> Refusal | None:
    """A failure keeps the last forecast, and is noted and returned. `afresh` looks the name up again."""

    def read(call: Call) -> tuple[Spot | None, str, str, str]:
        addresses = GEOCODING_ADDRESS.get(call.db), FORECAST_ADDRESS.get(call.db)
        return None if afresh else store.known(call.db, place).spot, call.zone.key if is_home else "", *addresses

    spot, forecast, failure = None, None, None
    try:
        spot, zone, geocoding, forecasts = await errand.transact(read)
        spot = spot or await client.find_spot(geocoding, place, near_zone=zone)
        forecast = await client.fetch_forecast(forecasts, spot)
    except Refusal as refusal:
        failure = refusal
    problem = failure.speech if failure else ""
    await errand.transact(partial(store.save, place=place, spot=spot, forecast=forecast, problem=problem))
    return failure


def _home_is_due(call: Call) -> bool:
    place = home_place(call.db)
    return bool(place) and store.is_due(call, place)


async def _refresh_home(errand: Errand) -> None:
    if place := await errand.transact(lambda call: home_place(call.db)):
        await refresh(errand, place, is_home=True)


REFRESH = Job(due=_home_is_due, run=_refresh_home)
