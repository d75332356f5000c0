"""Expansion: from one UID's calendar to the times at which it happens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import islice
from typing import Any

from mcp_server.features.calendar.model.ics import rules, shortcuts
from mcp_server.features.calendar.model.ics.rules import BadEvent
from mcp_server.features.calendar.model.occurrence import ALL_GUESTS, Occurrence, midnight
from mcp_server.spoken.words import key

MOST_OCCURRENCES = 3000
"""Of one series, in one stretch of time. Enough for an hourly one to fill the window."""
LONGEST_SERIES = 1_000_000
"""In characters, with all its guests and exceptions."""
DAYS_BEHIND, DAYS_AHEAD = 7, 100
YEARLY_DAYS = 1500
"""Either way, so that a birthday is known by name, and a question about another month reads none of them."""
FOREVER = 1e12
DAY = timedelta(days=1)

_NEEDED = {
    "DTSTART": "a start", "DTEND": "an end", "DURATION": "a length", "RRULE": "a repeat rule",
    "EXDATE": "an exception", "RDATE": "an extra date", "RECURRENCE-ID": "an exception",
}  # fmt: skip
_CALLED_OFF = re.compile(r"(cancell?ed|declined)( event)?:", re.IGNORECASE)  # Outlook says so only in the title


@dataclass(frozen=True)
class Expansion:
    """An event ready to be stored: its text, its bounds, and its occurrences from `from_at` to `until_at`."""

    ics: str
    words: str
    first_at: float
    last_at: float
    from_at: float
    until_at: float
    zone: str
    occurrences: tuple[Occurrence, ...]


def expand(ics: str, now: datetime) -> Expansion:
    """Check an event and work out the window round today. One that does not repeat is worked out wherever it is."""
    if len(ics) > LONGEST_SERIES:
        raise BadEvent(f"is over {LONGEST_SERIES:,} characters long")
    if len(re.findall(r"[:,]\d{8}", ics)) > 3 * MOST_OCCURRENCES:
        raise BadEvent(f"names over {3 * MOST_OCCURRENCES:,} dates")
    try:
        return _expand(ics, now)
    except BadEvent:
        raise
    except Exception as error:  # the libraries have no one error for an event that makes no sense
        raise BadEvent("has dates that I can't make sense of") from error


def between(ics: str, start: datetime, end: datetime, most: int = MOST_OCCURRENCES) -> list[Occurrence]:
    """For an event that `expand` has passed. The occurrences are in the zone of `start`."""
    return [each for each in _occurrences(parse(ics), start, end, most) if each.overlaps(start, end)]


def parse(ics: str) -> Any:
    from icalendar import Calendar

    return Calendar.from_ical(ics)


def listed(value: Any) -> list[Any]:
    """A property that may be missing, or be there several times."""
    return value if isinstance(value, list) else [] if value is None else [value]


def _expand(ics: str, now: datetime) -> Expansion:
    calendar, zone = parse(ics), now.tzinfo
    events = calendar.walk("VEVENT")
    for event in events:
        _check(event, now.date())
    moments = [_local(moment, zone) for event in events for moment in _named_moments(event)]
    first, last = min(moments), max(moments)
    all_rules = [rule for event in events for rule in listed(event.get("RRULE"))]
    ends = [_rule_end(rule, events, zone) for rule in all_rules]
    length = last - first if ends else DAY
    first_at = (first - 2 * DAY).timestamp()
    last_at = min(FOREVER, max([last.timestamp(), *ends]) + (length + 2 * DAY).total_seconds())
    start, end = first - 2 * DAY, last + 2 * DAY
    from_at, until_at = -FOREVER, FOREVER
    if all_rules:
        is_yearly = all(rule["FREQ"] == ["YEARLY"] for rule in all_rules)
        behind, ahead = (YEARLY_DAYS, YEARLY_DAYS) if is_yearly else (DAYS_BEHIND, DAYS_AHEAD)
        start, end = now - behind * DAY, now + ahead * DAY
        from_at = start.timestamp() if first_at < start.timestamp() else -FOREVER
        until_at = end.timestamp() if last_at > end.timestamp() else FOREVER
    words = dict.fromkeys(key(_text(event, name)) for event in events for name in ("SUMMARY", "LOCATION"))
    found = tuple(_occurrences(calendar, start, end, MOST_OCCURRENCES))
    return Expansion(ics, " ".join(words), first_at, last_at, from_at, until_at, str(zone), found)


def _check(event: Any, today: date) -> None:
    for name, _ in event.errors:
        if name in _NEEDED:
            raise BadEvent(f"has {_NEEDED[name]} that I can't read")
        event.pop(name or "", None)
    for name in ("DTSTART", "DTEND", "DURATION", "SEQUENCE"):
        if isinstance(event.get(name), list):
            raise BadEvent(f"has {name} twice")
    if "DTSTART" not in event:
        raise BadEvent("has no start")
    if len(listed(event.get("RRULE"))) > 2:
        raise BadEvent("has too many repeat rules")
    for rule in listed(event.get("RRULE")):
        rules.check(rule, event["DTSTART"].dt, today)


def _named_moments(event: Any) -> Iterator[date]:
    from recurring_ical_events import EventAdapter

    adapter = EventAdapter(event)
    yield from adapter.span
    for extra in adapter.rdates:
        start = extra[0] if isinstance(extra, tuple) else extra
        yield from (start, start + adapter.duration)


def _rule_end(rule: Any, events: list[Any], zone: tzinfo | None) -> float:
    """No turn begins later than this."""
    if any("RANGE" in event["RECURRENCE-ID"].params for event in events if "RECURRENCE-ID" in event):
        return FOREVER
    if "UNTIL" in rule:
        return _local(rule["UNTIL"][0], zone).timestamp() if rule["UNTIL"][0].year < 3000 else FOREVER
    parts = [part for part in rule if part.startswith("BY")]
    days = {"DAILY": 1, "WEEKLY": 7}.get(rule["FREQ"][0])
    if rule.get("COUNT", [0])[0] > 0 and days and (not parts or (days, parts) == (7, ["BYDAY"])):
        latest = max(_local(event["DTSTART"].dt, zone).timestamp() for event in events)
        return latest + 86_400.0 * days * int(rule["COUNT"][0] + 1) * int(rule.get("INTERVAL", [1])[0])
    if rule.get("COUNT", [0])[0] > 0 and rule["FREQ"][0] in ("MONTHLY", "YEARLY"):
        lasts = [shortcuts.last_counted(rule, event["DTSTART"].dt) for event in events if "RRULE" in event]
        return max(_local(last + DAY, zone).timestamp() if last else FOREVER for last in lasts)
    return FOREVER


def _occurrences(calendar: Any, start: datetime, end: datetime, most: int) -> Iterator[Occurrence]:
    import recurring_ical_events

    events = calendar.walk("VEVENT")
    for event in events:
        _keep_outlooks_last_day(event)
    shortcuts.begin_near(events, start.date())
    repeats = any(name in event for event in events for name in ("RRULE", "RDATE", "RECURRENCE-ID"))
    for series in recurring_ical_events.of(calendar).series:
        for found in islice(series.between(start - DAY, end + DAY), most):
            event = found.as_component(keep_recurrence_attributes=False)
            title = _text(event, "SUMMARY").replace("\n", " ")
            if _text(event, "STATUS") != "CANCELLED" and not _CALLED_OFF.match(title):
                yield _occurrence(event, title or "Untitled event", start.tzinfo, repeats=repeats)


def _keep_outlooks_last_day(event: Any) -> None:
    """Outlook ends an all-day series at the last turn's midnight in UTC, which east of Greenwich is the day before."""
    if "X-MICROSOFT-CDO-ALLDAYEVENT" in event and not isinstance(event["DTSTART"].dt, datetime):
        for rule in listed(event.get("RRULE")):
            until = rule.get("UNTIL", [None])[0]
            if isinstance(until, datetime) and until.tzinfo and until.minute % 15 == 0 and until.year < 3000:
                rule["UNTIL"] = [(until + timedelta(hours=13)).date()]


def _occurrence(event: Any, title: str, zone: tzinfo | None, *, repeats: bool) -> Occurrence:
    start, end = event["DTSTART"].dt, event["DTEND"].dt
    if _text(event, "X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE" and isinstance(start, datetime):
        start, end = (_nearest_day(moment, zone) for moment in (start, end))
    all_day = not isinstance(start, datetime)
    return Occurrence(
        title,
        _local(start, zone),
        _local(max(end, start + DAY) if all_day else end, zone),
        _text(event, "LOCATION"),
        all_day,
        free=_text(event, "TRANSP") == "TRANSPARENT" or _text(event, "X-MICROSOFT-CDO-BUSYSTATUS").upper() == "FREE",
        turn=event["RECURRENCE-ID"].dt.isoformat() if repeats else "",
        declined_by=_declined_by(event),
    )


def _nearest_day(moment: datetime, zone: tzinfo | None) -> date:
    return moment.date() if moment.time() == time.min else (_local(moment, zone) + DAY / 2).date()


def _declined_by(event: Any) -> str:
    def address(person: object) -> str:
        return str(person).lower().removeprefix("mailto:").strip()

    answers = {address(each): str(each.params.get("PARTSTAT", "")).upper() for each in listed(event.get("ATTENDEE"))}
    declined = {guest for guest, answer in answers.items() if answer == "DECLINED"}
    if declined and answers.keys() - {address(event.get("ORGANIZER"))} <= declined:
        declined.add(ALL_GUESTS)
    return " ".join(sorted(declined))


def _text(event: Any, name: str) -> str:
    values = listed(event.get(name))
    lines = str(values[0])[:300].splitlines() if values else []
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def _local(moment: date, zone: tzinfo | None) -> datetime:
    """A time with no zone is the household's."""
    if not isinstance(moment, datetime):
        return midnight(moment, zone)
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC).astimezone(zone)
