"""What is due, and what matters most."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.replies import Refusal, Reply, Step, sentences
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features import reminders
from mcp_server.features.commitments import shelf
from mcp_server.features.commitments.commitment import Commitment, ranked, write_due, yours
from mcp_server.features.commitments.likeness import tasks_meant
from mcp_server.spoken.lists import write_list, write_some
from mcp_server.spoken.when import Period, read_period, write_day, write_past_day, write_time
from mcp_server.spoken.words import capitalised

VIEW = Step("get_commitments")
MOST_READ_OUT = 10


@tool("What is due", "reads", card="commitments")
def get_commitments(
    call: Call, period: Name = "", overdue: bool = False, promised: bool = False, about: Text = ""
) -> Reply:
    """The to-do list with its days and promises. With no arguments: what matters most, and why.

    Args:
        period: What is due then, reminders included: "today", "tomorrow", "this week", an ISO date. A period that
            holds today includes what is overdue.
        overdue: Only what is overdue.
        promised: Only what was promised to someone.
        about: Only the tasks that these words name, such as "the dentist" or "Dana".
    """
    today = call.now.date()
    found = ranked(shelf.still_open(call.db), today)
    if period:
        return _due(call, period, found)
    if overdue:
        found = [each for each in found if each.is_overdue(today)]
        return _reply(call, "Overdue", _overdue(found, today) or "Nothing is overdue.", found)
    if promised or about:
        found = [each for each in found if (each.promise.person or not promised) and _is_about(each, about)]
        told = [sentences(f"Still to do: {yours(each.task)}.", _why(each, today)) for each in found]
        nothing = f"I have no {'promises' if promised else 'to-do'} down{f' for {yours(about)}' if about else ''}."
        if about and not found:
            done = [each for each in shelf.everything(call.db) if each.item.ticked and _is_about(each, about)]
            nothing = f"You've ticked off {yours(done[-1].task)}." if done else nothing
        return _reply(call, "Promises" if promised else "To do", sentences(*told[:MOST_READ_OUT]) or nothing, found)
    return _reply(call, "To do", _what_matters(found, today), found)


def briefing(call: Call) -> Iterator[BriefingLine]:
    today = call.now.date()
    found = ranked(shelf.still_open(call.db), today)
    if late := _overdue([each for each in found if each.is_overdue(today)], today):
        yield BriefingLine(Rank.DUE, late)
    if due := [yours(each.task) for each in found if each.promise.due == today]:
        yield BriefingLine(Rank.DUE, f"Due today: {write_some(due, MOST_READ_OUT)}.")


def _due(call: Call, words: str, commitments: list[Commitment]) -> Reply:
    today = call.now.date()
    days = re.sub(r"(?i)^(by|before) ", "", words)
    period = read_period(days, call.now)
    if period is None:
        raise Refusal(f"I can't tell which days {words} means. Try today, Friday or this week.", code="invalid")
    period = Period(today, period.last) if days != words or today in period else period
    name = write_day(period.first, today) if period.first == period.last else words
    late = [each for each in commitments if today in period and each.is_overdue(today)]
    due = [each for each in commitments if each.promise.due and each.promise.due in period]
    due.sort(key=lambda each: each.promise.due or today)
    turns: dict[str, reminders.Due] = {}
    for turn in reminders.due_between(call, period.first, period.last):
        if turn.kind != "alarm":
            turns.setdefault(turn.label, turn)  # a daily reminder is named once

    def on(day: date | None) -> str:
        return "" if day is None or period.first == period.last else f" {write_day(day, today)}"

    named = [f"{yours(each.task)}{on(each.promise.due)}" for each in due]
    named += [f"{turn.label}{on(turn.at.date())} at {write_time(turn.at.time())}" for turn in turns.values()]
    coming = (
        f"Due {name}: {write_some(named, MOST_READ_OUT)}." if named else f"Nothing {'else ' * bool(late)}is due {name}."
    )
    shown = [
        {"text": turn.label, "when": f"{write_day(turn.at.date(), today)} at {write_time(turn.at.time())}"}
        for turn in turns.values()
    ]
    return _reply(call, f"Due {name}", sentences(_overdue(late, today), coming), late + due, shown)


def _overdue(late: Sequence[Commitment], today: date) -> str:
    named = [f"{yours(each.task)} from {write_past_day(each.promise.due or today, today)}" for each in late]
    return f"Overdue: {write_some(named, MOST_READ_OUT)}." if late else ""


def _what_matters(commitments: Sequence[Commitment], today: date) -> str:
    if not commitments:
        return "There's nothing on the to-do list."
    first, *rest = commitments
    why = first.why(today) or ("it has waited longest" if rest else "it's all there is")
    then = write_list(yours(each.task) for each in rest[:2])
    return sentences(f"First, {yours(first.task)}, because {why}.", f"Then {then}." if then else "")


def _why(commitment: Commitment, today: date) -> str:
    return f"{capitalised(commitment.why(today) or 'it has no day')}."


def _is_about(commitment: Commitment, words: str) -> bool:
    return not words or bool(tasks_meant(words, [f"{commitment.task} for {commitment.promise.person}"])[0])


def _reply(
    call: Call, title: str, speech: str, commitments: Sequence[Commitment], turns: Sequence[dict[str, str]] = ()
) -> Reply:
    described = [_described(each, call.now.date()) for each in commitments]
    return Reply(speech, {"title": title, "commitments": described, "reminders": turns})


def _described(commitment: Commitment, today: date) -> dict[str, Any]:
    promise = commitment.promise
    return {
        "id": commitment.item.id,
        "task": promise.task,
        "due": promise.due,
        "due_words": promise.due and write_due(promise.due, today),
        "overdue": commitment.is_overdue(today),
        "person": promise.person,
        "important": promise.important,
        "why": commitment.why(today),
    }
