"""SQL for when each calendar that lives elsewhere was last tried, and last reached.

A poll that finds nothing new comes every few minutes for years, and would be nearly all that an idle Trivet wrote to
its card. So it is noted in a temporary table, and reaches the calendar's own row only now and then.
"""

from mcp_server.core.call import Call
from mcp_server.core.store import Database, first, rows

SAVED_EVERY_SECONDS = 3 * 3600
"""After a restart with no network, a copy may be called older than it is by this much."""

_TABLE = (
    "CREATE TEMP TABLE IF NOT EXISTS calendar_polls (calendar INTEGER PRIMARY KEY, follows, tried_at, refreshed_at)"
)
_TIMES = """
    SELECT id, ifnull(p.tried_at, c.tried_at), ifnull(p.refreshed_at, c.refreshed_at)
    FROM calendars c LEFT JOIN calendar_polls p ON calendar = id AND follows = c.tried_at WHERE kind != 'local'
"""  # a poll counts only while the row is as it found it: a restore, for one, puts another in its place


def times(db: Database) -> dict[int, tuple[float, float]]:
    """By calendar: tried, and reached."""
    db.execute(_TABLE)
    return {calendar: (tried_at, refreshed_at) for calendar, tried_at, refreshed_at in rows(db, _TIMES)}


def begin(call: Call, calendar: int) -> None:
    _note(call.db, calendar, call.instant, times(call.db)[calendar][1])


def end(call: Call, calendar: int, problem: str, *, brought_news: bool) -> None:
    tried_at, refreshed_at = times(call.db)[calendar]
    refreshed_at = refreshed_at if problem else call.instant
    sql = "SELECT problem = ? AND abs(? - tried_at) < ? FROM calendars WHERE id = ?"
    if brought_news or not first(call.db, sql, problem, call.instant, SAVED_EVERY_SECONDS, calendar):
        sql = "UPDATE calendars SET problem = ?, tried_at = ?, refreshed_at = ? WHERE id = ?"
        call.db.execute(sql, (problem, tried_at, refreshed_at, calendar))
    _note(call.db, calendar, tried_at, refreshed_at)


def _note(db: Database, calendar: int, tried_at: float, refreshed_at: float) -> None:
    sql = "INSERT OR REPLACE INTO calendar_polls SELECT id, tried_at, ?, ? FROM calendars WHERE id = ?"
    db.execute(sql, (tried_at, refreshed_at, calendar))


def make_all_due(call: Call) -> None:
    call.db.execute("UPDATE calendars SET tried_at = 0 WHERE kind != 'local'")
