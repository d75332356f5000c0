"""The doses of a day: for the briefing, the day at a glance, and other features."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.medicine import speech, store
from mcp_server.features.medicine.model import Dose, Medicine
from mcp_server.spoken.durations import DAY, HOUR
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import When

MOST_SAID = 4


def doses_of_day(call: Call, medicine: Medicine, day: date) -> list[Dose]:
    start, end = (When(each, time()).instant(call.zone).timestamp() for each in (day, day + timedelta(1)))
    return [dose for dose in store.doses(call.db, medicine, start, end - 1) if start <= dose.due < end]


def doses_on(call: Call, day: date) -> Iterator[tuple[datetime, str]]:
    """When medicine is still due on a day, with the words that say how it is taken."""
    for medicine in store.current(call):
        due = (dose for dose in doses_of_day(call, medicine, day) if dose.is_open)
        yield from ((call.local(dose.speak_at or dose.due), speech.with_dose(medicine)) for dose in due)


def next_dose(call: Call, medicine: Medicine) -> Dose | None:
    reach = max(call.instant, medicine.next_at or 0) + 3 * medicine.gap_after(call.instant) + 2 * DAY
    coming = store.doses(call.db, medicine, call.instant, reach)
    return next((dose for dose in coming if dose.is_open and dose.due > call.instant), None)


def soonest(call: Call, medicines: Sequence[Medicine]) -> tuple[float, Medicine] | None:
    coming = [(dose.due, each) for each in medicines if (dose := next_dose(call, each))]
    return min(coming, key=lambda pair: pair[0], default=None)


def next_up(call: Call, medicine: Medicine) -> str:
    dose = next_dose(call, medicine)
    return f"The next is due {speech.moment(dose.due, call.now)}." if dose else ""


def briefing(call: Call) -> Iterator[BriefingLine]:
    said = [f"{speech.label(each)} {today}" for each in store.current(call) if (today := _today(call, each))]
    if said:
        yield BriefingLine(Rank.HEALTH, f"Medicine: {'; '.join(said)}.")


def tiles(call: Call) -> Iterator[Tile]:
    """What has fallen due is pinned, with its buttons, so it needs no tile."""
    due, medicine = soonest(call, store.current(call)) or (0, None)
    if medicine and due < call.instant + DAY:
        rank = Rank.HEALTH if due - call.instant <= HOUR else Rank.OTHER
        when = speech.brief_moment(due, call.now)
        yield Tile("Medicine", speech.label(medicine), when, "pill", Step("get_medicines"), rank, order=30)


def _today(call: Call, medicine: Medicine) -> str:
    doses = doses_of_day(call, medicine, call.now.date())
    ahead = [dose.speak_at or dose.due for dose in doses if dose.is_open and (dose.speak_at or 0) > call.instant]
    taken = [dose for dose in doses if dose.state == "taken"]
    due = [dose for dose in store.open_doses(call.db, medicine) if (dose.speak_at or 0) <= call.instant]
    parts = [
        f"at {write_list(speech.clock(at, call.now) for at in ahead[:MOST_SAID])}" if ahead else "",
        f"last confirmed {speech.taken_when(taken[-1], call.now)}" if taken else "",
        f"with the dose due {speech.brief_moment(due[-1].due, call.now)} not confirmed" if due else "",
    ]
    return ", ".join(filter(None, parts))
