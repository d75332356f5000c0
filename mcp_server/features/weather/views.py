"""The weather's tile and briefing line, from the forecast that is kept. They never wait on the network."""

from collections.abc import Iterator

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.region import units_of
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.weather.model import Known, Stretch
from mcp_server.features.weather.settings import home_place
from mcp_server.features.weather.speech import Report
from mcp_server.features.weather.store import known

VIEW = Step("show_weather")


def tiles(call: Call) -> Iterator[Tile]:
    data = call.run(VIEW).data
    for today in (day for day in data["days"] if day["name"] == "Today"):
        headline = f"{data['now']['temperature']}°, {data['now']['sky']}" if data["now"] else today["sky"]
        detail = data["age"] or f"High {today['high']}°, low {today['low']}°"
        yield Tile("Weather", headline, detail, "cloud", VIEW, order=38)


def briefing(call: Call) -> Iterator[BriefingLine]:
    found = known(call.db, home_place(call.db))
    if found.forecast and found.forecast.day((report := report_of(call, found)).today):
        yield BriefingLine(Rank.OTHER, report.answer(Stretch((report.today,)), "general"))


def report_of(call: Call, found: Known, where: str = "") -> Report:
    assert found.forecast
    return Report(found.forecast, call.instant, call.instant - found.fetched_at, units_of(call), where)
