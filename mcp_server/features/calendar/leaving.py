"""Speaking up about when to leave."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from mcp_server.core import alerts
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.dialogue import QUESTION_SECONDS
from mcp_server.core.replies import Blank, Option, Question, Step, sentences
from mcp_server.features.calendar import places, shelf
from mcp_server.features.calendar.engagements import Engagement, with_travel
from mcp_server.features.calendar.occurrence import could_be_one_person, later, midnight, minutes_between
from mcp_server.features.calendar.wording import VIEW, clock, day_view, spoken_place
from mcp_server.spoken.durations import write_duration
from mcp_server.spoken.when import write_day
from mcp_server.spoken.words import key

TIGHT_MINUTES = 30
SOON_MINUTES = 60


@dataclass(frozen=True)
class Departure:
    to: Engagement
    leave_by: datetime
    after: Engagement | None
    """The event before, if it leaves little slack or none."""

    def is_soon(self, now: datetime) -> bool:
        return minutes_between(now, self.leave_by) <= SOON_MINUTES

    def is_news(self, now: datetime) -> bool:
        is_tight_today = self.after is not None and self.leave_by.date() == now.date()
        return minutes_between(now, self.to.start) > 0 and (is_tight_today or self.is_soon(now))


def departures(day: Sequence[Engagement]) -> Iterator[Departure]:
    for event in day:
        if event.leave_by is None:
            continue
        earlier = [each for each in day if each.start < event.start and could_be_one_person(each.person, event.person)]
        before = max(earlier, key=lambda each: each.end, default=None)
        if before and key(before.place) == key(event.place) and minutes_between(before.end, event.start) <= 60:
            continue  # already there
        is_tight = before and minutes_between(before.end, event.leave_by) <= TIGHT_MINUTES
        yield Departure(event, event.leave_by, before if is_tight else None)


def write_leaving(event: Engagement, now: datetime) -> str:
    assert event.leave_by is not None
    journey = f"{event.title} at {clock(event.start)}, {write_duration(60 * (event.travel_minutes or 0))} away"
    verb = f"{event.person} should leave" if event.person else "Leave"
    if minutes_between(event.leave_by, now) >= 1:
        return f"{verb} now for {journey}: the time to go was {clock(event.leave_by)}."
    day = "" if event.leave_by.date() == now.date() else f" {write_day(event.leave_by.date(), now.date())}"
    return f"{verb} by {clock(event.leave_by)}{day} for {journey}."


def how_far(call: Call, place: str, event_id: str = "") -> Question:
    answer = Step("set_travel_time", {"place": place, "event_id": event_id})
    blank, name = Blank("travel_minutes", "minutes", answer), spoken_place(place)
    if alike := places.resembling(places.known(call), place):
        prompt = f"Is {name} the same as {spoken_place(alike.name)}, {write_duration(60 * alike.minutes)} away?"
        options = Option("yes", answer.with_(minutes=alike.minutes)), Option("no", answer)
        return Question(prompt, options, blank)
    return Question(f"How many minutes away is {name}?", blank=blank)


def will_be_announced(call: Call, event_id: str) -> bool:
    return any(each.to.id == event_id and each.is_news(call.now) for each in departures(_around_now(call)))


def leaving_alerts(call: Call) -> Iterator[Alert]:
    now, events = call.now, _around_now(call)
    news = {_key(each, now): each for each in departures(events) if each.is_news(now)}
    for alert_key, each in news.items():
        statement = sentences(write_leaving(each.to, now), _overlap(each, now))
        view, act_by = day_view(each.to.start), each.leave_by.timestamp()
        yield Alert(alert_key, statement, Urgency.SOON, view=view, topic=each.to.title, order=10, act_by=act_by)
    if event := _first_unknown(call, events):
        statement = f"{event.title} is at {clock(event.start)}."
        question = how_far(call, event.place, event.id)
        yield Alert(_asking_key(event), statement, question=question, view=VIEW, topic="travel times", order=10)


def tick(call: Call) -> Iterator[float]:
    events = _around_now(call)
    for each in departures(events):
        yield from (later(each.leave_by, -SOON_MINUTES).timestamp(), each.to.start.timestamp())
    if events:
        yield midnight(call.now.date() + timedelta(1), call.zone).timestamp()
    elif upcoming := shelf.next_start(call):
        yield upcoming - 86_400
    event = _first_unknown(call, events)
    if event and places.asked_until(call, event.place) is None and (at := alerts.spoken_at(call, _asking_key(event))):
        places.note_asked(call, event.place, at + QUESTION_SECONDS)


def _around_now(call: Call) -> list[Engagement]:
    today = call.now.date()
    return with_travel(call, [each for each in shelf.occurrences(call, today, today + timedelta(1)) if each.blocks])


def _first_unknown(call: Call, events: Sequence[Engagement]) -> Engagement | None:
    """Today's first event at a place that has not been asked about, or whose question is still open."""
    for event in events:
        if event.travel_minutes is None and event.start.date() == call.now.date() and event.start > call.now:
            until = places.asked_until(call, event.place)
            if until is None or until > call.instant:
                return event
    return None


def _overlap(departure: Departure, now: datetime) -> str:
    before = departure.after
    overlaps = before is not None and before.end > max(now, departure.leave_by)
    return f"You'd miss the end of {before.title}." if before and overlaps else ""


def _key(departure: Departure, now: datetime) -> str:
    """Made of times and not of ids, so that an event in two calendars, or one given a new UID, is said once."""
    after = departure.after.end.timestamp() if departure.after else 0
    times = f"{departure.to.start.timestamp():.0f}:{departure.leave_by.timestamp():.0f}:{after:.0f}"
    stage = "soon" if departure.is_soon(now) else "tight"
    return f"calendar:leave:{stage}:{times}:{_digest(departure.to.place)}"


def _asking_key(event: Engagement) -> str:
    return f"calendar:place:{_digest(event.place)}"


def _digest(place: str) -> str:
    return hashlib.sha256(key(place).encode()).hexdigest()[:8]
