"""A reminder to take or give a medicine, made into a medicine however its words fall between errand and time."""

from collections.abc import Sequence
from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.replies import Context, Refusal, Reply, sentences
from mcp_server.features.medicine import speech
from mcp_server.features.medicine.model.schedule import Timing, stored_schedule
from mcp_server.features.medicine.readers.drug import read_drug
from mcp_server.features.medicine.readers.person import ME, read_person
from mcp_server.features.medicine.readers.regimen import Regimen, read_errand
from mcp_server.features.medicine.readers.schedule import NoTime, read_schedule, understood
from mcp_server.features.medicine.service import agenda, allergies
from mcp_server.features.medicine.service.choices import last_spoken_of
from mcp_server.features.medicine.service.medicines import keep
from mcp_server.features.medicine.service.names import errand_meant
from mcp_server.features.medicine.speech import entry, label, with_dose, write_schedule
from mcp_server.features.people import find_person
from mcp_server.features.reminders import service
from mcp_server.features.reminders.alerts import VIEW
from mcp_server.features.reminders.model.reminder import Kind
from mcp_server.features.reminders.tools.queries import described
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import write_day, write_time


def regimens_in(call: Call, text: str, kind: Kind) -> list[Regimen]:
    """Empty, if it is an errand like any other."""
    found = read_errand(text, call.now) or read_errand(errand_meant(call, text), call.now)
    if kind != "medicine":
        names = (name for each in found for name in (each.drug, each.drug.split()[0]))  # "take Mia skating"
        return found if kind == "reminder" and not any(find_person(call.db, name) for name in names) else []
    name = read_drug(text.removeprefix("take ")) or text
    return found or read_errand(f"take my {name}", call.now) or [Regimen(name)]


def timings_of(call: Call, regimen: Regimen, when: str, repeat: str, at: str, also: Sequence[str]) -> list[Timing]:
    """Raises `NoTime`, or refuses a schedule that cannot be kept."""
    if service.NO_TIME in (when.lower(), at.lower()):
        return [Timing(directions=regimen.schedule)]
    return [
        _timing(call, regimen.schedule, when, repeat, at),
        *(_timing(call, regimen.schedule, each, "", "") for each in also),
    ]


def add(call: Call, wanted: Sequence[tuple[Regimen, Timing]], person: str) -> Reply:
    said, saved = [], []
    for regimen, times in wanted:
        whose = regimen.person or read_person(person)
        if (
            not whose
            and call.step.arguments.get("text", "").lower().startswith("giv")
            and (last := last_spoken_of(call))
        ):
            whose = last.person
        medicine, old = keep(call, replace(regimen, person=whose or ME), times, reminds=True, replaces=False)
        when = speech.times(medicine, call.now)
        if times.as_needed:
            said.append(f"I've saved {entry(medicine, call.now)}, so it has no reminders.")
        elif old == medicine:
            said.append(f"That's already set: {entry(medicine, call.now)}.")
        elif when:
            joint = ", " if medicine.dose or medicine.directions else " "
            said.append(f"I'll remind you about {with_dose(medicine)}{joint}{when}.")
        else:
            said.append(f"It's on your reminders, with no time: {with_dose(medicine)}.")
        is_far = medicine.schedule and (medicine.schedule.step or medicine.schedule.cycle)
        said += [
            agenda.next_up(call, medicine) if is_far and "starting" not in when else "",
            allergies.warning(call, medicine),
        ]
        saved.append(medicine)
    first, last_set = (service.as_reminder(call, each) for each in (saved[0], saved[-1]))
    return Reply(
        sentences(*dict.fromkeys(said)),
        {"reminder": described(call, first)},
        view=VIEW,
        context=Context("reminder_set", arguments={"reminder_id": last_set.id}),
        did=f"setting the reminder for {write_list(dict.fromkeys(map(label, saved)))}",
    )


def _timing(call: Call, in_errand: str, when: str, repeat: str, at: str) -> Timing:
    stored = stored_schedule(repeat) or stored_schedule(when)
    if stored is None and not service.is_iso(when):
        found = read_schedule(" ".join(filter(None, (in_errand, when, repeat, _at(at)))), call.now, habit=False)
        if not (found.schedule or found.once or found.as_needed):
            raise NoTime
        return found
    said = understood(in_errand, call.now, habit=False)
    only_how = said if said and not (said.schedule or said.once or said.as_needed) else None
    if stored and stored.times and only_how and not at:
        if stored.next_after(call.now, call.zone) is None:
            raise Refusal("That schedule has no dose still to come.", code="invalid")
        return replace(only_how, schedule=stored)
    if stored:
        return _timing(call, in_errand, write_schedule(stored, call.now), "", at)
    first = service.read(call, when, "medicine")
    time = _at(at) or (f"at {write_time(first.time)}" if first.time else "")
    day = write_day(first.day, call.now.date())
    if repeat or not only_how:
        return _timing(call, in_errand, f"{time} starting {day}", repeat, "")
    if first.time and not at and first.instant(call.zone).timestamp() >= call.instant - 1:
        return replace(only_how, once=first)
    return _timing(call, in_errand, f"{day} {time}", "", "")


def _at(words: str) -> str:
    return f"at {words}" if words[:1].isdigit() else words
