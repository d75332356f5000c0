from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcp_server.written.cells import Ambiguous, Unreadable
from mcp_server.written.dates import read_date
from mcp_server.written.figures import read_amount


@pytest.mark.parametrize(
    "text",
    ["2027-02-14", "2027/2/14", "20270214", "14/02/2027", "2/14/27", "Sun, 14th Feb 2027", "February 14, 2027",
     "14-Feb-27", "46432", "2027-02-14T18:30:00Z", "2/14/2027 6:30 PM"],
)  # fmt: skip
def test_a_date_is_read_in_any_plain_spelling(text):
    assert read_date(text, None) == date(2027, 2, 14)


@pytest.mark.parametrize(
    ("text", "amount"),
    [("0,5", 0.5), ("0.250", 0.25), ("1 234,5", 1234.5), ("1,234.5", 1234.5), ("1.2E+1", 12), ("1 1/2", 1.5),
     ("½", 0.5), ("１２", 12), ("two", 2), (".5", 0.5)],
)  # fmt: skip
def test_a_number_is_read_in_any_plain_spelling(text, amount):
    assert read_amount(text, None) == (amount, "")


@pytest.mark.parametrize("text", ["NaN", "inf", "-2", "#REF!", "$3.50", "1.2.3", "2-3", "1e99"])
def test_what_is_no_amount_is_unreadable(text):
    with pytest.raises(Unreadable):
        read_amount(text, None)


@given(st.dates(date(2000, 1, 1), date(2099, 12, 31)))
def test_a_date_is_read_back_in_its_columns_order(day):
    assert read_date(f"{day:%d/%m/%Y}", "day first") == read_date(f"{day:%m/%d/%y}", "month first") == day


@given(st.text("0123456789.,/-+e: '½²٣janx", max_size=14))
def test_any_cell_is_read_or_refused(text):
    with suppress(Unreadable, Ambiguous):
        assert 0 <= read_amount(text, None)[0] <= 1_000_000
    with suppress(Unreadable, Ambiguous):
        assert 1990 <= read_date(text, None).year <= 2100
