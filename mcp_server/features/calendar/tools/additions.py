"""The tool that puts an event on the calendar."""

import re
import uuid
from dataclasses import replace
from datetime import datetime
from typing import Annotated

from pydantic import Field

from mcp_server.core.call import Call
from mcp_server.core.names import checks_names
from mcp_server.core.readers import when_of
from mcp_server.core.replies import Blank, Option, Question, Refusal, Reply, ask, sentences
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features.calendar.model.ics import edits, expansion
from mcp_server.features.calendar.model.ics.rules import BadEvent
from mcp_server.features.calendar.model.occurrence import Occurrence
from mcp_server.features.calendar.model.times import read_times
from mcp_server.features.calendar.speech import day_view, speaking_of, spoken_place, write_times
from mcp_server.features.calendar.store import calendars, events
from mcp_server.features.calendar.tools.times import as_data, remarks, timed
from mcp_server.features.people import person_meant
from mcp_server.spoken.when import Recurrence, When, read_span, write_recurrence
from mcp_server.spoken.when.recurrence import read_recurrence
from mcp_server.spoken.words import capitalised, key

Minutes = Annotated[int, Field(ge=1, le=366 * 24 * 60)]

_NO_SUCH_DAY = re.compile(r"\b(february 3\d|(april|june|september|november) 31)(th|st)?\b", re.IGNORECASE)
_LASTS_THE_DAY = re.compile(
    r"\b(birthday|bday|anniversary|holiday|vacation|trip|day|day off"
    r"|deadline|due|(spring|fall|winter) break|half term|closed)$"
)


@tool("Add an event", "changes", card="calendar", only_adds=True)
@checks_names
def add_event(
    call: Call,
    title: Text = "",
    when: Text = "",
    end: Text = "",
    minutes: Minutes | None = None,
    place: Text = "",
    all_day: bool = False,
    repeat: Text = "",
    calendar: Name = "",
    at: Text = "",
) -> Reply:
    """Put an event on the household's calendar. It lasts an hour unless told otherwise. The reply names any clash.

    Args:
        when: Its start, as ISO or in words: "Friday at 3 pm", "tomorrow from 2 to 4".
        end: Its end, or the last day of an all-day event.
        minutes: Its length, in place of an end.
        place: Where it is, or a video link.
        repeat: Such as "every Tuesday" or "every month until June".
        calendar: A calendar's name, or a person's ("Mia's"). Leave it out for the usual one.
        at: The time of day, if `when` is only a day.
    """
    if not title:
        return ask(Question("What's the event?", blank=Blank("event_answer", "title", call.step)))
    if not when and not repeat:
        if unreal := _NO_SUCH_DAY.search(title):
            raise Refusal(f"There is no {unreal[0]}.", code="invalid")
        return ask(Question(f"When is {title}?", blank=Blank("event_time", "when", call.step)))
    start, finish, rule = _times(call, when, end, repeat)
    if at:
        start, finish = _on_that_day(call, start, title, at)
    lasts_the_day = all_day or finish or rule or (minutes or 0) >= 1440 or _LASTS_THE_DAY.search(key(title))
    if start.time is None and not lasts_the_day and call.caller.is_person:
        return ask(_what_time(call))
    first = timed(
        call, Occurrence(capitalised(title), call.now, call.now, place), start, finish, minutes, all_day=all_day
    )
    if not rule and (twin := _twin(call, first)):
        return Reply(
            f"{twin.title} is already there, {write_times(twin, call.now)}.", as_data(twin), view=day_view(twin.start)
        )
    owner = calendars.person_called(call.db, calendar.removesuffix("'s")) if calendar.endswith("'s") else None
    if owner and not calendars.called(call.db, calendar):  # they would join the household
        calendar = f"{person_meant(call, owner)}'s"
    target = calendars.for_new_events(call, calendar)
    for each in _daily_turns(first, rule):
        uid = str(uuid.uuid4())
        try:
            event = events.save(
                call.db, target.id, uid, expansion.expand(edits.written(uid, each, rule, call.now), call.now)
            )
        except BadEvent as reason:
            raise Refusal(f"I can't add an event that {reason}.", code="invalid") from None
        if each is first:
            added = replace(first, event=event, calendar=target.id, person=target.person)
    where = f" at {spoken_place(added.place)}" if added.place else ""
    to = f" to {target.label}" if calendar and target.kind == "local" else ""
    times = write_recurrence(rule, call.now.date()) if rule else write_times(added, call.now)
    return Reply(
        sentences(f"Added {added.title}{where}{to}, {times}.", remarks(call, added)),
        as_data(added),
        view=day_view(added.start),
        context=speaking_of(added),
        did=f"adding {added.title}, {times}",
    )


def _times(call: Call, when: str, end: str, repeat: str) -> tuple[When, When | None, Recurrence | None]:
    start, finish = _start_and_end(call, when or repeat)
    finish = when_of(call, end) if end else finish
    if not when or not repeat:
        return start, finish, start.repeat
    if stored := read_recurrence(repeat):
        return start, finish, stored
    eve = datetime.combine(start.day, datetime.min.time(), call.zone)
    times = read_times(f"{repeat} at {start.time:%I:%M %p}" if start.time else repeat, eve) or read_times(repeat, eve)
    said = times[0] if times else None
    if said is None or said.repeat is None:
        raise Refusal(f"I can't tell how often {repeat} is. Try something like every Tuesday.", code="invalid")
    if not (said.repeat.weekdays or said.repeat.nths):
        return start, finish, replace(said.repeat, start=start.day)
    moved = finish and replace(finish, day=finish.day + (said.day - start.day))
    return When(said.day, start.time), moved, said.repeat


def _start_and_end(call: Call, words: str) -> tuple[When, When | None]:
    return read_times(words, call.now) or (when_of(call, words), None)


def _daily_turns(first: Occurrence, rule: Recurrence | None) -> list[Occurrence]:
    """ "Every day at 8 and 6" is two series: one rule cannot hold two times of day."""
    others = [at for at in rule.times if at != first.start.time()] if rule and not first.all_day else []
    starts = [datetime.combine(first.start.date(), at, first.start.tzinfo) for at in others]
    return [first, *(replace(first, start=start, end=start + (first.end - first.start)) for start in starts)]


def _twin(call: Call, new: Occurrence) -> Occurrence | None:
    def marks(event: Occurrence) -> tuple[object, ...]:
        return key(event.title), event.start, event.end, key(event.location), event.person

    return next((each for each in events.between(call, new.start, new.end) if marks(each) == marks(new)), None)


def _what_time(call: Call) -> Question:
    no_time = ("it's all day", "the whole day", "no time", "any time", "I don't know", "not sure")
    all_day = Option("all day", call.step.with_(all_day=True), no_time)
    return Question("What time does it start, or is it all day?", (all_day,), Blank("event_clock", "at", call.step))


def _on_that_day(call: Call, day: When, title: str, at: str) -> tuple[When, When | None]:
    """Read with the day and the title, which together tell am from pm."""
    said = when_of(call, at) if not read_span(at, call.now) else None
    if said and said.day_said:
        return said, None
    lead = "" if re.match(r"(at|from|between)\b", at, re.IGNORECASE) else "at " if said else "from "
    times = read_times(f"on {day.day.isoformat()} {lead}{at}", call.now, title)
    if times is None or times[0].time is None:
        raise Refusal(f"I can't tell what time {at} is. Try something like 3 pm.", code="invalid")
    return times
