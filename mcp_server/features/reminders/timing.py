"""A tool's time arguments as one `When`."""

import re
from dataclasses import replace
from datetime import datetime, time

from mcp_server.core.call import Call
from mcp_server.core.readers import when_of
from mcp_server.core.replies import Refusal
from mcp_server.features.reminders.reminder import Kind, Reminder
from mcp_server.spoken.when import Lean, When, read_recurrence, read_when, write_day

NO_TIME = "no time"
SMALL_HOURS = 6
_NAMES_NO_DAY = re.compile(r"(every|each|once an?) (\w+ )?(week|fortnight|month|year)s?|\w+ly", re.IGNORECASE)


def lean_of(kind: Kind) -> Lean:
    return "morning" if kind == "alarm" else "next"


def read(call: Call, text: str, kind: Kind) -> When:
    """Words, ISO, or a rule in its stored form."""
    if rule := read_recurrence(text):
        return When(rule.start, rule.times[0] if rule.times else None, rule)
    return when_of(call, text, lean=lean_of(kind))


def is_iso(text: str) -> bool:
    return re.match(r"\d{4}-\d\d-\d\d", text) is not None


def written(when: When) -> str:
    """A form that `read` takes, and that means the same a minute later."""
    return when.repeat.text() if when.repeat else when.iso()


def repeating(call: Call, first: When | None, repeat: str, kind: Kind) -> When:
    ruled = read(call, repeat, kind)
    if ruled.repeat is None:
        raise Refusal(f"I can't tell how {repeat} repeats. Try something like every weekday.", code="invalid")
    if first is None or read_recurrence(repeat):
        return ruled
    is_own_time = ruled.repeat.times and not ruled.repeat.step
    times = ruled.repeat.times if is_own_time or first.time is None else (first.time,)
    rule = replace(ruled.repeat, start=first.day, times=times)
    if _NAMES_NO_DAY.fullmatch(repeat):  # its day is that of the first turn, not today's
        rule = replace(rule, weekdays=(), nths=())
    return When(first.day, times[0] if times else None, rule)


def at_time(call: Call, day: When, words: str, kind: Kind) -> When:
    """A day or a rule, with the answer to "What time?". An answer that names a day of its own replaces it."""
    answer = read(call, words, kind)
    if answer.day_said or answer.time is None:
        return answer
    together = f"{write_day(day.day, call.now.date())} at {words.lower().removeprefix('at ')}"
    at = (read_when(together, call.now, lean=lean_of(kind)) or answer).time or answer.time
    return When(day.day, at, day.repeat and replace(day.repeat, times=(at,)))


def destination(call: Call, reminder: Reminder, was_at: float | None, words: str) -> When:
    """Where a move leads. "To 4:40" keeps the day, or the rule; "to Friday" keeps the time."""
    said = read(call, words, reminder.kind)
    if was_at is None:
        return said
    old = When.at(datetime.fromtimestamp(was_at, call.zone), call.zone)
    if said.repeat and said.repeat.times and (said.half_said or len(said.repeat.times) > 1):
        return said
    when = said.keeping(old)
    is_daytime = reminder.kind != "alarm" and old.time is not None and old.time.hour >= SMALL_HOURS
    if is_daytime and not said.half_said and when.time and when.time.hour < SMALL_HOURS:
        # 4:40 am is the nearer to 9:40 am, but nobody rings the plumber then.
        when = said.keeping(When(old.day, time(15)))
    is_past = when.instant(call.zone).timestamp() <= call.instant
    return said if is_past and not said.day_said and not reminder.repeat else when
