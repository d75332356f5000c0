"""The slots of a question about food: the dish, what is left out of it, and the allergen or claim asked about."""

import re

from mcp_server.core.readers import Reader, Scene
from mcp_server.features import food
from mcp_server.features.memory.telling import can_be_checked
from mcp_server.spoken.lists import read_items
from mcp_server.spoken.words import fold

_LEAVES_OUT = re.compile(r"\b(without|with no|minus)\b", re.IGNORECASE)


def read_dish(words: str, scene: Scene) -> str | None:
    """One of the household's recipes, or a name whose every word the tables know."""
    if scene.known("recipe", words):
        return words
    reading = food.foods_in_name(words)
    is_food = reading.is_read or food.foods_in_line(words).is_read
    return words if is_food and not _LEAVES_OUT.search(words) else None


def read_left_out(words: str, scene: Scene) -> list[str] | None:
    """ "The bun or the cheese": each must name a food."""
    things = [each for piece in re.split(r" n?or ", words) for each in read_items(piece)]
    is_food = all((reading := food.foods_in_line(each)).foods and not reading.unread for each in things)
    return things if things and is_food and not read_free_of(" ".join(words.split()[-2:]), scene) else None


def read_allergen(words: str, scene: Scene) -> str | None:
    """What a dish might contain."""
    return words if can_be_checked(words) and not re.match(r"any?\b", words) else None


def read_claim(words: str, scene: Scene) -> str | None:
    """ "Vegan" or "nut free". Not "sauce gluten free", which would leave "soy" to be checked in place of soy sauce."""
    is_short = re.fullmatch(r"\w+|(\w+|tree nut) free|plant based", fold(words))
    return words if is_short and food.read_diet(words) else None


def read_free_of(words: str, scene: Scene) -> str | None:
    """A claim that can only be about food, whatever it is said of."""
    return read_claim(words, scene) if fold(words).endswith(" free") else None


FOOD_READERS = {
    "known_dish": Reader(read_dish, max_words=12),
    "left_out": Reader(read_left_out, max_words=8),
    "avoided_food": Reader(read_allergen, max_words=3),
    "named_diet": Reader(read_claim, max_words=3),
    "free_of": Reader(read_free_of, max_words=3),
}
