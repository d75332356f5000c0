"""No part of a recipe is dropped, or hidden from the food check."""

import json

import pytest

from mcp_server.features.food import Eater
from mcp_server.features.recipes.model.checks import check_recipe
from mcp_server.features.recipes.model.formats.text import read_text
from mcp_server.features.recipes.model.recipe import Recipe

SLAW = "Harbour slaw\n{}\nIngredients\n1 cabbage\n2 carrots\nSteps\n1. Shred them finely.\n2. Toss them well.\n{}"
RECORD = {
    "@context": "https://schema.org",
    "@type": "Recipe",
    "name": "Harbour slaw",
    "recipeIngredient": ["1 cabbage"],
    "recipeInstructions": "Shred.",
}
PAGE = '<html><head><script type="application/ld+json">{}</script></head><body>{}</body></html>'


@pytest.mark.parametrize(
    "text",
    [
        SLAW.format("", "3. Throw on a handful of peanuts."),
        SLAW.format("", "Notes\nCrushed peanuts are good on top."),
        SLAW.format("We like it with satay sauce on the side.", ""),
        SLAW.format("", "For the dressing\n2 tbsp peanut butter\nMethod\n1. Whisk."),
        SLAW.format("", "Notes\nIt keeps.\nFor the topping\n50 g peanuts"),
        json.dumps(RECORD | {"notes": "Good with peanuts."}),
        json.dumps(RECORD | {"ingredients": ["50 g peanuts"]}),
        PAGE.format(json.dumps(RECORD), '<div class="wprm-recipe-notes">Add peanuts if you like.</div>'),
    ],
)
def test_an_allergen_anywhere_in_a_recipe_rules_it_out_and_keeps_it_from_suggestions(home, text):
    home.say("remember Mia is allergic to peanuts")
    assert "Mia is allergic to peanuts" in home.call("import_recipe", text=text).speech
    assert home.say("can Mia eat harbour slaw").startswith("No.")
    assert home.call("find_recipes", query="harbour", suggest=True).data["recipes"] == []


def test_a_later_part_is_more_ingredients_and_more_steps():
    recipe = read_text(SLAW.format("", "For the dressing\n2 tbsp oil\n1 lime\n3. Whisk these and pour over."))
    assert recipe.lines == ("1 cabbage", "2 carrots", "2 tbsp oil", "1 lime")
    assert recipe.steps == ("Shred them finely.", "Toss them well.", "Whisk these and pour over.")


@pytest.mark.parametrize(
    ("line", "step", "allergy", "is_found"),
    [
        ("200 g rice noodles", "Soak the noodles.", "wheat", False),
        ("200 g gluten-free penne", "Drain the pasta.", "gluten", False),
        ("1 can coconut milk", "Pour in the milk.", "milk", False),
        ("1 cup rice flour", "Roll the dough and wrap it in foil.", "wheat", False),
        ("1 tsp cumin", "Toast the cumin, then stir-fry until crisp.", "wheat", False),
        ("1 cup almonds", "Grind until it resembles fine breadcrumbs.", "wheat", False),
        ("2 leeks", "Serve with gluten-free bread.", "gluten", False),
        ("1 can coconut milk", "Loosen with a splash of milk.", "milk", True),
        ("2 leeks", "Serve with toast.", "wheat", True),
        ("2 leeks", "Serve with crusty bread.", "wheat", True),
        ("2 leeks", "Spoon it over the pasta.", "wheat", True),
        ("2 leeks", "Butter the dish.", "milk", True),
        ("2 leeks", "Stir in the cream.", "milk", True),
        ("2 leeks", "Cut the bread into cubes.", "wheat", True),
        ("2 leeks", "Cover with the pastry.", "wheat", True),
        ("2 leeks", "Pour in double cream.", "milk", True),
        ("2 leeks", "Brush with beaten egg.", "eggs", True),
        ("1 cup almonds", "Scatter the peanuts on top.", "peanuts", True),
    ],
)
def test_a_step_counts_for_what_it_brings_in(line, step, allergy, is_found):
    verdict = check_recipe(Recipe("Dish", (line,), (step,)), [Eater("Mia", (allergy,))])
    assert (verdict.ruled_out, verdict.cant_tell) == (is_found, False)


def test_an_unknown_topping_is_a_doubt():
    recipe = Recipe("Dish", ("2 leeks",), ("Sprinkle with blorp and serve.",))
    assert check_recipe(recipe, [Eater("Mia", ("peanuts",))]).unread == ("blorp",)


@pytest.mark.parametrize(
    "text",
    [
        SLAW.format("Serves a crowd", ""),
        SLAW.format("Time: 10 minutes | Yield: a crowd", ""),
        json.dumps(RECORD | {"recipeYield": "a crowd"}),
        PAGE.format(json.dumps(RECORD | {"recipeYield": "a crowd"}), ""),
    ],
)
def test_a_yield_that_is_no_number_is_kept_and_said(home, text):
    said = home.call("import_recipe", text=text).speech
    assert "its yield is “a crowd”" in said
    assert "can't scale it" in said
    assert "gives its yield as “a crowd”" in home.call("get_recipe", recipe="harbour slaw", servings=4).speech


def test_a_step_with_an_amount_says_that_it_is_not_scaled(home):
    home.call("import_recipe", text=SLAW.format("Serves 2", "3. Add 2 tbsp water."))
    assert "not scaled" not in home.say("let's cook harbour slaw", "go to step 3")
    assert home.say("double it", "go to step 3").endswith("Those amounts are not scaled.")


def test_a_recipe_is_not_cleared_for_someone_with_nothing_saved(home):
    home.say("remember Mia is allergic to peanuts")
    said = home.call("check_recipe_for", recipe="shakshuka", person="Quentin").speech
    assert said == "I can't tell for Quentin, as I have no allergies or diet saved."
