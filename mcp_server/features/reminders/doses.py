"""The record of doses. Trivet knows only what it was told, so it never says that a dose was not taken."""

from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.replies import sentences
from mcp_server.features.reminders import shelf
from mcp_server.features.reminders.matching import Wanted, belonging_to, matching, of_kind, wanted_by
from mcp_server.features.reminders.medicine import turns_at_hand
from mcp_server.features.reminders.reminder import Reminder, Turn
from mcp_server.features.reminders.wording import brief_moment, label, moment
from mcp_server.spoken.words import capitalised

MOST_DOSES_SAID = 4


def dose_report(call: Call, which: str, person: str) -> tuple[str, list[Reminder]]:
    """The answer to "did Grandpa take it", and the medicines that it is about."""
    medicines = of_kind(shelf.all_reminders(call.db), "medicine")
    theirs = belonging_to(medicines, person)
    wanted = wanted_by(which, theirs, call.now, lean="past")
    found = matching(theirs, Wanted(wanted.words), call.now)
    if not found:
        whose = "that" if theirs or not person else "you" if person.lower() in ("me", "i") else capitalised(person)
        return f"I don't know: I have no medicine reminder for {whose}.", []
    return sentences(*(_report(call, reminder, replace(wanted, words=frozenset())) for reminder in found)), found


def _report(call: Call, reminder: Reminder, wanted: Wanted) -> str:
    turns = turns_at_hand(reminder, call.instant)
    if wanted.period:
        turns = sorted({*reminder.turns, *turns}, key=lambda turn: turn.due_at)
    turns = [turn for turn in turns if wanted.admits(turn.due_at, call.now)]
    past = [turn for turn in turns if turn.due_at <= call.instant or not turn.is_open]
    if past:
        return sentences(*(_dose(call, reminder, turn) for turn in past[-MOST_DOSES_SAID:]))
    said = [f"I have no record of {label(reminder)} being taken {'then' if wanted.names_a_time else 'today'}."]
    if turns:
        said.append(f"The next dose is due {brief_moment(turns[0].due_at, call.now)}.")
    confirmed = [turn.done_at for turn in reminder.turns if turn.done_at]
    if confirmed:
        said.append(f"The last was confirmed {moment(max(confirmed), call.now)}.")
    return sentences(*said)


def _dose(call: Call, reminder: Reminder, turn: Turn) -> str:
    dose = f"{label(reminder)}, due {brief_moment(turn.due_at, call.now)}"
    if turn.done_at:
        return f"Confirmed as taken {moment(turn.done_at, call.now)}: {dose}."
    if turn.state == "skipped":
        return f"I was told to skip {dose}."
    return f"I have no record of this being taken: {dose}."
