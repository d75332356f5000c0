"""The weather, from Open-Meteo: off until a place is set, and kept for when the network is not there."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.readers import Reader
from mcp_server.core.replies import Step
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.weather import jobs, store, tools, views
from mcp_server.features.weather.model import read_stretch
from mcp_server.features.weather.settings import SETTINGS

FEATURE = Feature(
    Path(__file__).parent,
    tools=(tools.get_weather, tools.set_weather_place, tools.show_weather),
    sections=(
        Section("Weather", "From Open-Meteo, once a place is set.", SETTINGS, test=Step("get_weather"), icon="sun"),
    ),
    settings=SETTINGS,
    help="give the weather",
    readers={"weather_time": Reader(lambda words, scene: words if read_stretch(words, scene.now) else None)},
    briefing=views.briefing,
    tick=store.sweep,
    jobs=(jobs.REFRESH,),
    tiles=views.tiles,
    menu=(MenuEntry("Weather", "cloud", views.VIEW),),
)
