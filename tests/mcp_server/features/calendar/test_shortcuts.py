from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from mcp_server.features.calendar.model.ics import expansion, shortcuts
from tests.kit.calendars import event, ics

NOW = datetime(2027, 3, 9, 15, tzinfo=ZoneInfo("America/New_York"))
MOVED_HERE = event("Choir", "20270311T1000", "20270311T1100", "RECURRENCE-ID;TZID=America/New_York:20261103T023000")


@pytest.mark.parametrize(
    "parts",
    [
        ["RRULE:FREQ=DAILY"],
        ["RRULE:FREQ=DAILY;INTERVAL=5;BYMONTH=3"],
        ["RRULE:FREQ=WEEKLY;INTERVAL=3;BYDAY=SU,WE;WKST=SU"],
        ["RRULE:FREQ=WEEKLY;UNTIL=20270317T000000Z", "EXDATE;TZID=America/New_York:20270309T023000"],
        ["RRULE:FREQ=WEEKLY", "END:VEVENT", MOVED_HERE.removesuffix("\nEND:VEVENT")],
    ],
)
def test_a_series_that_is_begun_near_today_has_the_same_turns(parts, monkeypatch):
    text = ics(event("Choir", "20250107T0230", "20250107T0330", *parts))
    window = NOW - timedelta(3), NOW + timedelta(20)  # the clocks go forward at 2 am on the 14th
    quickly = expansion.between(text, *window)
    monkeypatch.setattr(shortcuts, "begin_near", lambda events, day: None)
    assert quickly == expansion.between(text, *window) != []


def test_a_counted_monthly_series_is_known_to_end():
    text = ics(event("Rent", "20200131T0900", "20200131T1000", "RRULE:FREQ=MONTHLY;COUNT=3"))
    last = expansion.between(text, NOW.replace(year=2020, month=1), NOW)[-1]
    assert last.end.timestamp() < expansion.expand(text, NOW).last_at < NOW.replace(year=2021).timestamp()
