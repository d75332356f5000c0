from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_server.spoken.quantities import Quantity, read_quantity, read_unit, write_quantity


@pytest.mark.parametrize(
    ("text", "amount", "unit", "thing", "written"),
    [
        ("six Bananas", 6, "", "Bananas", "6 Bananas"),
        ("two pounds of ground beef", 2, "pound", "ground beef", "2 pounds of ground beef"),
        ("a dozen eggs", 12, "", "eggs", "12 eggs"),
        ("2kg potatoes", 2, "kilogram", "potatoes", "2 kilograms of potatoes"),
        ("a bag of rice", 1, "bag", "rice", "1 bag of rice"),
        ("loaf of bread", 1, "loaf", "bread", "1 loaf of bread"),
        ("half a pound of butter", "1/2", "pound", "butter", "1/2 pound of butter"),
        ("a pound and a half of ham", "3/2", "pound", "ham", "1 1/2 pounds of ham"),
        ("six rolls", 6, "", "rolls", "6 rolls"),
        ("two can openers", 2, "", "can openers", "2 can openers"),
    ],
)
def test_an_amount_is_split_from_its_thing_and_written_back(text, amount, unit, thing, written):
    assert read_quantity(text) == Quantity(Fraction(amount), unit, thing)
    assert write_quantity(read_quantity(text)) == written


@pytest.mark.parametrize(
    "text",
    [
        "milk",
        "7up",
        "7 up",
        "2% milk",
        "five spice powder",
        "half and half",
        "00 flour",
        "9 volt battery",
        "pound cake",
        "",
    ],
)
def test_a_name_with_a_number_in_it_has_no_amount(text):
    assert read_quantity(text) == Quantity(None, "", text)


def test_an_article_alone_is_no_amount():
    assert read_quantity("an onion") == Quantity(None, "", "onion")


def test_units_have_one_name_each():
    said = ("lbs", "Litres", "fl. oz.", "loaves", "tbsp", "egg")
    assert [read_unit(text) for text in said] == ["pound", "liter", "fluid ounce", "loaf", "tablespoon", None]


@settings(deadline=None)
@given(
    st.text()
    | st.lists(st.sampled_from(["a", "of", "half", "and", "2", "2kg", "cup", "can", "more", "x"])).map(" ".join)
)
def test_any_text_is_a_quantity(text):
    quantity = read_quantity(text)
    assert quantity.amount is None or write_quantity(quantity)
