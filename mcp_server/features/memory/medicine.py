"""A medicine fact and its daily reminder."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.replies import Question, Step, yes_or_no
from mcp_server.core.undo import Row
from mcp_server.features import reminders
from mcp_server.features.memory import shelf
from mcp_server.features.memory.facts import Fact, medicine_key
from mcp_server.features.people import SOMEONE, person_key
from mcp_server.spoken.when import Recurrence, find_when, write_recurrence


def schedule_of(fact: Fact, now: datetime) -> Recurrence | None:
    """When it is taken, if the fact names a time. With no days named, that is every day."""
    detail = re.sub(r"\bwith (?=breakfast|lunch|dinner|supper)", "at ", fact.detail)
    detail = re.sub(r"(?<= and )(one|two|three|half|another|\d)( \w+)? (?=at|in the) ?", "", detail)  # not 1 pm
    whole = _rule_in(detail, now)
    # "At breakfast and at dinner" may not be read as one phrase, and half of it would be a wrong reminder.
    parts = [_rule_in(part, now) for part in detail.split(" and ")]
    if whole is None or len(whole.times) >= len(parts) or not all(parts):
        return whole
    return replace(whole, times=tuple(sorted({at for part in parts if part for at in part.times})))


@lru_cache(maxsize=256)  # a plan asks about every medicine, for each of its days, whenever it is checked
def _rule_in(words: str, now: datetime) -> Recurrence | None:
    said = find_when(words, now)
    found = said if said and said[0].repeat else find_when(f"every day {words}", now)
    return found[0].repeat if found and found[0].time else None


def doses_on(call: Call, day: date) -> Iterator[tuple[datetime, str]]:
    """When medicine is due, by its reminder or by what was told of it, with the words that say how it is taken."""
    yield from ((due.at, due.label) for due in reminders.due_between(call, day, day) if due.kind == "medicine")
    minute = call.now.replace(second=0, microsecond=0)
    for fact in shelf.medicines(call.db):
        schedule, at = schedule_of(fact, minute), datetime.combine(day, time(), call.zone) - timedelta(seconds=1)
        while schedule and (turn := schedule.next_after(at, call.zone)) and turn.date() == day:
            yield (at := turn), fact.text


def offer(call: Call, fact: Fact, old: Fact | None) -> tuple[str, Question | None]:
    """What to say and ask about the reminder of a fact that has just been stored in place of `old`."""
    schedule = schedule_of(fact, call.now)
    when = _written(call, schedule)
    standing = _reminder_of(call, old or fact)
    if standing and (old or when == _written(call, standing.repeat)):
        was = _written(call, standing.repeat) or "as it was"
        if when and when != was:
            move = Step("change_reminder", {"action": "move", "reminder_id": standing.id, "to": when})
            return f"The reminder is still {was}.", yes_or_no(f"Shall I move it to {when}?", move)
        return f"The reminder stays {was}.", None
    if not when:
        return "", None
    person = {} if fact.person == SOMEONE else {"person": fact.person}
    add = Step("add_reminder", {"text": fact.subject, "when": when, "kind": "medicine", **person})
    return "", yes_or_no(f"Shall I set a reminder {when}?", add)


def offer_to_cancel(call: Call, fact: Fact) -> Question | None:
    """Its words name no medicine, for the question is stored and the fact has just been forgotten."""
    if fact.kind != "medicine" or not (standing := _reminder_of(call, fact)):
        return None
    cancel = Step("change_reminder", {"action": "cancel", "reminder_id": standing.id})
    return yes_or_no("Its reminder is still set. Shall I cancel that too?", cancel)


def briefing(call: Call) -> Iterator[BriefingLine]:
    """A medicine with a reminder is briefed by `reminders`."""
    for fact in shelf.medicines(call.db):
        if schedule_of(fact, call.now) and not _reminder_of(call, fact):
            yield BriefingLine(Rank.HEALTH, fact.sentence)


def guard(call: Call, row: Row, restored: Row | None) -> str | None:
    return f"forget that {row['text']}" if row["kind"] == "medicine" and not call.caller.is_person else None


def _written(call: Call, schedule: Recurrence | None) -> str:
    return write_recurrence(schedule, call.now.date()) if schedule else ""


def _reminder_of(call: Call, fact: Fact) -> reminders.Reminder | None:
    """Of several for one medicine, the one at the fact's own time."""
    person = "" if fact.person == SOMEONE else person_key(fact.person)
    found = [
        each
        for each in reminders.medicine_reminders(call.db)
        if person_key(each.person) == person and medicine_key(each.text) == medicine_key(fact.subject)
    ]
    when = _written(call, schedule_of(fact, call.now))
    return max(found, key=lambda each: _written(call, each.repeat) == when, default=None)
