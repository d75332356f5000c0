"""Home's weather on the screen, from the forecast that is kept. Nothing here waits on the network."""

from collections.abc import Iterator

from mcp_server.core.call import Call
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import Tile

VIEW = Step("show_weather")


def tiles(call: Call) -> Iterator[Tile]:
    data = call.run(VIEW).data
    for today in (day for day in data["days"] if day["name"] == "Today"):
        headline = f"{data['now']['temperature']}°, {data['now']['sky']}" if data["now"] else today["sky"]
        detail = data["age"] or f"High {today['high']}°, low {today['low']}°"
        yield Tile("Weather", headline, detail, "cloud", VIEW, order=38)
