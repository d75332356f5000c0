from fractions import Fraction

import pytest

from mcp_server.features.food import convert, write_measure


@pytest.mark.parametrize(
    ("amount", "unit", "to_unit", "food", "expected"),
    [
        (Fraction(1, 4), "cup", "tablespoon", "", 4),
        (1, "pound", "gram", "", 453.6),
        (1, "pint", "milliliter", "", 473.2),
        (1, "imperial pint", "milliliter", "", 568.3),
        (1, "cup", "gram", "plain flour", 125.4),
        (200, "gram", "cup", "sugar", 0.995),
        (2, "stick", "gram", "unsalted butter", 226.8),
        (3, "", "", "eggs", 3),
        (2, "can", "can", "beans", 2),
    ],
)
def test_a_known_conversion_is_made(amount, unit, to_unit, food, expected):
    assert convert(amount, unit, to_unit, food) == pytest.approx(expected, rel=0.001)


@pytest.mark.parametrize(
    ("unit", "to_unit", "food"),
    [
        ("cup", "gram", ""),
        ("cup", "gram", "moon dust"),
        ("", "box", "eggs"),
        ("can", "gram", "beans"),
        ("stick", "gram", "celery"),
        ("stick", "gram", "peanut butter"),
    ],
)
def test_an_unknown_conversion_is_never_one_to_one(unit, to_unit, food):
    assert convert(1, unit, to_unit, food) is None


def test_a_british_pint_holds_twenty_ounces_and_an_american_one_sixteen():
    assert convert(1, "pint", "fluid ounce", imperial=True) == 20
    assert convert(1, "pint", "fluid ounce") == 16


@pytest.mark.parametrize(
    ("amount", "unit", "units", "food", "written"),
    [
        (12, "teaspoon", "us", "", "1/4 cup"),
        (6, "tablespoon", "us", "", "6 tablespoons"),
        (4, "teaspoon", "us", "", "4 teaspoons"),
        (Fraction(1, 3), "cup", "us", "honey", "1/3 cup"),
        (500, "milliliter", "us", "", "2 cups"),
        (400, "gram", "us", "", "14 ounces"),
        (800, "gram", "us", "", "1 3/4 pounds"),
        (2, "gram", "us", "yeast", "2 grams"),
        (1.5, "cup", "metric", "flour", "190 grams"),
        (1, "cup", "metric", "milk", "235 milliliters"),
        (1, "cup", "metric", "moon dust", "235 milliliters"),
        (2, "tablespoon", "metric", "flour", "2 tablespoons"),
        (1250, "gram", "metric", "", "1.25 kilograms"),
        (0.01, "teaspoon", "us", "salt", "1 pinch"),
        (2, "can", "metric", "beans", "2 cans"),
        (3, "", "us", "eggs", "3"),
    ],
)
def test_an_amount_is_written_as_a_cook_would_measure_it(amount, unit, units, food, written):
    assert write_measure(amount, unit, units, food) == written
