"""Home's weather on the screen, from the forecast that is kept. Nothing here waits on the network."""

from collections.abc import Iterator

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Refusal, Reply, Step
from mcp_server.core.tools import tool
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.weather.keeping import PLACE
from mcp_server.features.weather.tools import answer

VIEW = Step("show_weather")


@tool("Weather at home", "reads", card="weather", roles=PEOPLE)
def show_weather(call: Call) -> Reply:
    """The forecast that is kept for home, or else why there is none."""
    place = PLACE.get(call.db)
    try:
        return answer(call, place, "", "general", True) if place else Reply("Weather is off.", {"days": []})
    except Refusal as refusal:
        return Reply(refusal.speech, {"place": place, "days": []})


def tiles(call: Call) -> Iterator[Tile]:
    data = call.run(VIEW).data
    for today in (day for day in data["days"] if day["name"] == "Today"):
        headline = f"{data['now']['temperature']}°, {data['now']['sky']}" if data["now"] else today["sky"]
        detail = data["age"] or f"High {today['high']}°, low {today['low']}°"
        yield Tile("Weather", headline, detail, "cloud", VIEW, order=38)
