"""The slots of sentences about the evening."""

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features import food
from mcp_server.spoken.when import read_when
from mcp_server.spoken.words import fold

_NO_NAME = frozenset({"who", "nobody", "no one", "someone", "somebody", "everyone", "he", "she", "they", "dinner"})


def _cook(words: str, scene: Scene) -> str | None:
    """ "The rice is cooking" and "who is cooking" name nobody."""
    bare = words[3:] if fold(words).startswith("my ") else words
    if known := scene.known("person", bare) or scene.known("calendar", bare):
        return known
    is_other = fold(bare) in _NO_NAME or food.foods_in(bare).foods or read_when(bare, scene.now)
    return None if is_other else read_name(bare, scene)


def _planned_dish(words: str, scene: Scene) -> dict[str, str] | None:
    """It fills no argument, since there is only one dinner to keep."""
    return {} if food.foods_in(words).foods else None


READERS = {
    "cook": Reader(_cook, strict=False, max_words=3),
    "planned_dish": Reader(_planned_dish, strict=False, max_words=4),
}
