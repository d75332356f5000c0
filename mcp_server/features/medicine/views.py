"""Medicine in the briefing and in the day at a glance."""

from collections.abc import Iterator

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.medicine import store
from mcp_server.features.medicine.model.medicine import Medicine
from mcp_server.features.medicine.service.agenda import doses_of_day, soonest
from mcp_server.features.medicine.speech import brief_moment, clock, label, taken_when
from mcp_server.spoken.durations import DAY, HOUR
from mcp_server.spoken.lists import write_list

MOST_SAID = 4


def briefing(call: Call) -> Iterator[BriefingLine]:
    said = [f"{label(each)} {today}" for each in store.current(call) if (today := _today(call, each))]
    if said:
        yield BriefingLine(Rank.HEALTH, f"Medicine: {'; '.join(said)}.")


def tiles(call: Call) -> Iterator[Tile]:
    """What has fallen due is pinned, with its buttons, so it needs no tile."""
    due, medicine = soonest(call, store.current(call)) or (0, None)
    if medicine and due < call.instant + DAY:
        rank = Rank.HEALTH if due - call.instant <= HOUR else Rank.OTHER
        when = brief_moment(due, call.now)
        yield Tile("Medicine", label(medicine), when, "pill", Step("get_medicines"), rank, order=30)


def _today(call: Call, medicine: Medicine) -> str:
    doses = doses_of_day(call, medicine, call.now.date())
    ahead = [dose.speak_at or dose.due for dose in doses if dose.is_open and (dose.speak_at or 0) > call.instant]
    taken = [dose for dose in doses if dose.state == "taken"]
    due = [dose for dose in store.open_doses(call.db, medicine) if (dose.speak_at or 0) <= call.instant]
    parts = [
        f"at {write_list(clock(at, call.now) for at in ahead[:MOST_SAID])}" if ahead else "",
        f"last confirmed {taken_when(taken[-1], call.now)}" if taken else "",
        f"with the dose due {brief_moment(due[-1].due, call.now)} not confirmed" if due else "",
    ]
    return ", ".join(filter(None, parts))
