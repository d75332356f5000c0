import pytest

from mcp_server.features.orders.model import Want, line_for, named, shop_of
from mcp_server.features.pantry import Usual
from mcp_server.spoken.quantities import read_quantity

EGGS, MILK = Usual("", 12, ""), Usual("", 2, "liter")


def line(words, usual, for_recipe=False):
    quantity = read_quantity(words)
    return line_for(quantity.thing, [Want(quantity, "", for_recipe)], usual)


@pytest.mark.parametrize(
    ("words", "usual", "text"),
    [
        ("9 eggs", EGGS, "12 eggs"),
        ("13 eggs", EGGS, "2 packs of eggs (12 each)"),
        ("2 boxes of eggs", EGGS, "2 boxes of eggs"),
        ("2 milk", MILK, "2 packs of milk (2 liters each)"),
        ("3 cups of milk", MILK, "2 liters of milk"),
        ("1 pound of rice", Usual("", 450, "gram"), "450 grams of rice"),
        ("6 bananas", Usual("", 1, "kilogram"), "6 bananas"),
        ("2 teaspoons of cumin", None, "cumin"),
        ("400 grams of feta", None, "400 grams of feta"),
    ],
)
def test_an_amount_becomes_the_usual_packs(words, usual, text):
    assert line(words, usual).text == text


def test_an_unknown_conversion_is_one_pack_and_a_note():
    tomatoes = line("800 grams of tomatoes", Usual("", 1, "can"), for_recipe=True)
    assert (tomatoes.text, tomatoes.must_cover) == ("1 can of tomatoes", "800 grams of tomatoes")


def test_the_list_and_a_recipe_add_up():
    wants = [Want(read_quantity("9 eggs"), "on the list"), Want(read_quantity("9 eggs"), "meals", for_recipe=True)]
    assert line_for("eggs", wants, EGGS).packs == 2


def test_a_bare_brand_is_given_its_thing():
    assert [named(each, "pesto") for each in ("Green Hill", "Red Pesto")] == ["Green Hill pesto", "Red Pesto"]


def test_a_product_stays_text_in_a_link():
    link = shop_of("https://shop.example/find/{query}?a=1").link("M&M's 1/2 #ü")
    assert link == "https://shop.example/find/M%26M%27s%201%2F2%20%23%C3%BC?a=1"


def test_a_recipes_weight_is_rounded_up_to_one_that_a_shop_sells():
    want = Want(read_quantity("1.31 pounds of chicken"), "curry", for_recipe=True)
    assert line_for("chicken", [want], None).text == "1 1/2 pounds of chicken"
