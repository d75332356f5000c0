import json
import os
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_server.spoken.when import find_span, find_when, read_period, read_recurrence, write_day, write_time, write_when
from mcp_server.spoken.when.formatter import _rhythm

TUESDAY = datetime(2027, 3, 9, 13, 0, tzinfo=ZoneInfo("America/New_York"))


@pytest.mark.parametrize(
    ("text", "iso", "rest"),
    [
        ("tonight at 6:30 p.m. to take out the Recycling.", "03-09T18:30", "to take out the Recycling"),
        ("at 4:20 to call May", "03-09T16:20", "to call May"),
        ("to call May tomorrow", "03-10", "to call May"),
        ("tomorrow to call mom at 5", "03-10T17:00", "to call mom"),
        ("call Sam at 5 about the roof", "03-09T17:00", "call Sam about the roof"),
        ("at 5 to book a table for Friday", "03-09T17:00", "to book a table for Friday"),
        ("tomorrow to book a table for Friday at 7", "03-10", "to book a table for Friday at 7"),
        ("add the dentist for Friday at 3", "03-12T15:00", "add the dentist"),
        ("to turn the oven on at 5", "03-09T17:00", "to turn the oven on"),
        ("to turn the heating on tomorrow", "03-10", "to turn the heating on"),
        ("at 4 to catch the 5:15 train", "03-09T16:00", "to catch the 5:15 train"),
        ("to walk for 20 minutes at 5", "03-09T17:00", "to walk for 20 minutes"),
        ("to read chapter 5 tonight", "03-09T20:00", "to read chapter 5"),
        ("in an hour 2 tablets", "03-09T14:00", "2 tablets"),
        ("to buy Easter eggs on Friday", "03-12", "to buy Easter eggs"),
        ("dinner with Sam on Friday at 7", "03-12T19:00", "dinner with Sam"),
        ("tomorrow at 7 to defrost dinner", "03-10T07:00", "to defrost dinner"),
    ],
)
def test_the_time_is_found_and_the_rest_kept(text, iso, rest):
    when, left = find_when(text, TUESDAY)
    assert (when.iso(), left) == (f"2027-{iso}", rest)


@pytest.mark.parametrize(
    "text",
    ["buy a second key", "get 2 tickets", "the sun cream", "Friday's homework", "call May", "May", "call for April",
     "buy presents for Christmas", "bake at 350 degrees", "look at 3 houses", "put it on the second shelf",
     "take my daily vitamins", "buy the Sunday paper", "pay $5.30", "add 1/2 cup of sugar", "go on February 30 at 5"],
)  # fmt: skip
def test_words_that_only_look_like_a_time_are_left_alone(text):
    assert find_when(text, TUESDAY) is None


@pytest.mark.parametrize(
    ("text", "written", "rest"),
    [
        ("budget meeting today from 5:30 to 6 pm", "today from 5:30 pm to 6 pm", "budget meeting"),
        ("tomorrow dentist from 2 to 3", "tomorrow from 2 pm to 3 pm", "dentist"),
        ("dentist at 4 with Sam for two hours", "today from 4 pm to 6 pm", "dentist with Sam"),
        ("yoga every Monday from 6 to 7 pm", "every Monday from 6 pm to 7 pm", "yoga"),
        ("from Friday at 5 pm to Sunday at noon camping", "from Friday at 5 pm to Sunday at noon", "camping"),
    ],
)
def test_a_span_is_found(text, written, rest):
    span, left = find_span(text, TUESDAY)
    assert (write_span(span, TUESDAY), left) == (written, rest)


PHRASES = [
    "at", "on", "in", "for", "from", "to", "until", "and", "of", "the", "every", "next", "last", "before", "after",
    "5", "12", "0", "31st", "9999999", "6:30", "pm", "am", "midnight", "half", "tonight", "morning", "tomorrow",
    "Friday", "February", "Christmas", "week", "month", "2 hours", "3 days", "7000 years", "ago", "every day",
    "every hour", "at 8 and 9", "9999-12-31", "-", ",", "milk",
]  # fmt: skip


@settings(deadline=None, max_examples=300)
@given(
    st.text() | st.lists(st.sampled_from(PHRASES), max_size=8).map(" ".join),
    st.sampled_from(["next", "morning", "past"]),
)
def test_any_text_gives_a_usable_time_or_none(text, lean):
    if found := find_when(text, TUESDAY, lean=lean):
        when, rest = found
        assert len(rest) <= len(text)
        assert write_when(when, TUESDAY)
        assert when.instant(TUESDAY.tzinfo)
        assert when.repeat is None or read_recurrence(when.repeat.text()) == when.repeat
    if found := find_span(text, TUESDAY, lean=lean):
        assert found[0].start.day <= found[0].end.day
        assert write_span(found[0], TUESDAY)
    if period := read_period(text, TUESDAY, lean=lean):
        assert period.first <= period.last


@pytest.mark.skipif("TRIVET_TEST_DATA" not in os.environ, reason="TRIVET_TEST_DATA names no folder with when.jsonl")
def test_public_time_phrases_are_understood():
    rows = list(map(json.loads, Path(os.environ["TRIVET_TEST_DATA"], "when.jsonl").read_text().splitlines()))
    right = 0
    for row in rows:
        now = datetime.fromisoformat(row["now"][:16]).replace(tzinfo=ZoneInfo("UTC"))
        found = find_when(f"to water the plants {row['text']}", now)
        right += bool(found) and any(found[0].iso().startswith(wanted[:16]) for wanted in row["expect"])
    print(f"{right} of {len(rows)}")
    assert right >= 0.95 * len(rows)


def write_span(span, now):
    """A start and an end: "today from 5:30 pm to 6 pm", "from Monday to Wednesday"."""
    start, end = span.start, span.end
    if start.time is None or end.time is None or (start.day != end.day and not start.repeat):
        return f"from {write_when(start, now)} to {write_when(end, now)}"
    day = _rhythm(start.repeat) if start.repeat else write_day(start.day, now.date())
    return f"{day} from {write_time(start.time)} to {write_time(end.time)}"
