"""A medicine fact and its daily reminder."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.replies import Blank, Question, Step, yes_or_no
from mcp_server.core.undo import Row
from mcp_server.features import reminders
from mcp_server.features.memory import shelf
from mcp_server.features.memory.facts import Fact
from mcp_server.features.memory.keywords import keywords
from mcp_server.features.people import SOMEONE, person_key
from mcp_server.spoken.when import find_when, write_when


def schedule_of(fact: Fact, now: datetime) -> str | None:
    """ "Every day at 8 pm", if the fact names a time."""
    said = find_when(fact.detail, now)
    found = said if said and said[0].repeat else find_when(f"every day {fact.detail}", now)
    return write_when(found[0], now) if found and found[0].time and found[0].repeat else None


def offer(call: Call, fact: Fact, old: Fact | None) -> tuple[str, Question | None]:
    """What to say and ask about the reminder of a fact that has just been stored."""
    when = schedule_of(fact, call.now)
    if standing := _reminder_of(call, old or fact) if old else None:
        if when and when != standing.when:
            move = Step("change_reminder", {"action": "move", "reminder_id": standing.id, "when": when})
            return f"The reminder is still {standing.when}.", yes_or_no(f"Shall I move it to {when}?", move)
        return f"The reminder stays {standing.when}.", None
    person = {} if fact.person == SOMEONE else {"person": fact.person}
    add = Step("add_reminder", {"text": _title(fact), "kind": "medicine", **person})
    return "", yes_or_no(f"Shall I set a reminder {when}?", add.with_(when=when)) if when else None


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


def _title(fact: Fact) -> str:
    return f"take {'your' if fact.person == SOMEONE else 'the'} {fact.subject}"


def _reminder_of(call: Call, fact: Fact) -> "Standing | None":
    return None
