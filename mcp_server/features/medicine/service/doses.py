"""The record of doses: which scheduled one a report is about, and what is said of it."""

from collections.abc import Sequence
from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.replies import Refusal, Reply, Step, ask, sentences, yes_or_no
from mcp_server.features.medicine import alerts, store
from mcp_server.features.medicine.model import drugs
from mcp_server.features.medicine.model.medicine import Dose, Medicine, Outcome, credited, might_be
from mcp_server.features.medicine.readers.dose import read_dose
from mcp_server.features.medicine.readers.drug import read_drug
from mcp_server.features.medicine.readers.past_time import PastTime, read_past_time
from mcp_server.features.medicine.service import agenda, allergies, choices, history
from mcp_server.features.medicine.service.choices import VIEW
from mcp_server.features.medicine.speech import account, brief_moment, label, particulars, taken_when
from mcp_server.spoken.durations import DAY, HOUR, MINUTE
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import key

SAME_DOSE_SECONDS = 5 * MINUTE


def put_on_record(
    call: Call,
    chosen: Sequence[Medicine],
    outcome: Outcome,
    *,
    told: PastTime | None = None,
    due: str = "",
    dose: str = "",
    drug: str = "",
    sure: bool = False,
) -> Reply:
    """The caller has passed the approval gate, and `call.step` is a call of `record_dose`."""
    store.drop_old_history(call)
    replies = []
    for each in chosen:
        medicine = each if each.id and store.by_id(call.db, each.id) else store.save(call.db, replace(each, id=0))
        slot = slot_due(call, medicine, due) if due else None
        if outcome == "taken":
            replies.append(_taken(call, medicine, slot, told, read_dose(dose) or dose, read_drug(drug), sure))
        else:
            replies.append(_not_taken(call, medicine, outcome, slot, told, sure))
    return Reply(
        sentences(*(reply.statement for reply in replies)),
        question=next((reply.question for reply in replies if reply.question), None),
        status=replies[0].status if len(replies) == 1 else "ok",
        view=VIEW,
        context=choices.in_mind(medicine),
        did=f"recording {write_list(map(label, chosen))} as {outcome}",
    )


def settle(call: Call, medicine: Medicine, dose: Dose) -> Dose:
    """Save what was told of a dose, and put right any message that said it was not confirmed."""
    saved = store.save_dose(call.db, dose)
    if dose.message_queued and dose.is_told:
        alerts.follow_up_message(call, medicine, dose)
    if medicine.kind == "once" and dose.due_at == medicine.next_at:
        store.save(call.db, replace(medicine, next_at=None))
    return saved


def slot_due(call: Call, medicine: Medicine, due: str) -> Dose:
    told = read_past_time(due, call.now)
    found = store.doses(call.db, medicine, told.start - 1, told.start + 1) if told else []
    if slot := next((dose for dose in found if told and dose.due_at and abs(dose.due - told.start) <= 1), None):
        return slot
    raise Refusal(f"No dose of {label(medicine)} is due then, so I've recorded nothing.", code="not_found")


def _taken(
    call: Call, medicine: Medicine, slot: Dose | None, told: PastTime | None, amount: str, name: str, sure: bool
) -> Reply:
    at = min(told.likeliest, call.instant) if told else call.instant
    doses = store.doses(call.db, medicine, at - 32 * DAY if medicine.reminds else at - DAY, at + DAY)
    if told and told.roughly:
        within = [e for e in doses if e.due_at and told.start <= e.due <= min(told.end, call.instant)]
        slot = slot or next((each for each in within if each.state != "taken"), None) or next(iter(within), None)
        at = slot.due if slot else at
    else:
        snoozed = [each for each in doses if each.is_open and each.id and each.due <= at and not told]
        slot = (
            slot or credited(medicine, doses, at) or next((e for e in snoozed if (e.speak_at or 0) > at - HOUR), None)
        )
    near, warning = history.taken_near(call, medicine, at), history.word_of_a_recent_dose(call, medicine, at)
    is_repeated = near and abs(near[1].time - at) <= SAME_DOSE_SECONDS and drugs.is_same(near[0].drug, medicine.drug)
    if slot and slot.state == "taken":
        warning, is_repeated, slot = account(medicine, slot, call.now), True, None
    if is_repeated and not sure:
        again = call.step.with_(medicine_id=medicine.id, sure=True)
        return ask(yes_or_no("Shall I record a second dose?", again), warning)
    called = name if drugs.drug_called(name).ingredients and key(name) != key(medicine.drug) else ""
    dose = replace(slot or Dose(medicine.id, "taken"), state="taken", at=at, roughly=told.roughly if told else "")
    dose = settle(call, medicine, replace(dose, amount=amount or (medicine.dose if slot else ""), called=called))
    what = f"{label(medicine)}{particulars(dose)}"
    times = [
        taken_when(dose, call.now) if told or not slot else "",
        f"due {brief_moment(slot.due, call.now)}" if slot else "",
    ]
    said = [
        allergies.warning(call, medicine, amount, called),
        warning,
        f"Recorded as taken: {', '.join(filter(None, [what, *times]))}.",
    ]
    if warning:
        said.append("If that was the same dose, say undo. If it was one too many, ask a pharmacist or doctor.")
    if medicine.kind != "occasional" and not medicine.is_current(at) and not slot:
        said.append("I have that medicine down as finished.")
    if slot:
        return Reply(
            sentences(*said, "I won't remind you of that dose." if slot.due > call.instant and medicine.reminds else "")
        )
    maybe = might_be(medicine, doses, at) if medicine.reminds and call.caller.is_person else None
    if maybe is None:
        return Reply(sentences(*said, agenda.next_up(call, medicine)))
    credit = Step("credit_dose", {"dose_id": dose.id, "due": call.local(maybe.due).isoformat()})
    return Reply(
        sentences(*said),
        question=yes_or_no(f"Was that the dose due {brief_moment(maybe.due, call.now)}?", credit),
    )


def _not_taken(
    call: Call, medicine: Medicine, outcome: Outcome, slot: Dose | None, told: PastTime | None, sure: bool
) -> Reply:
    slots = [slot] if slot else _slots_meant(call, medicine, outcome, told)
    if not slots and told and told.start > call.instant:
        raise Refusal(f"No dose of {label(medicine)} is due then, so I've recorded nothing.", code="not_found")
    if not sure and (taken := next((each for each in slots if each.state == "taken"), None)):
        question = yes_or_no(f"Shall I change it to {outcome}?", call.step.with_(medicine_id=medicine.id, sure=True))
        return ask(question, account(medicine, taken, call.now))
    for each in slots:
        settle(call, medicine, replace(each, state=outcome, at=call.instant, roughly="", amount="", called=""))
    if slots:
        when = f"due {write_list(brief_moment(each.due, call.now) for each in slots)}"
    else:
        at = min(told.likeliest, call.instant) if told else call.instant
        dose = store.save_dose(call.db, Dose(medicine.id, outcome, None, at, told.roughly if told else ""))
        when = taken_when(dose, call.now)
    return Reply(sentences(f"Recorded as {outcome}: {label(medicine)}, {when}.", agenda.next_up(call, medicine)))


def _slots_meant(call: Call, medicine: Medicine, outcome: Outcome, told: PastTime | None) -> list[Dose]:
    if told:
        slack = 0 if told.roughly else HOUR
        end = told.end + slack if outcome == "skipped" else min(told.end + slack, call.instant)
        found = store.doses(call.db, medicine, told.start - slack, end)
        found = [each for each in found if each.due_at and told.start - slack <= each.due <= end]
        found = [each for each in found if each.state != "taken"] or found[-1:]
        return (
            found if outcome == "skipped" and told.roughly else sorted(found, key=lambda e: abs(e.due - told.end))[:1]
        )
    past = [
        e
        for e in store.doses(call.db, medicine, call.instant - DAY, call.instant)
        if e.due_at and e.due <= call.instant
    ]
    if outcome == "missed":
        return [each for each in past if not each.is_told][-1:] or past[-1:]
    due = [e for e in past[-1:] if e.is_open and (e.state == "waiting" or medicine.day_of(e.due) == call.now.date())]
    return due or [each for each in [agenda.next_dose(call, medicine)] if each]
