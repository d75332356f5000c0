"""What is due on some days, for the briefing and for other features."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.features.reminders import shelf
from mcp_server.features.reminders.matching import MOST_TURNS
from mcp_server.features.reminders.reminder import Kind, Reminder
from mcp_server.features.reminders.wording import brief_moment, clock, label, series
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import Period

MOST_SAID = 4


@dataclass(frozen=True)
class Due:
    reminder_id: int | None
    kind: Kind
    label: str
    """ "water the basil", "Grandpa's heart medicine", "nap alarm"."""
    at: datetime
    """Local."""


def due_between(call: Call, first_day: date, last_day: date) -> list[Due]:
    """Every turn on these days that is still to come or was not acknowledged, in order."""
    found = [
        Due(reminder.id, reminder.kind, label(reminder), call.local(turn.speak_at))
        for reminder in shelf.live(call.db)
        for turn in islice(reminder.open_in(Period(first_day, last_day)), MOST_TURNS)
    ]
    return sorted(found, key=lambda due: due.at.timestamp())


def briefing(call: Call) -> Iterator[BriefingLine]:
    medicine, coming, missed, untimed = [], [], [], []
    for reminder in shelf.all_reminders(call.db):
        if reminder.kind == "medicine":
            if doses := _doses_today(call, reminder):
                medicine.append(f"{label(reminder)} {doses}")
            continue
        if (due := reminder.fallen_due(call.instant)) and reminder.kind == "reminder":
            missed.append(f"{label(reminder)}, due {brief_moment(due.due_at, call.now)}")
        turn = reminder.next_turn(call.instant)
        if turn and reminder.day_of(turn.speak_at) == call.now.date():
            coming.append((turn.speak_at, f"{label(reminder)} at {clock(turn.speak_at, call.now)}"))
        if turn is None and due is None:
            untimed.append(label(reminder))
    if medicine:
        yield BriefingLine(Rank.HEALTH, f"Medicine: {series(medicine, len(medicine))}.")
    for lead, entries in (("Today", [each for _, each in sorted(coming)]), ("Missed", missed), ("Any time", untimed)):
        if entries:
            yield BriefingLine(Rank.DUE, f"{lead}: {series(entries, MOST_SAID)}.")


def _doses_today(call: Call, reminder: Reminder) -> str:
    today = call.now.date()
    due = reminder.fallen_due(call.instant)
    ahead = [turn for turn in reminder.open_in(Period(today, today)) if turn.speak_at > call.instant]
    taken = [turn.done_at for turn in reminder.turns if turn.done_at and reminder.day_of(turn.due_at) == today]
    parts = [
        f"at {write_list(clock(turn.speak_at, call.now) for turn in ahead[:MOST_SAID])}" if ahead else "",
        f"last confirmed {brief_moment(max(taken), call.now)}" if taken else "",
        f"with the dose due {brief_moment(due.due_at, call.now)} not confirmed" if due else "",
    ]
    return ", ".join(filter(None, parts))
