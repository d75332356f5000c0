"""Medicines and doses in the store."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from datetime import datetime

from mcp_server.core.call import Call
from mcp_server.core.settings import stored_zone
from mcp_server.core.store import Database, Value, first, rows
from mcp_server.features.medicine.model.medicine import HISTORY_SECONDS, Dose, Medicine, with_planned
from mcp_server.features.medicine.model.schedule import stored_schedule
from mcp_server.features.medicine.readers.schedule import understood

_DOSE = "medicine, state, due_at, at, roughly, amount, called, speak_at, heard_at, message_queued, id"
_OPEN = "state IN ('waiting', 'unconfirmed')"


def medicines(db: Database) -> list[Medicine]:
    """All that are on record, stopped ones included, in the order in which they were added."""
    return _medicines(db, "TRUE")


def current(call: Call) -> list[Medicine]:
    return [each for each in _medicines(call.db, "kind != 'occasional'") if each.is_current(call.instant)]


def by_id(db: Database, medicine_id: int) -> Medicine | None:
    return next(iter(_medicines(db, "m.id = ?", medicine_id)), None)


def with_reminders(db: Database) -> list[Medicine]:
    return _medicines(db, "reminds")


def names(db: Database) -> list[tuple[str, str | None]]:
    """Each drug, with its person."""
    return rows(db, "SELECT DISTINCT drug, name FROM medicines LEFT JOIN people ON people.id = person")


def hearings(db: Database) -> list[tuple[str, str]]:
    """What a drug has been misheard as, with the drug."""
    return rows(db, "SELECT DISTINCT heard, drug FROM drug_hearings JOIN medicines ON id = medicine ORDER BY id DESC")


def add_hearing(db: Database, medicine: Medicine, heard: str) -> None:
    db.execute("INSERT OR IGNORE INTO drug_hearings VALUES (?, ?)", (medicine.id, heard))


def save(db: Database, medicine: Medicine) -> Medicine:
    values = {
        "person": medicine.person_id, "drug": medicine.drug, "kind": medicine.kind, "dose": medicine.dose,
        "directions": medicine.directions, "schedule": medicine.schedule.text() if medicine.schedule else None,
        "reminds": medicine.reminds, "zone": str(medicine.zone), "next_at": medicine.next_at,
        "added_at": medicine.added_at, "stopped_at": medicine.stopped_at,
    }  # fmt: skip
    marks = ", ".join("?" * len(values))
    if medicine.id:
        db.execute(
            f"UPDATE medicines SET ({', '.join(values)}) = ({marks}) WHERE id = ?", (*values.values(), medicine.id)
        )
        return medicine
    sql = f"INSERT INTO medicines ({', '.join(values)}) VALUES ({marks}) RETURNING id"
    return replace(medicine, id=first(db, sql, *values.values()))


def erase(db: Database, medicine: Medicine) -> None:
    db.execute("DELETE FROM doses WHERE medicine = ?", (medicine.id,))
    db.execute("DELETE FROM medicines WHERE id = ?", (medicine.id,))


def recorded(db: Database, medicine: Medicine, start: float = 0, end: float = float("inf")) -> list[Dose]:
    """Those that were due, or told of, between two instants."""
    by_due = "SELECT id FROM doses WHERE medicine = ?1 AND due_at BETWEEN ?2 AND ?3"
    by_time = "SELECT id FROM doses WHERE medicine = ?1 AND at BETWEEN ?2 AND ?3"
    return _doses(db, f"id IN ({by_due} UNION {by_time})", medicine.id, start, end)


def doses(db: Database, medicine: Medicine, start: float, end: float) -> list[Dose]:
    """Those on record, and those that the schedule adds."""
    return with_planned(medicine, recorded(db, medicine, start, end), start, end)


def dose_by_id(db: Database, dose_id: int) -> Dose | None:
    return next(iter(_doses(db, "id = ?", dose_id)), None)


def open_doses(db: Database, medicine: Medicine | None = None) -> list[Dose]:
    return [dose for dose in _doses(db, _OPEN) if medicine is None or dose.medicine == medicine.id]


def last_taken(db: Database, among: Sequence[Medicine]) -> Dose | None:
    latest = "id = (SELECT id FROM doses WHERE medicine = ? AND state = 'taken' ORDER BY at DESC LIMIT 1)"
    found = [dose for medicine in among for dose in _doses(db, latest, medicine.id)]
    return max(found, key=lambda dose: dose.time, default=None)


def save_dose(db: Database, dose: Dose) -> Dose:
    values = astuple(dose)
    marks = ", ".join("?" * len(values))
    if dose.id:
        db.execute(f"UPDATE doses SET ({_DOSE}) = ({marks}) WHERE id = ?", (*values, dose.id))
        return dose
    return replace(dose, id=first(db, f"INSERT INTO doses ({_DOSE}) VALUES ({marks}) RETURNING id", *values))


def drop_dose(db: Database, dose: Dose) -> None:
    db.execute("DELETE FROM doses WHERE id = ?", (dose.id,))


def drop_old_history(call: Call) -> None:
    before = call.steady_instant - HISTORY_SECONDS
    call.db.execute("DELETE FROM doses WHERE max(coalesce(at, 0), coalesce(due_at, 0)) < ?", (before,))
    for medicine in _medicines(call.db, "m.id NOT IN (SELECT medicine FROM doses) AND added_at < ?", before):
        if not medicine.is_current(before):
            erase(call.db, medicine)


def _doses(db: Database, where: str, *bindings: Value) -> list[Dose]:
    found = [Dose(*row) for row in rows(db, f"SELECT {_DOSE} FROM doses WHERE {where}", *bindings)]
    return sorted(found, key=lambda dose: dose.due)


def _medicines(db: Database, where: str, *bindings: Value) -> list[Medicine]:
    sql = (
        "SELECT m.id, person, coalesce(name, ''), drug, kind, zone, added_at, dose, directions, schedule, reminds, "
        f"next_at, stopped_at FROM medicines m LEFT JOIN people ON people.id = person WHERE {where} ORDER BY m.id"
    )
    found = []
    for row in rows(db, sql, *bindings):
        id_, person_id, person, drug, kind, zone, added_at, dose, directions, schedule, reminds, *ends = row
        medicine = Medicine(id_, person_id, person, drug, kind, stored_zone(db, zone), added_at, dose, directions)
        medicine = replace(medicine, reminds=bool(reminds), next_at=ends[0], stopped_at=ends[1])
        found.append(replace(medicine, schedule=stored_schedule(schedule)) if schedule else _as_directed(medicine))
    return found


def _as_directed(medicine: Medicine) -> Medicine:
    """One that has only the words in which it was told of, such as "at 8 pm", has the times that they give."""
    if medicine.kind != "regular" or medicine.reminds or medicine.stopped_at or not medicine.directions:
        return medicine
    timing = understood(medicine.directions, datetime.fromtimestamp(medicine.added_at, medicine.zone))
    if timing is None or timing.schedule is None:
        return medicine
    return replace(medicine, schedule=timing.schedule, directions=timing.directions, next_at=medicine.added_at)
