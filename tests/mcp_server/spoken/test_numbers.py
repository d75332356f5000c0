from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_server.spoken.numbers import NUMBER_WORDS, read_number, read_ordinal, write_number, write_ordinal

NUMBERS = {
    "7": 7, "Twenty-five.": 25, "a hundred and five": 105, "two thousand three hundred and one": 2301, "1,000": 1000,
    "two and a half": "5/2", "1 and a 1/2": "3/2", "1 1/2": "3/2", "1½": "3/2", "1.5": "3/2", "one point five": "3/2",
    "point oh five": "1/20", "three quarters": "3/4", "a couple": 2, "a dozen": 12, "half a dozen": 6, "zero": 0,
}  # fmt: skip


@pytest.mark.parametrize(("text", "value"), NUMBERS.items())
def test_numbers_are_read_as_said_and_as_written(text, value):
    assert read_number(text) == Fraction(value)


@pytest.mark.parametrize(
    "text", ["", "a", "five eggs", "two three", "2-3", "-5", "1/0", "third", "hundred and", "9" * 5000]
)
def test_anything_more_or_less_than_a_number_is_refused(text):
    assert read_number(text) is None


def test_ordinals_are_read():
    assert [read_ordinal(text) for text in ("3rd", "the Twenty-First", "twelfth", "3", "")] == [3, 21, 12, None, None]


def test_numbers_are_written_for_the_kitchen():
    values = (2, Fraction(3, 2), 0.333, 1.2, 0, -0.5)
    assert [write_number(value) for value in values] == ["2", "1 1/2", "1/3", "1.2", "0", "-1/2"]
    assert [write_ordinal(n) for n in (1, 2, 11, 23, 112)] == ["1st", "2nd", "11th", "23rd", "112th"]


@given(st.integers(0, 5000), st.sampled_from([1, 2, 3, 4, 8]))
def test_what_is_written_reads_back(top, bottom):
    assert read_number(write_number(Fraction(top, bottom))) == Fraction(top, bottom)


@settings(deadline=None)
@given(
    st.text() | st.lists(st.sampled_from([*sorted(NUMBER_WORDS), "0", "1/2", "1.5", "1,000"]), max_size=6).map(" ".join)
)
def test_any_text_is_a_number_or_none(text):
    assert (read_number(text) or 0) >= 0
    assert (read_ordinal(text) or 1) >= 1
