"""Entries in the store."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from mcp_server.core.call import Call
from mcp_server.core.secrecy import HIDDEN
from mcp_server.core.store import Database, Value, first, rows
from mcp_server.features.diary.stems import stems
from mcp_server.spoken.when import Period

DAY_TURNS_AT = timedelta(hours=4)
"""What is told at 1 am is about the day before."""


@dataclass(frozen=True)
class Entry:
    id: int
    at: float
    day: date
    text: str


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
