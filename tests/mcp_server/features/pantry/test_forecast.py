from datetime import date, timedelta

import pytest

from mcp_server.features.pantry.model.forecast import Usual, forecast, left_over, usual
from mcp_server.features.pantry.model.lots import Lot
from mcp_server.features.pantry.model.things import Level, Purchase, Thing

TODAY = date(2027, 6, 1)


def bought(*days_ago, amount=500, unit="gram"):
    return [Purchase(TODAY - timedelta(days), amount, unit) for days in days_ago]


def coffee(amount=None, unit="gram", days_ago=0, level=Level.IN_STOCK):
    return Thing("coffee", level, amount, unit, TODAY - timedelta(days_ago))


def test_daily_use_is_what_was_bought_less_what_is_left_over_the_days_since_the_first_purchase():
    expected = forecast(coffee(300), bought(30, 20, 10))
    assert (expected.daily_use, expected.days_left(TODAY)) == (40, 7.5)


def test_the_days_count_down_from_when_the_stock_was_known():
    expected = forecast(coffee(300), bought(30, 20, 10))
    assert [expected.days_left(TODAY + timedelta(days)) for days in (3, 20)] == [4.5, 0]
    assert expected.warn_from == TODAY + timedelta(6)


def test_units_are_converted():
    assert forecast(coffee(0.3, "kilogram"), bought(30, 20, 10)).days_left(TODAY) == 7.5


@pytest.mark.parametrize("thing", [coffee(), coffee(1, "bag"), coffee(2000), Thing("coffee")])
def test_with_no_amount_to_go_by_the_purchase_interval_is_used(thing):
    expected = forecast(thing, bought(24, 14, 4))
    assert (expected.basis, expected.days_left(TODAY)) == ("interval", 6)


def test_a_purchase_with_no_amount_counts_as_the_typical_one():
    assert forecast(coffee(300), [*bought(30, 20), *bought(10, amount=None, unit="")]).daily_use == 40


def test_what_was_bought_after_the_count_lasts_on_top_of_it():
    expected = forecast(coffee(300, days_ago=5), bought(35, 25, 15, 1))
    assert (expected.daily_use, expected.days_left(TODAY)) == (40, 15)


def test_being_out_ends_with_a_later_purchase():
    assert forecast(coffee(level=Level.OUT, days_ago=2), bought(23, 13, 3)).basis == "out"
    assert forecast(coffee(level=Level.OUT, days_ago=5), bought(23, 13, 3)).basis == "interval"


def test_a_staple_takes_three_different_days():
    assert forecast(coffee(300), bought(20, 10, 10)) is None


@pytest.mark.parametrize(
    ("days", "confidence"), [((28, 21, 14, 7), "high"), ((21, 14, 7), "medium"), ((60, 58, 57, 2), "low")]
)
def test_confidence_comes_from_count_and_regularity(days, confidence):
    assert forecast(coffee(), bought(*days)).habit.confidence == confidence


def left(thing, purchases, day):
    return left_over(thing, purchases, forecast(thing, purchases), day)


def test_what_is_left_over_is_counted_down_only_by_a_known_daily_use():
    assert left(coffee(300), bought(30, 20, 10), TODAY + timedelta(5)) == [Lot(100, "gram")]
    assert left(coffee(500, days_ago=7), bought(7), TODAY) == [Lot(500, "gram")]
    assert left(coffee(1000, days_ago=7), bought(14, 7), TODAY) == []
    assert left(coffee(500, days_ago=1), bought(1), TODAY) == [Lot(500, "gram")]
    assert left(coffee(200, days_ago=5), bought(7), TODAY) == [Lot(200, "gram")]


def test_one_odd_purchase_does_not_change_the_usual():
    history = [Purchase(TODAY, 1, "bag", "House blend")] * 2 + [Purchase(TODAY, 3, "bag", "Decaf"), Purchase(TODAY)]
    assert usual(coffee(), history) == Usual("House blend", 1, "bag")
