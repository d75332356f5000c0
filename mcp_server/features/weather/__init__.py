"""The weather, from Open-Meteo: off until a place is set, and kept for when the network is not there."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.showing import MenuEntry
from mcp_server.features.weather import keeping, open_meteo, tools
from mcp_server.features.weather.readers import READERS
from mcp_server.features.weather.tile import VIEW, show_weather, tiles

FEATURE = Feature(
    Path(__file__).parent,
    tools=(tools.get_weather, tools.set_weather_place, show_weather),
    settings=(keeping.PLACE, open_meteo.FORECAST_ADDRESS, open_meteo.GEOCODING_ADDRESS),
    help="give the weather",
    readers=READERS,
    briefing=tools.briefing,
    tick=keeping.sweep,
    jobs=(keeping.REFRESHING,),
    tiles=tiles,
    menu=(MenuEntry("Weather", "cloud", VIEW),),
)
