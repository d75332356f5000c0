import pytest


@pytest.fixture(autouse=True)
def curry(home):
    home.call("start_cooking", recipe="chicken curry")


@pytest.mark.parametrize(("ingredient", "amount"), [("rice", "150 grams"), ("onion", "one"), ("chicken", "0.3 kg")])
def test_the_recipe_follows_the_amount_that_there_is(home, ingredient, amount):
    assert home.call("scale_recipe", ingredient=ingredient, amount=amount).speech.endswith("it now serves 2.")
    assert home.call("get_cooking", ingredient="onions").speech == "1 onion."


@pytest.mark.parametrize(
    ("ingredient", "amount", "reason"),
    [("beef", "400 grams", "don't see beef"), ("rice", "two cans", "can't compare"), ("rice", "1 gram", "too far")],
)
def test_an_amount_that_tells_nothing_leaves_the_recipe_alone(home, ingredient, amount, reason):
    assert reason in home.call("scale_recipe", ingredient=ingredient, amount=amount).speech
    assert home.call("get_cooking", ingredient="onions").speech == "2 onions."
