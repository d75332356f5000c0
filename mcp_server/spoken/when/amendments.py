"""Corrections of part of a time: after "Thursday at 11 am", "no, Friday" keeps the hour, and "no, 10" the day."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta

from mcp_server.spoken.durations import DAY, read_duration
from mcp_server.spoken.when.formatter import write_time
from mcp_server.spoken.when.moments import When
from mcp_server.spoken.when.parser import read_span, read_when

SMALL_HOURS = 5
_HALF = re.compile(r"(?:in the |at )?(morning|afternoon|evening|night|[ap]\.?m)\.?", re.IGNORECASE)
_SHIFT = re.compile(
    r"(?:the (?:next |following )?day|(.+?))(?: (before(?:hand)?|earlier|after|later)(?: that| it)?|(?<=day))",
    re.IGNORECASE,
)


def amended_time(old: str, new: str, now: datetime, *, keeps_half: bool = True) -> str | None:
    """Words for the new time, with what the old one said and it does not. None, unless both are times.

    `keeps_half`: an hour with no am or pm is the one nearer the old time, unless that is in the small hours.
    """
    new = re.sub(r"(?i)^the (?=\w+day$)", "", new)
    before, after = _start(old, now), _start(new, now)
    if before and (shifted := shifted_time(old, new, now)):
        return shifted
    if before and before.time and (half := _HALF.fullmatch(new)):
        hour = before.time.hour % 12 + 12 * (half[1].lower() not in ("morning", "am", "a.m"))
        return amended_time(old, f"at {write_time(before.time.replace(hour=hour))}", now)
    if before is None or after is None:
        return None
    day, clock = next(_halves(old, now), (old, "") if before.time is None else ("", old))
    if after.time is None:
        lasts = before.repeat and not after.repeat and re.fullmatch(r"(?:on )?(\w+day)", new, re.IGNORECASE)
        if clock == old and _has_day(before) and before.time:
            clock = "" if old.lower().startswith("in ") else f"at {write_time(before.time)}"
        return f"{f'every {lasts[1]}' if lasts else new} {clock}".strip()
    if _has_day(after) or new.lower().startswith("in ") or read_when(new, now) is None:
        return new if _has_day(after) else f"{day} {new}".strip()
    at = after.keeping(before).time if before.half_said and keeps_half else None
    at = None if at and at.hour < SMALL_HOURS and not after.half_said else at
    clock = f"at {write_time(at)}" if at else re.sub(r"^(?!at |by )", "at ", new)
    is_relative = old.lower().startswith("in ")
    day = day or (f"on {before.day:%B} {before.day.day}" if before.day_said and not is_relative else "")
    return f"{day} {clock}".strip()


def shifted_time(old: str, shift: str, now: datetime) -> str | None:
    """ "Two hours before" or "the day after" an old time, as ISO. None, if the words are no such shift."""
    found, before = _SHIFT.fullmatch(shift), _start(old, now)
    seconds = found and (read_duration(found[1]) if found[1] else DAY)
    if not (found and before and seconds) or (found[1] and not found[2]) or (seconds % DAY and before.time is None):
        return None
    is_earlier = (found[2] or "").lower().startswith(("before", "earlier"))
    moved = datetime.combine(before.day, before.time or time()) + timedelta(seconds=-seconds if is_earlier else seconds)
    return When(moved.date(), moved.time() if before.time else None).iso()


def _start(words: str, now: datetime) -> When | None:
    span = read_span(words, now)
    return read_when(words, now) or (span.start if span else read_when(f"at {words}", now))


def _has_day(when: When) -> bool:
    return when.day_said or when.repeat is not None


def _halves(words: str, now: datetime) -> Iterator[tuple[str, str]]:
    """The day and the clock time, whichever was said first."""
    parts = words.split()
    for at in range(1, len(parts)):
        for day, clock in ((parts[:at], parts[at:]), (parts[at:], parts[:at])):
            on, by = read_when(" ".join(day), now), _start(" ".join(clock), now)
            if on and by and on.time is None and by.time and not _has_day(by):
                yield " ".join(day), " ".join(clock)
