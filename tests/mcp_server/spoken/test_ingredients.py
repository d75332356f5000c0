import json
import os
import re
from fractions import Fraction
from pathlib import Path

import pytest

from mcp_server.spoken.ingredients import read_ingredient, scaled, write_ingredient
from mcp_server.spoken.words import key


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("1¼ c rolled oats", "1 1/4 cups of rolled oats"),
        ("2-1/2 Tbsp. honey", "2 1/2 tablespoons of honey"),
        ("⅓–½ tsp cayenne", "1/3 to 1/2 teaspoon of cayenne"),
        ("200g-250g flour", "200 to 250 grams of flour"),
        ("225g/8oz finely chopped leeks, washed", "225 grams (8 ounces) of leeks"),
        ("1,5 kg potatoes", "1.5 kilograms of potatoes"),
        ("1,000 g flour", "1000 grams of flour"),
        ("2 (14.5 ounce) cans diced tomatoes", "2 cans (14 1/2 ounces each) of diced tomatoes"),
        ("2 x 150g salmon fillets", "2 salmon fillets (150 grams each)"),
        ("3 garlic cloves", "3 cloves of garlic"),
        ("6 cloves", "6 cloves"),
        ("1 1/2 cloves", "1 1/2 cloves"),
        ("1can", "1 can"),
        ("2 bay leaves", "2 bay leaves"),
        ("1 T sugar", "1 tablespoon of sugar"),
        ("1 t salt", "1 teaspoon of salt"),
        ("2 dozen oysters", "24 oysters"),
        ("half an onion", "1/2 onion"),
        ("Juice of 2 limes", "Juice of 2 limes"),
        ("Rye flour: 200 g", "200 grams of Rye flour"),
        ("6 boneless, skinless turkey thighs, cubed", "6 boneless, skinless turkey thighs"),
        ("▢ 1 cup 2% milk ($0.30)", "1 cup of 2% milk"),
    ],
)
def test_a_line_is_read_as_a_cook_would_say_it(line, said):
    assert write_ingredient(read_ingredient(line)) == said


@pytest.mark.parametrize(
    "line",
    ["a good twist of pepper", "00 flour", "half and half", "2-inch piece of ginger", "1.000 g flour", "1/0 cup", "🍋"],
)
def test_a_line_with_no_clear_amount_is_kept_as_written_at_any_scale(line):
    ingredient = scaled(read_ingredient(line), Fraction(2))
    assert (ingredient.measures, ingredient.text, write_ingredient(ingredient)) == ((), line, line)


@pytest.mark.parametrize(
    ("line", "doubled"),
    [
        ("150g/5oz rice", "300g/10oz rice"),
        ("½–1 tsp salt", "1-2 tsp salt"),
        ("800g/1lb 12oz leeks", "1600g/3 1/2 lb leeks"),
        ("1 can (15 oz) beans", "2 cans (15 oz) beans"),
        ("4 steaks (about 6 oz each)", "8 steaks (about 6 oz each)"),
        ("4 steaks (about 2 lb)", "8 steaks (about 4 lb)"),
        ("1 tbsp thyme (or 1 tsp dried)", "2 tbsp thyme (or 2 tsp dried)"),
        ("1 potato, cut in 2-inch pieces", "2 potatoes, cut in 2-inch pieces"),
        ("1 large or 2 small onions", "2 large or 4 small onions"),
        ("1 garlic clove", "2 garlic cloves"),
        ("half a lemon", "1 lemon"),
    ],
)
def test_scaling_changes_every_amount_and_no_size(line, doubled):
    assert scaled(read_ingredient(line), Fraction(2)).text == doubled


def test_a_household_hears_its_own_half_of_a_dual_measure():
    rice = read_ingredient("300 g / 1 1/2 cups rice")
    assert write_ingredient(rice, metric=True) == "300 grams of rice"
    assert write_ingredient(rice, metric=False) == "1 1/2 cups of rice"


def test_totals_add_parts_and_multiply_cans():
    assert [each.amount for each in read_ingredient("1 lb 4 oz beef").totals] == [Fraction(5, 4)]
    assert [each.amount for each in read_ingredient("2 x 400g tins beans").totals] == [2, 800]


@pytest.mark.skipif("TRIVET_TEST_DATA" not in os.environ, reason="TRIVET_TEST_DATA is not set")
def test_public_lines_give_their_labelled_quantities_and_food():
    text = Path(os.environ["TRIVET_TEST_DATA"], "ingredients.jsonl").read_text(encoding="utf-8")
    rows = [json.loads(line) for line in text.splitlines()]

    def is_right(row):
        read = read_ingredient(row["text"])
        measures = sorted(read.measures + read.each, key=lambda measure: measure.span)
        amounts = [float(amount) for measure in measures for amount in (measure.amount, measure.most) if amount]
        labelled = [float(number) for number in re.findall(r"[\d.]+", row["quantity"])]
        return amounts == pytest.approx(labelled, abs=0.01) and key(read.food) == key(row["name"])

    assert sum(map(is_right, rows)) / len(rows) >= 0.92


@pytest.mark.parametrize(
    ("line", "food"),
    [
        ("150g ball burrata", "burrata"),
        ("1/4 tsp each cumin and paprika", "cumin and paprika"),
        ("500ml hot fish stock", "fish stock"),
        ("1 tbsp hot sauce", "hot sauce"),
        ("3 cups 1-inch cubes pumpkin", "pumpkin"),
        ("1 cup pitted dates", "dates"),
        ("3 carrots peeled and cut into rounds", "carrots"),
        ("1 lemon zested and juiced", "lemon"),
        ("16 ounces frozen spinach thawed and squeezed dry", "frozen spinach"),
        ("1 bunch kale stems removed", "kale"),
        ("1 teaspoon or more chili flakes", "chili flakes"),
        ("1 cup whole or chopped walnuts", "whole or chopped walnuts"),
    ],
)
def test_shapes_and_preparations_are_no_part_of_the_food(line, food):
    assert read_ingredient(line).food == food
