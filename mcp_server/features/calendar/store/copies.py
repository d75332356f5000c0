"""SQL for the copy of a calendar that lives elsewhere. An event is overwritten only when its source changes it."""

from mcp_server.core.call import Call
from mcp_server.core.store import Database, first, rows
from mcp_server.features.calendar.model.copies import Change, Copy, Held, Receipt
from mcp_server.features.calendar.store import events
from mcp_server.features.calendar.store.calendars import Calendar

DAY_SECONDS = 86_400


def held(call: Call, calendar: int) -> Held:
    versions = dict(rows(call.db, "SELECT uid, version FROM calendar_originals WHERE calendar = ?", calendar))
    return Held(first(call.db, "SELECT version FROM calendars WHERE id = ?", calendar) or "", versions)


def merge(call: Call, calendar: int, copy: Copy) -> None:
    """Leaves alone what is waiting to be sent, and keeps the old form of an event that has become unreadable."""
    db = call.db
    waiting = {uid for (uid,) in rows(db, "SELECT uid FROM calendar_unsent WHERE calendar = ?", calendar)}
    gone = held(call, calendar).versions.keys() - {each.entry.uid for each in copy.originals} - waiting
    for uid in gone:
        db.execute("DELETE FROM calendar_events WHERE calendar = ? AND uid = ?", (calendar, uid))
        db.execute("DELETE FROM calendar_originals WHERE calendar = ? AND uid = ?", (calendar, uid))
    taken = [each for each in copy.originals if each.entry.uid in copy.changed.events and each.entry.uid not in waiting]
    for each in taken:
        uid = each.entry.uid
        # The live copy takes over from one that was imported from a file.
        sql = (
            "DELETE FROM calendar_events WHERE uid = ? AND +calendar IN (SELECT id FROM calendars WHERE kind = 'local')"
        )
        db.execute(sql, (uid,))
        events.save(db, calendar, uid, copy.changed.events[uid])
        note_original(call, calendar, uid, each.version, each.href)
    for uid in gone | {each.entry.uid for each in taken}:  # what came from the server need not go back to it
        db.execute("DELETE FROM calendar_unsent WHERE calendar = ? AND uid = ?", (calendar, uid))
    version = "" if waiting else copy.version
    db.execute(
        "UPDATE calendars SET version = ?, unreadable = ? WHERE id = ?", (version, len(copy.changed.faults), calendar)
    )


def note_original(call: Call, calendar: int, uid: str, version: str, href: str) -> None:
    call.db.execute("INSERT OR REPLACE INTO calendar_originals VALUES (?, ?, ?, ?)", (calendar, uid, version, href))


def count_unsent(call: Call, calendar: Calendar) -> int:
    return int(first(call.db, "SELECT count(*) FROM calendar_unsent WHERE calendar = ?", calendar.id))


def rejections_since(db: Database, instant: float) -> list[tuple[int, float, str]]:
    return rows(db, "SELECT rowid, at, statement FROM calendar_rejections WHERE at > ?", instant)


def original_version(db: Database, calendar: int, uid: str) -> str | None:
    sql = "SELECT version FROM calendar_originals WHERE calendar = ? AND uid = ?"
    return next((version for (version,) in rows(db, sql, calendar, uid)), None)


def with_untried_changes(db: Database) -> set[int]:
    return {calendar for (calendar,) in rows(db, "SELECT calendar FROM calendar_unsent WHERE NOT tried")}


def take_changes(db: Database, calendar: int) -> list[Change]:
    """A further edit resets `tried`, which is how a receipt knows that it is not for the latest form."""
    db.execute("UPDATE calendar_unsent SET tried = 1 WHERE calendar = ?", (calendar,))
    sql = (
        "SELECT uid, ics, href, version FROM calendar_unsent LEFT JOIN calendar_events USING (calendar, uid) "
        "LEFT JOIN calendar_originals USING (calendar, uid) WHERE calendar = ?"
    )
    return [Change(*row) for row in rows(db, sql, calendar)]


def note_taken(call: Call, calendar: int, change: Change, receipt: Receipt) -> None:
    which = (calendar, change.uid)
    if change.ics is None:
        call.db.execute("DELETE FROM calendar_originals WHERE calendar = ? AND uid = ?", which)
    else:
        note_original(call, *which, receipt.version, receipt.href)
    call.db.execute("DELETE FROM calendar_unsent WHERE calendar = ? AND uid = ? AND tried", which)


def note_rejected(call: Call, calendar: int, uid: str, statement: str) -> None:
    call.db.execute("DELETE FROM calendar_unsent WHERE calendar = ? AND uid = ?", (calendar, uid))
    call.db.execute("UPDATE calendars SET version = '' WHERE id = ?", (calendar,))
    call.db.execute("DELETE FROM calendar_rejections WHERE at < ?", (call.steady_instant - DAY_SECONDS,))
    call.db.execute("INSERT INTO calendar_rejections VALUES (?, ?, ?)", (calendar, call.instant, statement))
