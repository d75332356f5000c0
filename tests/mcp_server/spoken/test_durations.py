import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_server.spoken.durations import DURATION_WORDS, read_duration, write_duration

DURATIONS = {
    "Ten minutes.": 600, "an hour and a half": 5400, "1 and a 1/2 hours": 5400, "1/2 an hour": 1800, "half hour": 1800,
    "a quarter of an hour": 900, "three quarters of an hour": 2700, "2 hours, 10 minutes and 5 seconds": 7805,
    "an hour twenty": 4800, "9-minute": 540, "90 secs": 90, "5min": 300, "1h30m": 5400, "5 more minutes": 300,
    "another ten minutes": 600, "an extra minute": 60, "about ten minutes": 600, "a couple of days": 172_800,
    "a week": 604_800, "a minute and a half": 90, "one hour and a half an hour": None, "2½ minutes": 150,
    "ten": None, "minutes": None, "second": None, "ten minutes for the rice": None, "5 minutes and 5 minutes": None,
    "ten minutes and": None, "-5 minutes": None, "2-3 minutes": None,
}  # fmt: skip


@pytest.mark.parametrize(("text", "seconds"), DURATIONS.items())
def test_only_a_whole_duration_is_read(text, seconds):
    assert read_duration(text) == seconds


def test_durations_are_written():
    assert [write_duration(seconds) for seconds in (5400, 61, 0)] == [
        "1 hour 30 minutes",
        "1 minute 1 second",
        "0 seconds",
    ]
    assert write_duration(480, attributive=True) == "8 minute"


@given(st.integers(0, 10**7), st.booleans())
def test_what_is_written_reads_back(seconds, attributive):
    assert read_duration(write_duration(seconds, attributive=attributive)) == seconds


@settings(deadline=None)
@given(
    st.text()
    | st.lists(st.sampled_from([*sorted(DURATION_WORDS), "a", "and", "of", "half", "5"]), max_size=6).map(" ".join)
)
def test_any_text_is_a_duration_or_none(text):
    assert (read_duration(text) or 0) >= 0
