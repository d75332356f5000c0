"""SQL for entries, their search index, and the promises that a second reading found."""

from collections.abc import Iterable
from datetime import date, datetime

from mcp_server.core import wire
from mcp_server.core.call import Call
from mcp_server.core.secrecy import HIDDEN
from mcp_server.core.store import Database, Value, first, rows
from mcp_server.features.commitments import Promise
from mcp_server.features.diary.model.entry import DAY_TURNS_AT, Entry, stems
from mcp_server.spoken.when import Period


def day_told_of(now: datetime) -> date:
    return (now - DAY_TURNS_AT).date()


def add(call: Call, text: str, *, awaits_reading: bool, at: datetime | None = None) -> Entry:
    at = at or call.now
    day = day_told_of(at)
    sql = "INSERT INTO diary_entries VALUES (NULL, ?, ?, ?, ?) RETURNING id"
    entry = Entry(first(call.db, sql, at.timestamp(), day.isoformat(), text, awaits_reading), at.timestamp(), day, text)
    note_stems(call)
    return entry


def note_stems(call: Call) -> tuple[()]:
    """Of the entries that are newer than any that has them."""
    for entry in _entries(call.db, "id > (SELECT ifnull(max(entry_id), 0) FROM diary_stems)"):
        call.db.executemany("INSERT INTO diary_stems VALUES (?, ?)", [(stem, entry.id) for stem in stems(entry.text)])
    return ()


def drop_masked_stems(db: Database) -> None:
    """Those of all later entries go too, so that `note_stems` takes them up again from there."""
    sql = "DELETE FROM diary_stems WHERE entry_id >= (SELECT min(id) FROM diary_entries WHERE instr(text, ?))"
    db.execute(sql, (HIDDEN,))


def holding(db: Database, words: str, period: Period) -> list[Entry]:
    """The entries that hold all of these words."""
    if not (wanted := stems(words)):
        return []
    ids = " INTERSECT ".join(["SELECT entry_id FROM diary_stems WHERE stem = ?"] * len(wanted))
    days = period.first.isoformat(), period.last.isoformat()
    return _entries(db, f"id IN ({ids}) AND +day BETWEEN ? AND ? ORDER BY at, id", *wanted, *days)


def during(db: Database, period: Period) -> list[Entry]:
    return _entries(db, "day BETWEEN ? AND ? ORDER BY at, id", period.first.isoformat(), period.last.isoformat())


def latest(db: Database, most: int) -> list[Entry]:
    return _entries(db, "true ORDER BY at DESC, id DESC LIMIT ?", most)[::-1]


def by_id(db: Database, entry_id: int) -> list[Entry]:
    return _entries(db, "id = ?", entry_id)


def has_entries(db: Database) -> bool:
    return bool(first(db, "SELECT 1 FROM diary_entries LIMIT 1"))


def next_unread(db: Database) -> Entry | None:
    return next(iter(_entries(db, "awaits_reading ORDER BY at LIMIT 1")), None)


def delete(db: Database, entries: Iterable[Entry]) -> None:
    db.executemany("DELETE FROM diary_entries WHERE id = ?", [(entry.id,) for entry in entries])


def note_to_do(db: Database, entry: Entry, item_id: int) -> None:
    db.execute("INSERT OR REPLACE INTO diary_to_dos VALUES (?, ?)", (item_id, entry.id))


def to_dos_of(db: Database, entries: Iterable[Entry]) -> set[int]:
    sql = "SELECT item_id FROM diary_to_dos WHERE entry_id = ?"
    return {item_id for entry in entries for (item_id,) in rows(db, sql, entry.id)}


def _entries(db: Database, where: str, *bindings: Value) -> list[Entry]:
    found = rows(db, f"SELECT id, at, day, text FROM diary_entries WHERE {where}", *bindings)
    return [Entry(id_, at, date.fromisoformat(day), text) for id_, at, day, text in found]


def missed(db: Database, entry: Entry | None = None) -> list[tuple[int, Promise]]:
    sql = "SELECT id, promise FROM diary_missed_promises WHERE ?1 IS NULL OR entry_id = ?1 ORDER BY id"
    return [(id_, wire.loads(Promise, promise)) for id_, promise in rows(db, sql, entry.id if entry else None)]


def close_reading(db: Database, entry_id: int) -> None:
    db.execute("UPDATE diary_entries SET awaits_reading = false WHERE id = ?", (entry_id,))
    db.execute("DELETE FROM diary_settled_tasks WHERE entry_id = ?", (entry_id,))


def note_settled(db: Database, task: str) -> None:
    rows(db, "INSERT OR IGNORE INTO diary_settled_tasks SELECT id, ? FROM diary_entries WHERE awaits_reading", task)


def settled_tasks(db: Database, entry: Entry) -> list[str]:
    return [task for (task,) in rows(db, "SELECT task FROM diary_settled_tasks WHERE entry_id = ?", entry.id)]


def note_missed(db: Database, entry: Entry, promise: Promise) -> None:
    db.execute("INSERT INTO diary_missed_promises VALUES (NULL, ?, ?)", (entry.id, wire.dumps(promise)))


def drop_missed(db: Database, missed_id: int) -> None:
    db.execute("DELETE FROM diary_missed_promises WHERE id = ?", (missed_id,))


def awaits_reading(db: Database, entry: Entry) -> bool:
    return bool(first(db, "SELECT awaits_reading FROM diary_entries WHERE id = ?", entry.id))


def give_up_readings(db: Database, before: float, *, every: bool) -> None:
    for (entry_id,) in rows(db, "SELECT id FROM diary_entries WHERE awaits_reading AND (at < ? OR ?)", before, every):
        close_reading(db, entry_id)
    rows(db, "DELETE FROM diary_missed_promises WHERE (SELECT at FROM diary_entries WHERE id = entry_id) < ?", before)
