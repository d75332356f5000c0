"""The values in memory's sentences: who eats, which food, and who is speaking."""

import re

from mcp_server.core.readers import Reader, Scene
from mcp_server.features import food
from mcp_server.features.memory.grammar import evened, read_who
from mcp_server.features.memory.telling import as_usually_said
from mcp_server.features.people import SOMEONE


def _eater(words: str, scene: Scene) -> str | None:
    return re.sub(r"['’]s$", "", words) if len(words.split()) <= 6 else None


def _dish(words: str, scene: Scene) -> str | None:
    """One of the household's recipes, or a name whose every word the tables know."""
    is_known = scene.known("recipe", words) or food.foods_in_name(words).is_read or food.foods_in_line(words).is_read
    return words if is_known else None


def _speaker(words: str, scene: Scene) -> str | None:
    name = re.sub(r"^(I am|this is|it is|my name is|me,) ", "", evened(words), flags=re.I)
    who = read_who(name, scene.vocabulary.get("person", ()))
    return who.name if who and who.name != SOMEONE else None


READERS = {
    "eater": Reader(_eater, strict=False, max_words=6),
    "foodstuff": Reader(lambda words, scene: as_usually_said(words) or None, strict=False, max_words=6),
    "known_dish": Reader(_dish, max_words=12),
    "speaker": Reader(_speaker, strict=False, max_words=6),
}
