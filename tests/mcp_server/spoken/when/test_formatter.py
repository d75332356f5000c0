from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_server.spoken.when import When, read_when, write_day, write_time, write_when

TUESDAY = datetime(2027, 3, 9, 13, 0, tzinfo=ZoneInfo("UTC"))


def test_times_are_written():
    times = (time(16, 50), time(20), time(12), time(0), time(0, 5))
    assert [write_time(at) for at in times] == ["4:50 pm", "8 pm", "noon", "midnight", "12:05 am"]


def test_days_are_written_as_briefly_as_is_clear():
    days = (date(2027, 3, 9), date(2027, 3, 10), date(2027, 3, 12), date(2027, 3, 16), date(2028, 4, 3))
    written = ["today", "tomorrow", "Friday", "Tuesday, March 16", "Monday, April 3, 2028"]
    assert [write_day(day, TUESDAY.date()) for day in days] == written


@pytest.mark.parametrize(
    "text",
    [
        "tomorrow at 9:40 am",
        "tonight at midnight",
        "every weekday at 6:45 am",
        "every day at 8 am and 8 pm",
        "every day but Sunday at 8 am",
        "every other Friday at 7 pm, starting Friday",
        "every month on the first Monday",
        "every month on the 1st and 15th at noon",
        "every year on March 17",
        "every 8 hours, starting today at 9 pm, until Sunday",
    ],
)
def test_a_time_is_read_back_in_the_words_that_mean_it(text):
    assert write_when(read_when(text, TUESDAY), TUESDAY) == text


@settings(deadline=None)
@given(st.datetimes(datetime(2027, 3, 9, 13, 1), datetime(2030, 1, 1)))
def test_any_moment_that_is_written_reads_back(moment):
    when = When(moment.date(), time(moment.hour, moment.minute))
    assert read_when(write_when(when, TUESDAY), TUESDAY) == when
