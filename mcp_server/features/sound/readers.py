"""Slot readers for a volume."""

from mcp_server.core.readers import Reader, Scene
from mcp_server.features.sound.settings import LOUDEST
from mcp_server.spoken.numbers import read_number


def _read_level(words: str, scene: Scene) -> int | None:
    """Out of ten, unless it is a percentage or can only be one."""
    words = words.lower()
    amount = words.removesuffix("%").removesuffix("percent").removesuffix("per cent").removesuffix("out of ten")
    named = {"max": LOUDEST, "maximum": LOUDEST, "full": LOUDEST, "half": 5, "min": 1, "minimum": 1}
    if words in named:
        return named[words]
    if (number := read_number(amount.strip())) is None:
        return None
    is_percentage = words.endswith(("%", "cent")) or 20 <= number <= 100
    return max(round(number / 10), number > 0) if is_percentage else round(number)


def _read_fewer(words: str, scene: Scene) -> int | None:
    steps = read_number(words)
    return -round(steps) if steps else None


READERS = {"level": Reader(_read_level, max_words=5), "fewer": Reader(_read_fewer, max_words=2)}
