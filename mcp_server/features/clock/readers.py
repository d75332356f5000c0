"""The slot reader for the time to which the clock is set."""

from mcp_server.core.readers import Reader, Scene
from mcp_server.spoken.when import read_when


def _clock_time(words: str, scene: Scene) -> dict[str, str] | None:
    """Only with its half of the day: the clock that would settle "ten past four" is the one in doubt."""
    when = read_when(words, scene.now)
    if when is None or when.time is None or when.repeat or not when.half_said:
        return None
    return {"at": f"{when.time:%H:%M}", **({"day": str(when.day)} if when.day_said else {})}


READERS = {"clock_time": Reader(_clock_time, max_words=14)}
