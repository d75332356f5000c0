import pytest

from mcp_server.features.food import Eater
from mcp_server.features.recipes.model.checks import check_recipe
from mcp_server.features.recipes.model.recipe import Recipe

MIA = [Eater("Mia", allergies=("peanuts",))]


@pytest.mark.parametrize(
    "line", ["2 tbsp sunflower or peanut oil", "1 cup seeds (or use peanuts)", "1 lime, plus crushed peanuts to serve"]
)
def test_an_allergen_is_found_in_an_alternative_a_bracket_or_an_aside(line):
    assert check_recipe(Recipe("Dish", (line,)), MIA).ruled_out


@pytest.mark.parametrize(
    "line",
    [
        "2 lovely carrots (my aunt swears by the knobbly ones)",
        "1 cup flour, spooned and levelled",
        "3 eggs (trust me!)",
    ],
)
def test_chatter_raises_no_doubt(line):
    assert check_recipe(Recipe("Dish", (line,)), MIA).clear


@pytest.mark.parametrize(
    "line", ["1 cup blorp", "1 cup rice (or blorp)", "Salt, blorp", "2 tbsp sauce", "1 cup oil or blorp"]
)
def test_an_unknown_food_does_raise_one(line):
    assert check_recipe(Recipe("Dish", (line,)), MIA).cant_tell
