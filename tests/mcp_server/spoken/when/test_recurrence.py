from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcp_server.spoken.when import Recurrence, read_recurrence, read_when

NEW_YORK = ZoneInfo("America/New_York")
TUESDAY = datetime(2027, 3, 9, 13, 0, tzinfo=NEW_YORK)


def turns(rule, after, count=3):
    found = []
    while len(found) < count and (after := rule.next_after(after, NEW_YORK)):
        found.append(after)
    return found


def local(instants):
    return " ".join(f"{instant.astimezone(NEW_YORK):%m-%dT%H:%M}" for instant in instants)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("every day at 8 pm", "03-09T20:00 03-10T20:00 03-11T20:00"),
        ("every weekday at 7 starting Friday", "03-12T07:00 03-15T07:00 03-16T07:00"),
        ("on weekends at 10", "03-13T10:00 03-14T10:00 03-20T10:00"),
        ("Mondays and Thursdays at 5", "03-11T17:00 03-15T17:00 03-18T17:00"),
        ("every other Monday", "03-15T09:00 03-29T09:00 04-12T09:00"),
        ("every 3 days at 6 pm", "03-09T18:00 03-12T18:00 03-15T18:00"),
        ("every 8 hours", "03-09T21:00 03-10T05:00 03-10T13:00"),
        ("twice a day at 8 and 8", "03-09T20:00 03-10T08:00 03-10T20:00"),
        ("every month on the 31st", "03-31T09:00 04-30T09:00 05-31T09:00"),
        ("the 1st and 15th of every month", "03-15T09:00 04-01T09:00 04-15T09:00"),
        ("the first Monday of every month", "04-05T09:00 05-03T09:00 06-07T09:00"),
        ("every February 29", "02-29T09:00 02-28T09:00 02-28T09:00"),
        ("every evening for two days", "03-09T18:00 03-10T18:00"),
        ("every morning until Thursday", "03-10T09:00 03-11T09:00"),
    ],
)
def test_a_repeat_comes_round_and_survives_storage(text, expected):
    when = read_when(text, TUESDAY)
    stored = read_recurrence(when.repeat.text())
    assert stored == when.repeat
    assert local(turns(stored, TUESDAY)) == expected
    assert when.instant(NEW_YORK) == turns(stored, TUESDAY)[0]


def test_a_skipped_time_comes_at_the_next_valid_minute():
    rule = Recurrence("day", date(2027, 3, 13), times=(time(2, 30),))
    assert local(turns(rule, TUESDAY)) == "03-13T02:30 03-14T03:00 03-15T02:30"


def test_a_repeated_time_comes_once():
    rule = Recurrence("day", date(2027, 11, 6), times=(time(1, 30),))
    assert local(turns(rule, TUESDAY)) == "11-06T01:30 11-07T01:30 11-08T01:30"


def test_hours_elapse_from_within_the_repeated_hour():
    now = datetime(2027, 11, 7, 4, 30, tzinfo=UTC)
    rule = read_recurrence(read_when("every 2 hours", now.astimezone(NEW_YORK)).repeat.text())
    assert turns(rule, now) == [now + timedelta(hours=hours) for hours in (2, 4, 6)]


def test_the_stored_form_is_stable():
    rule = Recurrence("week", date(2027, 3, 12), 2, (time(6, 45),), (0, 4), until=date(2027, 6, 1))
    assert rule.text() == "FREQ=WEEKLY;START=2027-03-12;INTERVAL=2;BYDAY=MO,FR;AT=06:45:00;UNTIL=2027-06-01"


@given(
    st.text() | st.sampled_from(["FREQ=DAILY", "FREQ=OFTEN;START=2027-03-09", "FREQ=DAILY;START=2027-03-09;INTERVAL=0"])
)
def test_other_text_is_no_rule(text):
    assert read_recurrence(text) is None
