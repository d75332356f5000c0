"""Am or pm, by what the time is for: the school run at 7 is in the morning, and choir at 7 in the evening."""

from datetime import datetime

from mcp_server.spoken.when.grammar import Lean
from mcp_server.spoken.when.moments import When
from mcp_server.spoken.when.parser import read_span, read_when
from mcp_server.spoken.words import caseless

EVENING = caseless(
    r"\b(dinner|supper|drinks|party|concert|gig|night|evening|movie|film|cinema|theat(er|re)|quiz|pub|choir|bingo"
    r"|book club|study group|bed|bedtime)\b"
)
_MORNING = caseless(r"\b(breakfast|school (run|bus)|drop.?off|wake|get up|morning|sunrise|parkrun|before school)\b")
_AFTER_WORK = caseless(r"\b(club|lessons?|class|practice|rehearsal|training|scouts|cubs|brownies|tuition|match|game)\b")


def with_half_of_day(words: str, purpose: str, now: datetime, *, lean: Lean = "next", is_outing: bool = False) -> str:
    """The words of a time, with "in the morning" or "in the evening" if they leave that open and the purpose tells."""
    when = _start(words, now, lean)
    if when is None or when.time is None or when.half_said or (when.repeat and len(when.repeat.times) > 1):
        return words
    hour, is_weekday = when.time.hour % 12, when.day.weekday() < 5
    is_weekly = when.repeat is not None and 0 < len(when.repeat.weekdays) < 4
    if _MORNING.search(purpose):
        part = "morning" if hour >= 4 else ""
    elif EVENING.search(purpose):
        part = "evening" if 5 <= hour <= (9 if "party" in purpose.lower() else 11) else ""
    elif lean == "morning" or not is_weekday:
        part = ""
    else:
        is_late = hour in (7, 8) if _AFTER_WORK.search(purpose) else hour in (6, 7) and (is_weekly or is_outing)
        part = "evening" if is_late else ""
    settled = f"{words} in the {part}"
    return settled if part and _start(settled, now, lean) else words


def _start(words: str, now: datetime, lean: Lean) -> When | None:
    span = read_span(words, now, lean=lean)
    return span.start if span else read_when(words, now, lean=lean)
