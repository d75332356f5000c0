"""Reminders in the store."""

from dataclasses import astuple, replace
from zoneinfo import ZoneInfo

from mcp_server.core.settings import zone_of
from mcp_server.core.store import Database, Value, first, rows
from mcp_server.features.reminders.reminder import Reminder, Turn
from mcp_server.spoken.durations import DAY
from mcp_server.spoken.when import read_recurrence

_HAS_OPEN_TURN = "id IN (SELECT reminder FROM reminder_turns WHERE state IN ('waiting', 'missed'))"


def all_reminders(db: Database) -> list[Reminder]:
    """In the order in which they were set, with any finished medicine whose doses are still on record."""
    return _select(db, "TRUE")


def live(db: Database) -> list[Reminder]:
    return [reminder for reminder in all_reminders(db) if not reminder.is_spent]


def medicine_reminders(db: Database) -> list[Reminder]:
    """The medicine reminders that are in force."""
    return [reminder for reminder in _select(db, "kind = 'medicine'") if not reminder.is_spent]


def with_open_turns(db: Database) -> list[Reminder]:
    return _select(db, _HAS_OPEN_TURN)


def out_of_date(db: Database, now: float, zone: ZoneInfo) -> list[Reminder]:
    return _select(db, "next_at <= ? OR zone != ?", now, str(zone))


def far_ahead(db: Database, now: float) -> list[Reminder]:
    """Those that a clock which ran ahead may have moved on."""
    has_coming_turn = "id IN (SELECT reminder FROM reminder_turns WHERE due_at > ?)"
    return _select(db, f"(repeat IS NOT NULL AND next_at > ?) OR {has_coming_turn}", now + DAY, now)


def soonest(db: Database) -> float | None:
    instant: float | None = first(db, "SELECT min(next_at) FROM reminders")
    return instant


def patients(db: Database) -> list[str]:
    return [
        name for (name,) in rows(db, "SELECT DISTINCT person FROM reminders WHERE kind = 'medicine' AND person > ''")
    ]


def errands(db: Database) -> list[str]:
    return [text for (text,) in rows(db, "SELECT text FROM reminders WHERE kind = 'reminder' ORDER BY id DESC")]


def save(db: Database, reminder: Reminder) -> Reminder:
    """What has nothing left to say is removed, unless it is the record of a medicine."""
    if reminder.is_spent and reminder.kind != "medicine":
        remove(db, reminder)
        return reminder
    repeat = reminder.repeat.text() if reminder.repeat else None
    reminder_id = first(
        db,
        "INSERT INTO reminders VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
        "text = excluded.text, repeat = excluded.repeat, zone = excluded.zone, next_at = excluded.next_at RETURNING id",
        *(reminder.id, reminder.kind, reminder.text, reminder.person, repeat, str(reminder.zone), reminder.next_at),
    )
    stored = set(_turns(db, reminder_id))
    for turn in stored - set(reminder.turns):
        db.execute("DELETE FROM reminder_turns WHERE reminder = ? AND due_at = ?", (reminder_id, turn.due_at))
    for turn in set(reminder.turns) - stored:
        db.execute("INSERT INTO reminder_turns VALUES (?, ?, ?, ?, ?, ?, ?)", (reminder_id, *astuple(turn)))
    return replace(reminder, id=reminder_id)


def remove(db: Database, reminder: Reminder) -> None:
    db.execute("DELETE FROM reminder_turns WHERE reminder = ?", (reminder.id,))
    db.execute("DELETE FROM reminders WHERE id = ?", (reminder.id,))


def remove_spent(db: Database, before: float) -> None:
    last_due = "(SELECT max(due_at) FROM reminder_turns WHERE reminder = id)"
    for reminder in _select(db, f"next_at IS NULL AND NOT {_HAS_OPEN_TURN} AND {last_due} < ?", before):
        remove(db, reminder)


def _select(db: Database, where: str, *bindings: Value) -> list[Reminder]:
    found = rows(db, f"SELECT * FROM reminders WHERE {where} ORDER BY id", *bindings)
    return [
        Reminder(id_, kind, text, person, repeat and read_recurrence(repeat), _zone(db, zone), next_at, _turns(db, id_))
        for id_, kind, text, person, repeat, zone, next_at in found
    ]


def _turns(db: Database, reminder_id: int) -> tuple[Turn, ...]:
    found = rows(db, "SELECT * FROM reminder_turns WHERE reminder = ? ORDER BY due_at", reminder_id)
    return tuple(
        Turn(due_at, speak_at, state, heard_at, done_at, bool(queued))
        for _, due_at, speak_at, state, heard_at, done_at, queued in found
    )


def _zone(db: Database, name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError):  # a system whose /etc/localtime is a copy has a zone with no real name
        return zone_of(db)
