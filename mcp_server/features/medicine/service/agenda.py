"""The doses of a day, and the next one."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from mcp_server.core.call import Call
from mcp_server.features.medicine import store
from mcp_server.features.medicine.model.medicine import Dose, Medicine
from mcp_server.features.medicine.speech import moment, with_dose
from mcp_server.spoken.durations import DAY
from mcp_server.spoken.when import When


def doses_of_day(call: Call, medicine: Medicine, day: date) -> list[Dose]:
    start, end = (When(each, time()).instant(call.zone).timestamp() for each in (day, day + timedelta(1)))
    return [dose for dose in store.doses(call.db, medicine, start, end - 1) if start <= dose.due < end]


def doses_on(call: Call, day: date) -> Iterator[tuple[datetime, str]]:
    """When medicine is still due on a day, with the words that say how it is taken."""
    for medicine in store.current(call):
        due = (dose for dose in doses_of_day(call, medicine, day) if dose.is_open)
        yield from ((call.local(dose.speak_at or dose.due), with_dose(medicine)) for dose in due)


def next_dose(call: Call, medicine: Medicine) -> Dose | None:
    reach = max(call.instant, medicine.next_at or 0) + 3 * medicine.gap_after(call.instant) + 2 * DAY
    coming = store.doses(call.db, medicine, call.instant, reach)
    return next((dose for dose in coming if dose.is_open and dose.due > call.instant), None)


def soonest(call: Call, medicines: Sequence[Medicine]) -> tuple[float, Medicine] | None:
    coming = [(dose.due, each) for each in medicines if (dose := next_dose(call, each))]
    return min(coming, key=lambda pair: pair[0], default=None)


def next_up(call: Call, medicine: Medicine) -> str:
    dose = next_dose(call, medicine)
    return f"The next is due {moment(dose.due, call.now)}." if dose else ""
