"""The slots of timer sentences."""

import re
from datetime import datetime

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features.timers.timer import PLACES
from mcp_server.spoken.durations import read_duration
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.when import read_when
from mcp_server.spoken.words import fold

# A name that holds one of these has swallowed part of the command, and the match is a wrong one.
_COMMAND_WORDS = re.compile(
    r"\b(timers?|alarms?|set|start|cancel|stop|pause|resume|add|remove|delete|not|no|dont|never|my|to|is|was|left"
    r"|seconds?|minutes?|hours?|more|another|new|remind|except|at|when|if|did|do|you|i)\b"
)


def _new_name(words: str, scene: Scene) -> str | None:
    if fold(words) in ("both", "other", "current", "running", "active", "paused"):
        return None
    is_time = read_number(words) is not None or read_when(words, scene.now) is not None
    named_like_a_time = fold(words) in ("lunch", "dinner", "breakfast", "tea", "supper", "bedtime")
    if _COMMAND_WORDS.search(fold(words)) or (is_time and not named_like_a_time):
        return None
    return read_name(scene.respelt(words, "timer", "usual_timer"), scene)


def _any_timer(words: str, scene: Scene) -> str | None:
    return words if read_duration(words) or fold(words) in PLACES else _new_name(words, scene)


def _length(words: str, scene: Scene) -> int | None:
    """The answer to "For how long?", where a bare "ten" means minutes."""
    minutes = read_number(words) if fold(words) not in ("a", "an") else None
    return read_duration(words) if minutes is None else round(60 * minutes)


def _less(words: str, scene: Scene) -> int | None:
    seconds = read_duration(words)
    return -seconds if seconds else None


def _more(words: str, scene: Scene) -> int | None:
    """ "Five more minutes" adds to a timer, where "five minutes" would start one."""
    return read_duration(words) if re.search(r"\b(more|another|extra|additional)\b", fold(words)) else None


def _fresh_length(words: str, scene: Scene) -> int | None:
    return None if _more(words, scene) else read_duration(words)


def _until(words: str, scene: Scene) -> int | None:
    """The seconds to a time that can only be the clock's: "5:30" alone may be a length."""
    when = read_when(words, scene.now) if re.search(r"[ap]\.?m\b|clock|noon|past", words, re.IGNORECASE) else None
    if when is None or when.time is None or when.repeat or scene.now.tzinfo is None:
        return None
    return round(datetime.combine(when.day, when.time, scene.now.tzinfo).timestamp() - scene.now.timestamp())


def _several(words: str, scene: Scene) -> str | None:
    """ "The rice timer and the pasta timer" as "rice and pasta"."""
    parts = re.split(r",? and |, ", re.sub(r"(?i)\b(the|my) | timers?\b", "", words))
    names = [name for part in parts if (name := scene.known("timer", part))]
    return " and ".join(names) if 1 < len(names) == len(parts) else None


def _unitless(words: str, scene: Scene) -> dict[str, object] | None:
    """ "A timer for ten" fills no slot, so that the length is asked for."""
    return {} if read_number(words) else None


READERS = {
    "timer_name": Reader(_new_name, strict=False, max_words=4),
    "timer": Reader(_any_timer, strict=False, max_words=8),
    "known_timer": Reader(lambda words, scene: scene.known("timer", words), max_words=4),
    "length": Reader(_length, max_words=14),
    "more": Reader(_more, max_words=14),
    "fresh_length": Reader(_fresh_length, max_words=14),
    "until_the_clock": Reader(_until, max_words=6),
    "several_timers": Reader(_several, max_words=14),
    "unitless": Reader(_unitless, max_words=4),
    "less": Reader(_less, max_words=14),
}
