"""Tools that put a dose on record: on schedule or off, now or earlier, as taken, skipped or missed."""

from collections.abc import Sequence
from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.names import checks_names
from mcp_server.core.replies import Blank, Question, Refusal, Reply, Step, ask, sentences, yes_or_no
from mcp_server.core.tools import Name, tool
from mcp_server.features.medicine import agenda, alerts, allergies, drugs, history, speech, store
from mcp_server.features.medicine.model import HISTORY_SECONDS, Dose, Medicine, Outcome, credited, might_be
from mcp_server.features.medicine.names import drug_meant, patient_meant
from mcp_server.features.medicine.readers.dose import read_dose
from mcp_server.features.medicine.readers.drug import read_drug, with_its_number
from mcp_server.features.medicine.readers.past_time import PastTime, read_past_time
from mcp_server.features.medicine.readers.person import ME, read_person
from mcp_server.features.medicine.tools import choosing
from mcp_server.features.medicine.tools.choosing import VIEW, Id
from mcp_server.spoken.durations import DAY, HOUR, MINUTE
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import capitalised, key

SAME_DOSE_SECONDS = 5 * MINUTE
NEAR_SECONDS = 2 * HOUR


@tool("Record a dose", "changes", card="medicine", for_model=False)
@checks_names
def record_dose(
    call: Call,
    outcome: Outcome = "taken",
    drug: Name = "",
    person: Name = "",
    dose: Name = "",
    when: Name = "",
    medicine_id: Id | None = None,
    due: Name = "",
    every: bool = False,
    sure: bool = False,
) -> Reply:
    """Record a dose as taken, skipped or missed. The drug need not be among the person's medicines.

    Args:
        drug: Leave it out for the one that is due, or was last spoken of.
        person: A name, or "me". Leave it out likewise.
        dose: How much, such as "5 ml".
        when: When it was taken, or which dose was skipped or missed: "at 8", "this morning", or ISO. By default, now.
        medicine_id: In place of `drug` and `person`.
        due: The scheduled dose that it is, as ISO.
        every: Record all the medicines that match.
        sure: Record it though it seems to repeat or contradict the record.
    """
    drug, when = with_its_number(drug, when)
    told = _time(call, when, outcome) if when else None
    if not medicine_id:
        person, drug = patient_meant(call, person), read_drug(drug) and drug_meant(call, read_drug(drug))
    chosen = (
        [choosing.by_id(call, medicine_id)] if medicine_id else _meant(call, outcome, person, drug, told, every, sure)
    )
    if isinstance(chosen, Question):
        return ask(chosen, view=VIEW)
    labels = write_list(map(speech.label, chosen))
    pinned = call
    if told and not told.roughly:  # or "an hour ago" would be another proposal each minute
        when = speech.moment(told.likeliest, call.now)
        pinned = replace(call, step=call.step.with_(when=call.local(told.likeliest).isoformat()))
    particulars = ", ".join(filter(None, (dose, when, due and f"due {due}")))
    choosing.require_a_person(pinned, f"record {labels} as {outcome}{particulars and f' ({particulars})'}", chosen)
    return put_on_record(pinned, chosen, outcome, told=told, due=due, dose=dose, drug=drug, sure=sure)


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
        slot = _slot_due(call, medicine, due) if due else None
        if outcome == "taken":
            replies.append(_taken(call, medicine, slot, told, read_dose(dose) or dose, read_drug(drug), sure))
        else:
            replies.append(_not_taken(call, medicine, outcome, slot, told, sure))
    return Reply(
        sentences(*(reply.statement for reply in replies)),
        question=next((reply.question for reply in replies if reply.question), None),
        status=replies[0].status if len(replies) == 1 else "ok",
        view=VIEW,
        context=choosing.in_mind(medicine),
        did=f"recording {write_list(map(speech.label, chosen))} as {outcome}",
    )


@tool("Say which dose it was", "changes", card="medicine", roles=PEOPLE)
def credit_dose(call: Call, dose_id: Id, due: Name) -> Reply:
    """Count a dose that was taken off schedule as the one due at an ISO time, which is then not called."""
    taken = store.dose_by_id(call.db, dose_id)
    if taken is None or taken.state != "taken" or taken.due_at:
        raise Refusal("That dose has changed since I asked.", code="conflict")
    medicine = choosing.by_id(call, taken.medicine)
    slot = _slot_due(call, medicine, due)
    if slot.state == "taken":
        raise Refusal("Another dose is on record for that time.", code="conflict")
    store.drop_dose(call.db, taken)
    settle(call, medicine, replace(taken, id=slot.id, due_at=slot.due_at, message_queued=slot.message_queued))
    said = f"Counted as {speech.label(medicine)}, due {speech.brief_moment(slot.due, call.now)}."
    return Reply(sentences(said, agenda.next_up(call, medicine)), view=VIEW, did="counting that dose")


@tool("Snooze a dose", "changes", card="medicine", roles=PEOPLE)
def snooze_dose(call: Call, medicine_id: Id) -> Reply:
    """Call the dose that is due again in 10 minutes."""
    medicine, until = choosing.by_id(call, medicine_id), call.instant + alerts.BETWEEN_CALLS
    due = [dose for dose in store.open_doses(call.db, medicine) if dose.due <= call.instant]
    if not due:
        raise Refusal(f"No dose of {speech.label(medicine)} is due.", code="not_found")
    store.save_dose(call.db, replace(due[-1], state="waiting", speak_at=until, heard_at=None))
    label = speech.label(medicine)
    return Reply(f"Snoozed {label} until {speech.clock(until, call.now)}.", view=VIEW, did=f"snoozing {label}")


def settle(call: Call, medicine: Medicine, dose: Dose) -> Dose:
    """Save what was told of a dose, and put right any message that said it was not confirmed."""
    saved = store.save_dose(call.db, dose)
    if dose.message_queued and dose.is_told:
        alerts.follow_up_message(call, medicine, dose)
    if medicine.kind == "once" and dose.due_at == medicine.next_at:
        store.save(call.db, replace(medicine, next_at=None))
    return saved


def _time(call: Call, words: str, outcome: Outcome) -> PastTime:
    told = read_past_time(words, call.now, lean="next" if outcome == "skipped" else "past")
    if told is None:
        raise Refusal(f"I can't tell when {words} is, so I've recorded nothing.", code="invalid")
    if outcome != "skipped" and told.start > call.instant + MINUTE:
        raise Refusal(f"{capitalised(words)} is still to come, so I've recorded nothing.", code="invalid")
    if told.end < call.instant - HISTORY_SECONDS or (outcome != "skipped" and told.end - told.start > 26 * HOUR):
        raise Refusal("Tell me one day in the last two years. I've recorded nothing.", code="invalid")
    return told


def _meant(
    call: Call, outcome: Outcome, person: str, drug: str, told: PastTime | None, every: bool, sure: bool
) -> list[Medicine] | Question:
    name, who = read_drug(drug), read_person(person)
    current, last = store.current(call), choosing.last_spoken_of(call)
    called = {dose.medicine for _, dose in alerts.due_now(call) if call.instant - dose.due < NEAR_SECONDS}
    if who == ME and outcome != "taken" and not name and called:
        who = ""  # whoever says "I'm skipping this dose" may be the carer
    found = choosing.matching(call, current, who, name)
    if not who and last and name and not drugs.is_vague(name) and not called & {each.id for each in found}:
        who = last.person or ME
        found = choosing.matching(call, current, who, name)
    if not found and who == ME and not sure:  # "I" may be Grandpa himself
        others = [each for each in choosing.matching(call, current, "", name) if _is_about_due(call, each, told)]
        if len(others) == 1:
            step = call.step
            return yes_or_no(
                f"Do you mean {speech.label(others[0])}?", step.with_(medicine_id=others[0].id), step.with_(sure=True)
            )
    if not name and not called and last and choosing.belonging_to(call, [last], who):
        return [last]
    if not found:
        if not name:
            return Question("Which medicine?", blank=Blank("drug", "drug", call.step))
        if not who:
            return Question("Whose was it?", blank=Blank("person", "person", call.step))
        earlier = choosing.belonging_to(call, store.medicines(call.db), who)
        return [e for e in earlier if drugs.is_same(e.drug, name)][-1:] or [choosing.new_medicine(call, who, name)]
    due = [each for each in found if each.id in called and not told]
    found = due or [each for each in found if _is_about_due(call, each, told)] or found
    if all(each.person_id == found[0].person_id and drugs.is_same(each.drug, found[0].drug) for each in found):
        return [min(found, key=lambda each: _distance(call, each, told))]
    return found if every else choosing.which(call, found, offer_all=True)


def _distance(call: Call, medicine: Medicine, told: PastTime | None) -> float:
    at = told.likeliest if told else call.instant
    doses = store.doses(call.db, medicine, at - DAY, at + DAY)
    return min((abs(dose.due - at) for dose in doses if dose.due_at and not dose.is_told), default=DAY)


def _is_about_due(call: Call, medicine: Medicine, told: PastTime | None) -> bool:
    return _distance(call, medicine, told) <= (NEAR_SECONDS if told is None or not told.roughly else 2 * NEAR_SECONDS)


def _slot_due(call: Call, medicine: Medicine, due: str) -> Dose:
    told = read_past_time(due, call.now)
    found = store.doses(call.db, medicine, told.start - 1, told.start + 1) if told else []
    if slot := next((dose for dose in found if told and dose.due_at and abs(dose.due - told.start) <= 1), None):
        return slot
    raise Refusal(f"No dose of {speech.label(medicine)} is due then, so I've recorded nothing.", code="not_found")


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
        warning, is_repeated, slot = speech.account(medicine, slot, call.now), True, None
    if is_repeated and not sure:
        again = call.step.with_(medicine_id=medicine.id, sure=True)
        return ask(yes_or_no("Shall I record a second dose?", again), warning)
    called = name if drugs.drug_called(name).ingredients and key(name) != key(medicine.drug) else ""
    dose = replace(slot or Dose(medicine.id, "taken"), state="taken", at=at, roughly=told.roughly if told else "")
    dose = settle(call, medicine, replace(dose, amount=amount or (medicine.dose if slot else ""), called=called))
    what = f"{speech.label(medicine)}{speech.particulars(dose)}"
    times = [
        speech.taken_when(dose, call.now) if told or not slot else "",
        f"due {speech.brief_moment(slot.due, call.now)}" if slot else "",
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
        question=yes_or_no(f"Was that the dose due {speech.brief_moment(maybe.due, call.now)}?", credit),
    )


def _not_taken(
    call: Call, medicine: Medicine, outcome: Outcome, slot: Dose | None, told: PastTime | None, sure: bool
) -> Reply:
    slots = [slot] if slot else _slots_meant(call, medicine, outcome, told)
    if not slots and told and told.start > call.instant:
        raise Refusal(f"No dose of {speech.label(medicine)} is due then, so I've recorded nothing.", code="not_found")
    if not sure and (taken := next((each for each in slots if each.state == "taken"), None)):
        question = yes_or_no(f"Shall I change it to {outcome}?", call.step.with_(medicine_id=medicine.id, sure=True))
        return ask(question, speech.account(medicine, taken, call.now))
    for each in slots:
        settle(call, medicine, replace(each, state=outcome, at=call.instant, roughly="", amount="", called=""))
    if slots:
        when = f"due {write_list(speech.brief_moment(each.due, call.now) for each in slots)}"
    else:
        at = min(told.likeliest, call.instant) if told else call.instant
        dose = store.save_dose(call.db, Dose(medicine.id, outcome, None, at, told.roughly if told else ""))
        when = speech.taken_when(dose, call.now)
    return Reply(sentences(f"Recorded as {outcome}: {speech.label(medicine)}, {when}.", agenda.next_up(call, medicine)))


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
