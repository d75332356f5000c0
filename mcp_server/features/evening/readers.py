"""Slot readers for the cook's name and the ends of the cooking window."""

import re

from mcp_server.core import readers
from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.spoken.words import fold

_NO_NAME = frozenset({"who", "nobody", "no one", "someone", "somebody", "everyone", "he", "she", "they"})


def _cook(words: str, scene: Scene) -> str | dict[str, str] | None:
    """ "I" fills no argument, so the tool asks for the name."""
    bare = words[3:] if fold(words).startswith("my ") else words
    if fold(bare) in ("i", "me"):
        return {}
    known = scene.known("person", bare) or scene.known("calendar", bare)
    return known or (None if fold(bare) in _NO_NAME else read_name(bare, scene))


def _window_edge(words: str, scene: Scene) -> object:
    bare = re.sub(r"^(from|between|after|before|until|till|by) ", "", words, flags=re.IGNORECASE)
    return readers.READERS["evening_time"].read(bare, scene)


READERS = {"cook": Reader(_cook, strict=False, max_words=3), "window_edge": Reader(_window_edge, max_words=8)}
