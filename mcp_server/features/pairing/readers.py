"""The slot reader for a PIN that is said aloud."""

import re

from mcp_server.core.readers import Reader, Scene
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.words import fold

_AROUND_A_PIN = frozenset({"my", "the", "our", "pin", "code", "number", "is", "it", "its", "and", "oh", "o", "double"})


def _read_spoken_pin(words: str, scene: Scene) -> dict[str, object] | None:
    """Digits count as an answer but are thrown away, so that they reach neither the ledger nor a model."""
    rest = [word for word in re.split(r"[\s,.-]+", fold(words).replace("'", "")) if word and word not in _AROUND_A_PIN]
    return {} if rest and all(word.isdigit() or read_number(word) is not None for word in rest) else None


SPOKEN_PIN = Reader(_read_spoken_pin, max_words=16)
