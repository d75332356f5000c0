"""Tools that put a dose on record: on schedule or off, now or earlier, as taken, skipped or missed."""

from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.names import checks_names
from mcp_server.core.replies import Blank, Question, Refusal, Reply, ask, sentences, yes_or_no
from mcp_server.core.tools import Name, tool
from mcp_server.features.medicine import alerts, speech, store
from mcp_server.features.medicine.model import drugs
from mcp_server.features.medicine.model.medicine import HISTORY_SECONDS, Medicine, Outcome
from mcp_server.features.medicine.readers.drug import read_drug, with_its_number
from mcp_server.features.medicine.readers.past_time import PastTime, read_past_time
from mcp_server.features.medicine.readers.person import ME, read_person
from mcp_server.features.medicine.service import agenda, choices
from mcp_server.features.medicine.service.choices import VIEW, Id
from mcp_server.features.medicine.service.doses import put_on_record, settle, slot_due
from mcp_server.features.medicine.service.names import drug_meant, patient_meant
from mcp_server.features.medicine.speech import brief_moment, clock, label, moment
from mcp_server.spoken.durations import DAY, HOUR, MINUTE
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import capitalised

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
        [choices.by_id(call, medicine_id)] if medicine_id else _meant(call, outcome, person, drug, told, every, sure)
    )
    if isinstance(chosen, Question):
        return ask(chosen, view=VIEW)
    labels = write_list(map(label, chosen))
    pinned = call
    if told and not told.roughly:  # or "an hour ago" would be another proposal each minute
        when = moment(told.likeliest, call.now)
        pinned = replace(call, step=call.step.with_(when=call.local(told.likeliest).isoformat()))
    particulars = ", ".join(filter(None, (dose, when, due and f"due {due}")))
    choices.require_a_person(pinned, f"record {labels} as {outcome}{particulars and f' ({particulars})'}", chosen)
    return put_on_record(pinned, chosen, outcome, told=told, due=due, dose=dose, drug=drug, sure=sure)


@tool("Say which dose it was", "changes", card="medicine", roles=PEOPLE)
def credit_dose(call: Call, dose_id: Id, due: Name) -> Reply:
    """Count a dose that was taken off schedule as the one due at an ISO time, which is then not called."""
    taken = store.dose_by_id(call.db, dose_id)
    if taken is None or taken.state != "taken" or taken.due_at:
        raise Refusal("That dose has changed since I asked.", code="conflict")
    medicine = choices.by_id(call, taken.medicine)
    slot = slot_due(call, medicine, due)
    if slot.state == "taken":
        raise Refusal("Another dose is on record for that time.", code="conflict")
    store.drop_dose(call.db, taken)
    settle(call, medicine, replace(taken, id=slot.id, due_at=slot.due_at, message_queued=slot.message_queued))
    said = f"Counted as {label(medicine)}, due {brief_moment(slot.due, call.now)}."
    return Reply(sentences(said, agenda.next_up(call, medicine)), view=VIEW, did="counting that dose")


@tool("Snooze a dose", "changes", card="medicine", roles=PEOPLE)
def snooze_dose(call: Call, medicine_id: Id) -> Reply:
    """Call the dose that is due again in 10 minutes."""
    medicine, until = choices.by_id(call, medicine_id), call.instant + alerts.BETWEEN_CALLS
    due = [dose for dose in store.open_doses(call.db, medicine) if dose.due <= call.instant]
    if not due:
        raise Refusal(f"No dose of {speech.label(medicine)} is due.", code="not_found")
    store.save_dose(call.db, replace(due[-1], state="waiting", speak_at=until, heard_at=None))
    label = speech.label(medicine)
    return Reply(f"Snoozed {label} until {clock(until, call.now)}.", view=VIEW, did=f"snoozing {label}")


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
    current, last = store.current(call), choices.last_spoken_of(call)
    called = {dose.medicine for _, dose in alerts.due_now(call) if call.instant - dose.due < NEAR_SECONDS}
    if who == ME and outcome != "taken" and not name and called:
        who = ""  # whoever says "I'm skipping this dose" may be the carer
    found = choices.matching(call, current, who, name)
    if not who and last and name and not drugs.is_vague(name) and not called & {each.id for each in found}:
        who = last.person or ME
        found = choices.matching(call, current, who, name)
    if not found and who == ME and not sure:  # "I" may be Grandpa himself
        others = [each for each in choices.matching(call, current, "", name) if _is_about_due(call, each, told)]
        if len(others) == 1:
            step = call.step
            return yes_or_no(
                f"Do you mean {label(others[0])}?", step.with_(medicine_id=others[0].id), step.with_(sure=True)
            )
    if not name and not called and last and choices.belonging_to(call, [last], who):
        return [last]
    if not found:
        if not name:
            return Question("Which medicine?", blank=Blank("drug", "drug", call.step))
        if not who:
            return Question("Whose was it?", blank=Blank("person", "person", call.step))
        earlier = choices.belonging_to(call, store.medicines(call.db), who)
        return [e for e in earlier if drugs.is_same(e.drug, name)][-1:] or [choices.new_medicine(call, who, name)]
    due = [each for each in found if each.id in called and not told]
    found = due or [each for each in found if _is_about_due(call, each, told)] or found
    if all(each.person_id == found[0].person_id and drugs.is_same(each.drug, found[0].drug) for each in found):
        return [min(found, key=lambda each: _distance(call, each, told))]
    return found if every else choices.which(call, found, offer_all=True)


def _distance(call: Call, medicine: Medicine, told: PastTime | None) -> float:
    at = told.likeliest if told else call.instant
    doses = store.doses(call.db, medicine, at - DAY, at + DAY)
    return min((abs(dose.due - at) for dose in doses if dose.due_at and not dose.is_told), default=DAY)


def _is_about_due(call: Call, medicine: Medicine, told: PastTime | None) -> bool:
    return _distance(call, medicine, told) <= (NEAR_SECONDS if told is None or not told.roughly else 2 * NEAR_SECONDS)
