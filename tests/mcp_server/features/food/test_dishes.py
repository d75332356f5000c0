"""Dishes by name: what is warned of, and the little that is cleared."""

import pytest

from mcp_server.features.food import (
    ALLERGENS,
    Eater,
    Verdict,
    check,
    check_ingredients,
    find_food,
    foods_in,
    known_as,
    word_verdict,
)
from mcp_server.features.food.model.dishes import with_dishes, with_heads
from mcp_server.features.food.model.foods import by_name, read_table


def verdict_for(allergy, dish, *without):
    return check([dish], [Eater("Mia", (allergy,))], without)


def test_the_cuisines_hold_1800_dishes_and_each_is_found_whole():
    dishes = {food.name: food for words, food in with_dishes().items() if words not in by_name() and not food.vague}
    assert len(dishes) >= 1800
    everyone = [Eater(name, (name,)) for name in ALLERGENS]
    for name, dish in dishes.items():
        warned = {each.person for each in check([name], everyone).conflicts}
        assert warned >= (dish.contains | dish.often) & set(ALLERGENS), name


@pytest.mark.parametrize(
    ("allergy", "dishes"),
    [
        ("gluten", "tuna melt; chicken fried steak; orange chicken; rava upma; spotted dick; maltesers; chile relleno"),
        ("peanuts", "som tam; dan dan noodles; sabudana khichdi; butterfinger; mazapan; mole poblano"),
        ("tree nuts", "kaju katli; malai kofta; chiles en nogada; dundee cake; kinder bueno; muhammara"),
        ("milk", "elote; cullen skink; rasgulla; cacio e pepe; crab rangoon; butterfat; lactalbumin; caerphilly"),
        ("eggs", "pad see ew; zabaglione; okonomiyaki; key lime pie; coronation chicken; lysozyme"),
        ("fish", "vitello tonnato; agedashi tofu; bloody mary; kedgeree; bombay duck; perch; carp; isinglass"),
        ("shellfish", "har gow; etouffee; takoyaki; thai green curry; vongole; krill"),
        ("sesame", "big mac; prawn toast; gajak; goma ae; simit"),
        ("soy", "mapo tofu; gyudon; lomo saltado; chicken adobo; okara"),
    ],
)
def test_what_a_dish_usually_holds_rules_it_out(allergy, dishes):
    assert [dish for dish in dishes.split("; ") if not verdict_for(allergy, dish).ruled_out] == []


@pytest.mark.parametrize(
    ("allergy", "dish"),
    [
        ("gluten", "turkey melt"),
        ("gluten", "battered halloumi"),
        ("gluten", "venison pie"),
        ("gluten", "zorblat sandwich"),
        ("tree nuts", "duck korma"),
        ("peanuts", "Thai chicken"),
        ("soy", "Cantonese beef"),
        ("milk", "creamy leeks"),
    ],
)
def test_an_unknown_dish_is_warned_of_by_its_head(allergy, dish):
    verdict = verdict_for(allergy, dish)
    assert (verdict.ruled_out, verdict.cant_tell) == (True, True)


@pytest.mark.parametrize(("allergy", "name"), [("milk", "grits"), ("fish", "udon"), ("wheat", "chili")])
def test_a_food_that_is_also_a_dish_is_the_dish_by_name_and_the_food_in_a_recipe(allergy, name):
    assert verdict_for(allergy, name).ruled_out
    assert check_ingredients([f"100 g {name}"], [Eater("Mia", (allergy,))]).clear


def test_a_figure_after_a_food_makes_a_dish_of_it():
    assert verdict_for("wheat", "chicken 65").cant_tell
    assert verdict_for("wheat", "2 bananas").clear


def test_no_head_ever_clears():
    heads = [" ".join(words) for words in with_heads() if words not in with_dishes()]
    assert len(heads) > 150
    assert [head for head in heads if known_as(head) or known_as(f"lamb {head}")] == []


@pytest.mark.parametrize(
    "dish",
    ["plum chicken", "chicken and rice", "honey ham", "red chicken", "rice bowl", "roast lamb", "taco", "lime pork"],
)
def test_a_name_made_of_harmless_words_is_not_cleared(dish):
    verdict = verdict_for("peanuts", dish)
    assert word_verdict(verdict).startswith("I can't tell")


@pytest.mark.parametrize(
    "dish",
    ["a ripe banana", "chicken breast", "rice, peas", "an apple and a pear", "strawberry jam", "a slice of tuna melt"],
)
def test_a_plain_food_or_a_known_dish_is_cleared(dish):
    assert verdict_for("peanuts", dish).clear


@pytest.mark.parametrize("allergy", ["garlic", "celery", "kiwi"])
def test_a_made_food_is_not_cleared_of_what_its_row_may_leave_unsaid(allergy):
    assert verdict_for(allergy, "cornish pasty").cant_tell
    assert verdict_for(allergy, "potato").clear


def test_a_dish_that_shares_a_row_is_spoken_of_by_its_own_name():
    assert word_verdict(verdict_for("wheat", "lemon chicken")).endswith("has wheat, in the lemon chicken.")


def test_leaving_out_lifts_a_warning_but_does_not_clear():
    verdict = verdict_for("gluten", "a cheeseburger", "the bun")
    assert (verdict.ruled_out, verdict.cant_tell) == (False, True)
    assert verdict_for("milk", "a cheeseburger", "the bun").ruled_out


@pytest.mark.parametrize(
    ("allergy", "dish", "left_out"),
    [("milk", "pizza", "milk"), ("milk", "pesto pasta", "cheese"), ("eggs", "tuna melt", "eggs")],
)
def test_what_is_inside_a_part_cannot_be_left_out(allergy, dish, left_out):
    assert verdict_for(allergy, dish, left_out).ruled_out


def test_dishes_and_heads_are_no_foods_to_the_rest_of_the_kitchen():
    assert find_food("rocky road") is None
    assert foods_in("hero").foods == ()


def test_a_dish_may_not_take_a_foods_name():
    with pytest.raises(ValueError, match="twice"):
        read_table("leeks | butter", by_name())


def test_what_is_left_out_gives_a_doubt_in_plain_words():
    verdict = verdict_for("wheat", "burger", "the bun")
    assert not verdict.clear
    assert "I don't know" not in word_verdict(verdict)
    assert word_verdict(Verdict(left_out=True)) == (
        "I can't tell: leaving that out may not be enough. Ask how it's made, or check the label."
    )
    assert word_verdict(check([], [])) == "I can't tell: I don't know the ingredients. Check the label."
