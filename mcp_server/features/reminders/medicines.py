"""Medicines as the reminder tools see them. The medicine feature keeps them, and calls their doses."""

from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.replies import Reply, Step, sentences
from mcp_server.features.medicine import alerts, speech, store
from mcp_server.features.medicine.model import Dose, Medicine, Outcome
from mcp_server.features.medicine.readers.past_time import read_past_time
from mcp_server.features.medicine.schedule import Schedule, Timing
from mcp_server.features.medicine.tools.choosing import by_id
from mcp_server.features.medicine.tools.doses import put_on_record
from mcp_server.features.medicine.tools.medicines import changed, end_calls
from mcp_server.features.reminders import shelf
from mcp_server.features.reminders.reminder import Reminder, State, Turn
from mcp_server.spoken.durations import DAY
from mcp_server.spoken.when import When

FIRST_ID = 10**9
"""A medicine's id as a reminder is its own plus this, which no other reminder reaches."""
_STATES: dict[str, State] = {"waiting": "waiting", "unconfirmed": "missed", "lapsed": "lapsed", "taken": "done"}


def with_medicines(call: Call) -> list[Reminder]:
    """Every reminder and alarm that is in force, and then the medicines that have reminders."""
    found = ((each, as_reminder(call, each)) for each in store.with_reminders(call.db))
    live = [it for each, it in found if it.pending(call.instant) or (each.is_current(call.instant) and not it.is_spent)]
    return shelf.live(call.db) + live


def as_reminder(call: Call, medicine: Medicine) -> Reminder:
    doses = {*store.recorded(call.db, medicine, call.instant - 2 * DAY), *store.open_doses(call.db, medicine)}
    turns = tuple(
        Turn(dose.due, dose.speak_at or dose.due, _STATES.get(dose.state, "skipped"), alerts.heard_at(call, dose))
        for dose in sorted(doses, key=lambda dose: dose.due)
        if dose.due_at
    )
    name, rule = medicine.drug, medicine.schedule
    return Reminder(FIRST_ID + medicine.id, "medicine", name, medicine.person, rule, call.zone, medicine.next_at, turns)


def drug_and_time(call: Call, which: str) -> dict[str, str]:
    """ "Heart pills this morning", as the arguments of a medicine tool."""
    words = which.split()
    cut = next((at for at in range(len(words)) if read_past_time(" ".join(words[at:]), call.now)), len(words))
    return {"drug": " ".join(words[:cut]), "when": " ".join(words[cut:])}


def record(call: Call, reminder: Reminder, outcome: Outcome, turn: Turn | None) -> Reply:
    medicine = _medicine(call, reminder)
    due = call.local(turn.due_at).isoformat() if turn else ""
    step = Step("record_dose", {"medicine_id": medicine.id, "outcome": outcome, "due": due})
    return put_on_record(replace(call, step=step), [medicine], outcome, due=due)


def silence(call: Call, reminder: Reminder) -> Reply:
    """Cancelling a reminder is not stopping the medicine, unless that one dose was all there was of it."""
    medicine = _medicine(call, reminder)
    is_all = medicine.kind == "once"
    end_calls(call, replace(medicine, next_at=None, stopped_at=call.instant) if is_all else medicine)
    label = speech.label(medicine)
    stays = "" if is_all else "I still have it down as a medicine: tell me if it has been stopped."
    return Reply(sentences(f"Cancelled the reminder for {label}.", stays))


def put_off(call: Call, reminder: Reminder, turn: Turn, until: float) -> None:
    store.save_dose(
        call.db, replace(_dose(call, reminder, turn.due_at), state="waiting", speak_at=until, heard_at=None)
    )


def move_one_dose(call: Call, reminder: Reminder, turn: Turn, instant: float) -> None:
    store.save_dose(call.db, replace(_dose(call, reminder, turn.due_at), state="moved"))
    store.save_dose(call.db, replace(_dose(call, reminder, instant), state="waiting", speak_at=instant))


def move(call: Call, reminder: Reminder, to: When) -> Reminder:
    medicine = _medicine(call, reminder)
    if to.repeat is None:
        return as_reminder(call, changed(call, medicine, Timing(once=to), "", True))
    schedule, old = Schedule.of(to.repeat), medicine.schedule
    if old and not isinstance(to.repeat, Schedule):  # new times do not make a course or a cycle endless
        schedule = replace(schedule, until=schedule.until or old.until, cycle=old.cycle)
        schedule = replace(schedule, start=old.start) if old.cycle else schedule
    return as_reminder(call, changed(call, medicine, Timing(schedule), "", True))


def _medicine(call: Call, reminder: Reminder) -> Medicine:
    return by_id(call, (reminder.id or 0) - FIRST_ID)


def _dose(call: Call, reminder: Reminder, due: float) -> Dose:
    medicine = _medicine(call, reminder)
    known = (dose for dose in store.recorded(call.db, medicine, due, due) if dose.due_at == due)
    return next(known, Dose(medicine.id, "waiting", due))
