"""What is due on some days: for the briefing, the tile and other features."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import islice

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.medicine.speech import brief_moment, clock
from mcp_server.features.reminders import store
from mcp_server.features.reminders.model.matches import MOST_TURNS
from mcp_server.features.reminders.model.reminder import Kind
from mcp_server.features.reminders.service import with_medicines
from mcp_server.features.reminders.speech import label, series
from mcp_server.spoken.when import Period

MOST_SAID = 4
SOON = timedelta(hours=1)
LOOKS = {"reminder": ("bell", Rank.DUE), "alarm": ("bell", Rank.OTHER)}


@dataclass(frozen=True)
class Due:
    kind: Kind
    label: str
    """ "water the basil", "Grandpa's heart medicine", "nap alarm"."""
    at: datetime
    """Local."""


def due_between(call: Call, first_day: date, last_day: date) -> list[Due]:
    """Every turn on these days that is still to come or was not acknowledged, in order."""
    found = [
        Due(reminder.kind, label(reminder), call.local(turn.speak_at))
        for reminder in with_medicines(call)
        for turn in islice(reminder.open_in(Period(first_day, last_day)), MOST_TURNS)
    ]
    return sorted(found, key=lambda due: due.at.timestamp())


def briefing(call: Call) -> Iterator[BriefingLine]:
    coming, missed, untimed = [], [], []
    for reminder in store.live(call.db):
        if (due := reminder.fallen_due(call.instant)) and reminder.kind == "reminder":
            missed.append(f"{label(reminder)}, due {brief_moment(due.due_at, call.now)}")
        turn = reminder.next_turn(call.instant)
        if turn and reminder.day_of(turn.speak_at) == call.now.date():
            coming.append((turn.speak_at, f"{label(reminder)} at {clock(turn.speak_at, call.now)}"))
        if turn is None and due is None:
            untimed.append(label(reminder))
    for lead, entries in (("Today", [each for _, each in sorted(coming)]), ("Missed", missed), ("Any time", untimed)):
        if entries:
            yield BriefingLine(Rank.DUE, f"{lead}: {series(entries, MOST_SAID)}.")


def tiles(call: Call) -> Iterator[Tile]:
    """What has fallen due is pinned, with its buttons, so it needs no tile."""
    now, limit = call.now, call.now + timedelta(1)
    coming = [due for due in due_between(call, now.date(), limit.date()) if now < due.at < limit]
    if due := next((due for due in coming if due.kind != "medicine"), None):
        icon, rank = LOOKS[due.kind]
        when, rank = brief_moment(due.at.timestamp(), now), rank if due.at - now <= SOON else Rank.OTHER
        yield Tile(due.kind.capitalize(), due.label, when, icon, Step("get_reminders"), rank, order=30)
