"""How medicines, schedules and doses are put into words. Pure."""

from dataclasses import replace
from datetime import datetime

from mcp_server.features.medicine.model.medicine import Dose, Medicine
from mcp_server.features.medicine.model.schedule import Schedule
from mcp_server.spoken.when import When, write_day, write_recurrence, write_time, write_when
from mcp_server.spoken.when.formatter import write_past_day
from mcp_server.spoken.words import capitalised, counted, singular


def label(medicine: Medicine) -> str:
    """ "Grandpa's heart medicine", "your pills"."""
    return f"{medicine.person}'s {medicine.drug}" if medicine.person else f"your {medicine.drug}"


def with_dose(medicine: Medicine) -> str:
    """ "Mum's warfarin, 5 mg, with food"."""
    return ", ".join(filter(None, (label(medicine), medicine.dose, medicine.directions)))


def entry(medicine: Medicine, now: datetime) -> str:
    return ", ".join(filter(None, (with_dose(medicine), times(medicine, now))))


def takes(medicine: Medicine, now: datetime) -> str:
    """ "Mum takes warfarin, 5 mg, every day at 6 pm", with no full stop."""
    who = f"{capitalised(medicine.person)} takes" if medicine.person else "You take"
    what = f"{medicine.drug}, {medicine.dose}," if medicine.dose else medicine.drug
    return " ".join(filter(None, (who, what, times(medicine, now), medicine.directions))).rstrip(",")


def times(medicine: Medicine, now: datetime) -> str:
    if medicine.schedule:
        return write_schedule(medicine.schedule, now)
    if medicine.kind == "once" and medicine.next_at:
        return moment(medicine.next_at, now)
    return "as needed" if medicine.kind == "as_needed" else ""


def write_schedule(schedule: Schedule, now: datetime) -> str:
    words = write_recurrence(replace(schedule, until=None), now.date())
    if schedule.cycle:
        on, off = (counted(days // 7, "week") if days % 7 == 0 else counted(days, "day") for days in schedule.cycle)
        words += f", {on} on and {off} off"
    if schedule.until and schedule.final_doses and now.tzinfo and (last := schedule.on(schedule.until, now.tzinfo)):
        return f"{words}, until {moment(last[-1], now)}"
    return f"{words}, until {write_day(schedule.until, now.date())}" if schedule.until else words


def was(medicine: Medicine) -> str:
    return "was" if singular(medicine.drug) == medicine.drug else "were"


def clock(instant: float, now: datetime) -> str:
    return write_time(datetime.fromtimestamp(instant, now.tzinfo).time())


def moment(instant: float, now: datetime) -> str:
    """ "today at 4:50 pm"."""
    local = datetime.fromtimestamp(instant, now.tzinfo)
    return write_when(When(local.date(), local.time()), now)


def brief_moment(instant: float, now: datetime) -> str:
    """ "at 4:50 pm", with the day only if it is another."""
    return moment(instant, now).removeprefix("today ")


def taken_when(dose: Dose, now: datetime) -> str:
    """No more exactly than it was told."""
    if not dose.roughly:
        return moment(dose.time, now)
    day = write_past_day(datetime.fromtimestamp(dose.time, now.tzinfo).date(), now.date())
    return day if dose.roughly == "day" else f"{day} in the {dose.roughly}"


def ago(dose: Dose, now: datetime) -> str:
    """ ", 1 hour 50 minutes ago", for one in the last day."""
    hours, minutes = divmod(int(now.timestamp() - dose.time) // 60, 60)
    if dose.roughly or not 0 <= hours < 24 or not (hours or minutes):
        return ""
    parts = (counted(count, unit) for count, unit in ((hours, "hour"), (minutes, "minute")) if count)
    return f", {' '.join(parts)} ago"


def particulars(dose: Dose) -> str:
    """ " (5 ml, as Calpol)"."""
    parts = ", ".join(filter(None, (dose.amount, dose.called and f"as {dose.called}")))
    return f" ({parts})" if parts else ""


def account(medicine: Medicine, dose: Dose, now: datetime) -> str:
    """What is known of one dose. Trivet knows only what it was told, so silence is never "not taken"."""
    due = f", due {brief_moment(dose.due, now)}" if dose.due_at else ""
    if dose.state == "taken":
        said = f"{label(medicine)}{particulars(dose)}{due}"
        return f"It was confirmed as taken {taken_when(dose, now)}{ago(dose, now)}: {said}."
    if dose.is_told:
        when = f"{due}," if due else f" {taken_when(dose, now)}"
        return f"I was told that a dose of {label(medicine)}{when} was {dose.state}."
    return f"Nobody has confirmed {label(medicine)}{due}, so I don't know whether it was taken."
