"""Owning up to a copy that is out of date, and to changes that a server has not taken."""

from collections.abc import Iterator

from mcp_server.core.alerts import Alert
from mcp_server.core.call import Call
from mcp_server.core.replies import sentences
from mcp_server.core.store import first, rows
from mcp_server.features.calendar.calendars import Calendar, all_calendars
from mcp_server.spoken.words import counted

DAY_SECONDS = 86_400
OVERDUE_SECONDS = 1800
"""A copy this old is owned up to even if no refresh has failed, as when Trivet has just been switched on."""


def caveat(call: Call) -> str:
    """To follow any answer that rests on the calendar."""
    return sentences(*(_age(call, each) for each in all_calendars(call.db) if _is_stale(call, each)))


def unsent(call: Call, calendar: Calendar) -> int:
    return int(first(call.db, "SELECT count(*) FROM calendar_unsent WHERE calendar = ?", calendar.id))


def freshness_alerts(call: Call) -> Iterator[Alert]:
    for each in all_calendars(call.db):
        if each.problem and each.refreshed_at and call.instant - each.refreshed_at >= DAY_SECONDS:
            key = f"calendar:stale:{each.id}:{each.refreshed_at:.0f}"
            yield Alert(key, sentences(_age(call, each), each.problem), topic=f"{each.name} calendar")
    sql = "SELECT rowid, at, statement FROM calendar_rejections WHERE at > ?"
    for number, at, statement in rows(call.db, sql, call.instant - DAY_SECONDS):
        yield Alert(f"calendar:rejected:{number}:{at:.0f}", statement, topic="calendar changes")


def _is_stale(call: Call, calendar: Calendar) -> bool:
    age = call.instant - (calendar.refreshed_at or 0)
    return calendar.kind != "local" and (bool(calendar.problem) or age > OVERDUE_SECONDS)


def _age(call: Call, calendar: Calendar) -> str:
    minutes = max(1, round((call.instant - (calendar.refreshed_at or 0)) / 60))
    count, unit = (
        (minutes, "minute")
        if minutes < 90
        else (round(minutes / 60), "hour")
        if minutes < 2880
        else (minutes // 1440, "day")
    )
    waiting = unsent(call, calendar)
    queued = f", with {counted(waiting, 'change')} still to send" if waiting else ""
    return f"My copy of {calendar.label} is {counted(count, unit)} old{queued}."
