"""The slots of questions about the weather."""

import re

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features.food import foods_in
from mcp_server.features.weather.forecast import read_coordinates
from mcp_server.features.weather.stretches import read_stretch
from mcp_server.spoken.words import fold

_NOT_A_TOWN = re.compile(
    r"\b(room|kitchen|bedroom|bathroom|hall|hallway|office|garage|basement|attic|nursery|lounge|house|home|upstairs"
    r"|downstairs|inside|indoors|outside|here|there|oven|fridge|freezer|thermostat|pool|car|baking|cooking|roasting|frying|washing|fever|celsius|fahrenheit|degrees"
    r"|today|tomorrow|tonight|now|this|next|week|weekend|(mon|tues|wednes|thurs|fri|satur|sun)day|and|like|please)\b"
)


def _town(words: str, scene: Scene) -> str | None:
    try:
        if read_coordinates(words):
            return words
    except ValueError:
        return words  # the tool says what is wrong with them
    is_a_time = not words.isdigit() and read_stretch(words, scene.now)
    return None if is_a_time or _NOT_A_TOWN.search(fold(words)) else read_name(words, scene)


def _town_not_food(words: str, scene: Scene) -> str | None:
    """ "The temperature in Turkey" is weather, and "the temperature for turkey" is not."""
    return None if foods_in(words).foods else _town(words, scene)


READERS = {
    "town_not_food": Reader(_town_not_food, strict=False, max_words=5),
    "town": Reader(_town, strict=False, max_words=5),
    "weather_time": Reader(lambda words, scene: words if read_stretch(words, scene.now) else None, max_words=6),
}
