"""Reminders and their times in words."""

from collections.abc import Sequence
from datetime import datetime

from mcp_server.features.medicine.model.schedule import Schedule
from mcp_server.features.medicine.speech import moment, write_schedule
from mcp_server.features.reminders.model.reminder import Reminder
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import write_recurrence
from mcp_server.spoken.words import counted


def label(reminder: Reminder) -> str:
    """What it is about: "water the basil", "Grandpa's heart medicine", "nap alarm"."""
    if reminder.kind == "medicine":
        return f"{reminder.person}'s {reminder.text}" if reminder.person else f"your {reminder.text}"
    if reminder.kind == "alarm":
        return f"alarm {reminder.text}" if reminder.text.startswith("to ") else f"{reminder.text} alarm".strip()
    return f"{reminder.text}, for {reminder.person}" if reminder.person else reminder.text


def title(reminder: Reminder) -> str:
    """As it follows a verb: "the reminder for Grandpa's heart medicine", "the nap alarm"."""
    if reminder.kind == "reminder":
        return f'the reminder "{label(reminder)}"'
    return f"the {label(reminder)}" if reminder.kind == "alarm" else f"the reminder for {label(reminder)}"


def several(reminders: Sequence[Reminder]) -> str:
    if len(reminders) == 1:
        return title(reminders[0])
    kinds = {reminder.kind for reminder in reminders}
    noun = "alarms" if kinds == {"alarm"} else "reminders and alarms" if "alarm" in kinds else "reminders"
    doses = sum(reminder.kind == "medicine" for reminder in reminders)
    return f"{len(reminders)} {noun}" + (f", including {counted(doses, 'medicine reminder')}" if doses else "")


def schedule(reminder: Reminder, now: datetime) -> str:
    """Its rule, or its one time; empty if it has none."""
    if isinstance(reminder.repeat, Schedule):
        return write_schedule(reminder.repeat, now)
    if reminder.repeat:
        return write_recurrence(reminder.repeat, now.date())
    turn = reminder.next_turn(now.timestamp()) or next(reversed(reminder.turns), None)
    return moment(turn.speak_at, now) if turn else ""


def entry(reminder: Reminder, now: datetime) -> str:
    """Its label and its time: "water the basil, today at 5:45 pm"."""
    return f"{label(reminder)}, {schedule(reminder, now) or 'with no time'}"


def next_up(reminder: Reminder, now: datetime) -> str:
    turn = reminder.next_turn(now.timestamp())
    return f"The next is {moment(turn.speak_at, now)}." if turn else ""


def series(entries: Sequence[str], most: int) -> str:
    """Entries that may hold commas of their own, cut short after the first few."""
    said = [*entries[:most], *([f"{len(entries) - most} more"] if len(entries) > most else [])]
    if len(said) > 1 and any("," in each for each in said):
        return f"{'; '.join(said[:-1])}; and {said[-1]}"
    return write_list(said)
