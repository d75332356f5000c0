"""What the readers have in common."""

from mcp_server.core.readers import Scene
from mcp_server.spoken.durations import read_duration
from mcp_server.spoken.when import Lean, When, read_when
from mcp_server.spoken.words import caseless

Slots = dict[str, object]


OTHER_ALARMS = caseless(
    r"\b(?:smoke|fire|burglar|car|house|home|security|door|monoxide|false) alarm|\balarm (?:system|code)"
)
NEXT_COMMAND = caseless(
    r"(?:[,.;?]|\b(?:and|then)) (?:set|add|start|cancel|delete|remind|wake|put|what|tell|show|make)\b"
)


def slots_of(when: When) -> Slots:
    return {"when": when.iso()} | ({"repeat": when.repeat.text()} if when.repeat else {})


def time_or_delay(words: str, scene: Scene, lean: Lean) -> When | None:
    as_delay = f"in {words.removeprefix('for ')}"
    return read_when(words, scene.now, lean=lean) or (
        read_when(as_delay, scene.now) if read_duration(as_delay[3:]) else None
    )
