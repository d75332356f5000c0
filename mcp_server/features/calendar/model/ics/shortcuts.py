"""Shortcuts that expand a long series without walking from its first turn."""

from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Any

_DAYS = {"DAILY": 1, "WEEKLY": 7}
_MARGIN = timedelta(days=9)
"""The new start counts as a turn whether or not the rule has one there, so it must stay out of sight."""
LONGEST_COUNTED = timedelta(days=50 * 366)


def begin_near(events: list[Any], day: date) -> None:
    """Move a daily or weekly series' start on by whole periods. Its turns from `day` on stay exactly the same."""
    masters = [event for event in events if "RECURRENCE-ID" not in event]
    moved = [event for event in events if "RECURRENCE-ID" in event]
    if len(masters) != 1 or any("RANGE" in event["RECURRENCE-ID"].params for event in moved):
        return
    rule, start, end = (masters[0].get(name) for name in ("RRULE", "DTSTART", "DTEND"))
    if not isinstance(rule, dict) or "COUNT" in rule or rule["FREQ"][0] not in _DAYS:
        return
    if end is not None and getattr(start.dt, "tzinfo", None) != getattr(end.dt, "tzinfo", None):
        return  # its length depends on the season
    # A turn that was moved into sight must still be one of the series.
    limits = [day, *(_day(event["RECURRENCE-ID"].dt) for event in moved if _last_day(event) >= day - _MARGIN)]
    limits += [_day(until) for until in rule.get("UNTIL", ())]
    length = _last_day(masters[0]) - _day(start.dt)
    period = timedelta(_DAYS[rule["FREQ"][0]] * int(rule.get("INTERVAL", [1])[0]))
    shift = period * max(0, (min(limits) - _day(start.dt) - abs(length) - _MARGIN) // period)
    start.dt += shift
    if end is not None:
        end.dt += shift


def last_counted(rule: Any, start: date) -> datetime | None:
    """The last turn of a monthly or yearly rule that has a count, unless that is decades away."""
    from dateutil.rrule import rrulestr

    first = datetime.combine(_day(start), time())
    text = ";".join(f"{part}={','.join(map(str, values))}" for part, values in rule.items() if part != "COUNT")
    endless = rrulestr(f"{text};UNTIL={first + LONGEST_COUNTED:%Y%m%d}", dtstart=first)
    count = int(rule["COUNT"][0])
    return next(islice(endless, count, None), None)  # one more, since the start itself may or may not be counted


def _day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def _last_day(event: Any) -> date:
    if "DTEND" in event:
        return _day(event["DTEND"].dt)
    return _day(event["DTSTART"].dt + event["DURATION"].dt if "DURATION" in event else event["DTSTART"].dt)
