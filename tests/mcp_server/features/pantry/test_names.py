import pytest

from mcp_server.features.pantry.model.names import is_kind_of, same_thing


@pytest.mark.parametrize(
    "names", [("scallions", "Spring onion"), ("eggs", "large eggs"), ("wine", "red wine"), ("Sponges", "the sponge")]
)
def test_these_are_one_thing(names):
    assert same_thing(*names)


@pytest.mark.parametrize(
    "names",
    [
        ("butter", "peanut butter"),
        ("milk", "coconut milk"),
        ("red wine", "white wine"),
        ("basil", "dried basil"),
        ("pasta", "gluten-free pasta"),
        ("lemons", "lemon juice"),
    ],
)
def test_these_are_two_things(names):
    assert not same_thing(*names)


@pytest.mark.parametrize("names", [("chicken thighs", "chicken"), ("cheddar", "cheese"), ("frozen peas", "peas")])
def test_the_first_would_pass_for_the_second(names):
    assert is_kind_of(*names)


@pytest.mark.parametrize(
    "names",
    [
        ("chicken stock", "chicken"),
        ("cheddar", "milk"),
        ("peanut butter", "butter"),
        ("onion powder", "onion"),
        ("white rice", "brown rice"),
    ],
)
def test_the_first_would_not_pass_for_the_second(names):
    assert not is_kind_of(*names)


def test_foods_that_are_alike_only_for_allergens_are_not_one_thing():
    assert not same_thing("brie", "camembert")
    assert not same_thing("salami", "pepperoni")
    assert same_thing("courgettes", "zucchini")
