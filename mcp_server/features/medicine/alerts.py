"""Calling a dose that has fallen due, and the message that follows if nobody confirms it."""

from collections.abc import Iterator
from dataclasses import replace

from mcp_server.core import alert_state
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.replies import Context, Step, sentences
from mcp_server.features import outbox
from mcp_server.features.medicine import store
from mcp_server.features.medicine.model.medicine import Dose, Medicine, fallen_due, midnight_after
from mcp_server.features.medicine.service import allergies, history
from mcp_server.features.medicine.speech import brief_moment, clock, label, was, with_dose
from mcp_server.spoken.durations import DAY, HOUR, MINUTE
from mcp_server.spoken.words import capitalised

BETWEEN_CALLS = 10 * MINUTE
FURTHER_CALLS = 3
ON_TIME_SECONDS = 2 * MINUTE
MESSAGE_SECONDS = 6 * HOUR

PINNED = Step("get_medicines", {"only_due": True})
DUE = Context("reminder_due")
"""A dose is answered in the same short words as any reminder: "done", "snooze"."""


def due_now(call: Call) -> list[tuple[Medicine, Dose]]:
    """The doses that have come, that are not snoozed, and that nobody has told of."""
    due = [dose for dose in store.open_doses(call.db) if _waited(call, dose) >= 0]
    return [(medicine, dose) for dose in due if (medicine := store.by_id(call.db, dose.medicine))]


def heard_at(call: Call, dose: Dose) -> float | None:
    """When it was last called. The dose itself learns of that only at the next tick."""
    return alert_state.spoken_at(call, _key(call, dose)) or dose.heard_at


def dose_alerts(call: Call) -> Iterator[Alert]:
    for medicine, dose in due_now(call):
        is_news = dose.heard_at is None or _waited(call, dose) < (FURTHER_CALLS + 1) * BETWEEN_CALLS
        just_said = call.instant - (heard_at(call, dose) or 0) < BETWEEN_CALLS
        # It has no `acknowledge`: dismissing an alert is not taking a dose.
        yield Alert(
            _key(call, dose),
            _calling(call, medicine, dose, is_news),
            Urgency.ALWAYS if is_news else Urgency.SHOWN,
            view=PINNED,
            context=DUE if just_said else None,
        )


def tick(call: Call) -> Iterator[float]:
    for medicine in store.with_reminders(call.db):
        moved_on = _caught_up(call, _wound_back(call, medicine) if call.moment.sure else medicine)
        if str(moved_on.zone) != str(call.zone):  # 8 am every day is 8 am wherever the household is
            moved_on = replace(moved_on, zone=call.zone)
            if moved_on.schedule and moved_on.next_at:
                moved_on = replace(moved_on, next_at=moved_on.after(call.instant))
        if moved_on != medicine:
            store.save(call.db, moved_on)
        if moved_on.next_at:
            yield moved_on.next_at
    for medicine, dose in due_now(call):
        if (aged := _aged(call, medicine, replace(dose, heard_at=heard_at(call, dose)))) != dose:
            store.save_dose(call.db, aged)
    for dose in store.open_doses(call.db):
        if dose.state == "waiting":
            yield from ((dose.speak_at or 0) + calls * BETWEEN_CALLS for calls in range(FURTHER_CALLS + 2))


def follow_up_message(call: Call, medicine: Medicine, dose: Dose) -> None:
    """Whoever hears that a dose was not confirmed might give it again."""
    message = _message_id(dose)
    if outbox.state_of(call.db, message) != "sent":
        outbox.withdraw(call, message)
        return
    what = f"{label(medicine)}, due {brief_moment(dose.due, call.now)}"
    title = "Medicine confirmed" if dose.state == "taken" else f"Medicine {dose.state}"
    body = f"Recorded as {dose.state} at {clock(call.instant, call.now)}: {what}."
    outbox.queue(call, f"{message}:{dose.state}", title, body, MESSAGE_SECONDS)


def _caught_up(call: Call, medicine: Medicine) -> Medicine:
    """However many doses came while Trivet was off, only the latest is called. The rest go on record."""
    if medicine.next_at is None or medicine.next_at > call.instant:
        return medicine
    turns = fallen_due(medicine, call.instant)
    known = {dose.due_at for dose in store.recorded(call.db, medicine, medicine.next_at)}
    for dose in store.open_doses(call.db, medicine):
        if turns and dose.due < turns[-1] and _waited(call, dose) >= 0:
            store.save_dose(call.db, replace(dose, state="lapsed"))
    for due in turns:
        if due not in known:  # its calls are counted from the first, however late that is
            dose = Dose(medicine.id, "waiting" if due == turns[-1] else "lapsed", due, speak_at=call.instant)
            store.save_dose(call.db, dose)
    return replace(medicine, next_at=medicine.after(call.instant))


def _wound_back(call: Call, medicine: Medicine) -> Medicine:
    """After a clock that ran ahead has been put right, the doses that it went past are still to come."""
    early = [
        dose
        for dose in store.recorded(call.db, medicine, call.instant + MINUTE)
        if not dose.is_told and dose.state != "moved" and dose.due > call.instant + MINUTE
        if dose.state != "waiting" or dose.heard_at or dose.speak_at != dose.due or not medicine.schedule  # not moved
    ]
    for dose in early:
        store.drop_dose(call.db, dose)
    if medicine.schedule is None:
        return replace(medicine, next_at=early[0].due) if early else medicine
    latest = medicine.after(midnight_after(call.instant, medicine.zone) - 1)  # today's may be passed over on purpose
    is_ahead = latest is not None and (medicine.next_at is None or medicine.next_at > latest)
    return replace(medicine, next_at=medicine.after(call.instant)) if early or is_ahead else medicine


def _aged(call: Call, medicine: Medicine, dose: Dose) -> Dose:
    if dose.state == "unconfirmed":
        return replace(dose, state="lapsed") if medicine.next_at is None and _waited(call, dose) > DAY else dose
    if _waited(call, dose) < FURTHER_CALLS * BETWEEN_CALLS:
        return dose
    due = call.local(dose.due)
    body = (
        f"{capitalised(label(medicine))} {was(medicine)} due at {clock(dose.due, call.now)} "
        f"on {due:%A, %B} {due.day}, and nobody has confirmed the dose."
    )
    queued = outbox.queue(call, _message_id(dose), "Medicine not confirmed", body, MESSAGE_SECONDS)
    return replace(dose, state="unconfirmed", message_queued=queued)


def _calling(call: Call, medicine: Medicine, dose: Dose, is_news: bool) -> str:
    """Only on time does it say to take it: later, the dose may have been taken unannounced, or the next be near."""
    if call.instant - dose.due <= ON_TIME_SECONDS:
        said = f"It's {clock(dose.due, call.now)}: time for {with_dose(medicine)}."
    else:
        said = (
            f"{capitalised(label(medicine))} {was(medicine)} due "
            f"{brief_moment(dose.due, call.now)}, and nobody has confirmed the dose."
        )
    queued = "I've queued a message about it." if dose.message_queued and is_news else ""
    lately = history.word_of_a_recent_dose(call, medicine, dose.due)
    return sentences(said, lately, allergies.warning(call, medicine), queued)


def _waited(call: Call, dose: Dose) -> float:
    return call.instant - (dose.speak_at or dose.due)


def _key(call: Call, dose: Dose) -> str:
    """Calls are counted by the clock, so that a dead loudspeaker cannot hold up the message."""
    calls = min(FURTHER_CALLS, int(_waited(call, dose) // BETWEEN_CALLS))
    return f"dose:{dose.medicine}:{dose.due_at}:{dose.speak_at}:{calls}"


def _message_id(dose: Dose) -> str:
    return f"medicine:{dose.medicine}:{dose.due:.0f}"
