import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_server.spoken.lists import read_items, write_list, write_some

LISTS = {
    "milk, eggs and mac and cheese": ["milk", "eggs", "mac and cheese"],
    "Half and Half and salt and vinegar crisps.": ["Half and Half", "salt and vinegar crisps"],
    "fish and chips, and sweet & sour sauce": ["fish and chips", "sweet & sour sauce"],
    "salt and pepper": ["salt", "pepper"],
    "cheese and onions": ["cheese", "onions"],
    "two and a half pounds of beef and 1,000 staples": ["two and a half pounds of beef", "1,000 staples"],
    "a pound and a half of ham and a half dozen eggs": ["a pound and a half of ham", "a half dozen eggs"],
    "some rice plus more tea as well as the jam and also M&Ms too": ["rice", "tea", "jam", "M&Ms"],
    "Dr. Pepper and somen": ["Dr. Pepper", "somen"],
    " , and ": [],
}


@pytest.mark.parametrize(("text", "items"), LISTS.items())
def test_items_are_told_apart(text, items):
    assert read_items(text) == items


def test_lists_are_written():
    assert [write_list("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert write_list(["tea", "coffee"], "or") == "tea or coffee"
    assert write_list(["milk", "eggs", "mac and cheese"]) == "milk, eggs, and mac and cheese"


@settings(deadline=None)
@given(st.text())
def test_no_text_gives_an_empty_item(text):
    assert all(item.strip() for item in read_items(text))


def test_a_long_list_is_cut_short_but_never_by_only_one():
    assert write_some(["a", "b", "c"], 2) == "a, b and c"
    assert write_some(["a", "b", "c", "d"], 2) == "a, b and 2 more"
