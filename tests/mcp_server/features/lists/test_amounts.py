"""No amount that is added to a list is lost, whoever adds it."""

import json

import pytest


def listed(home, name=""):
    return [item["text"] for item in home.call("get_list", list_name=name).data["items"] if not item["ticked"]]


def add(home, *items, **more):
    return home.call("add_to_list", items=list(items), **more).speech


@pytest.fixture
def recipes(home, tmp_path):
    for name, lines in {"Big frittata": ["8 eggs", "300 g leeks"], "Leek flan": ["3 eggs", "0.5 kg leeks"]}.items():
        (tmp_path / "dish.json").write_text(json.dumps({"title": name, "ingredients": lines, "steps": ["Bake it."]}))
        home.bring(tmp_path / "dish.json")


def shop(home, recipe):
    return home.call("shop_for_recipe", recipe=recipe).speech


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        (["2 eggs", "2 eggs"], ["4 eggs"]),
        (["1 onion", "1 onion"], ["2 onions"]),
        (["500 g of rice", "1 kg of rice"], ["1,500 grams of rice"]),
        (["rice", "1 kg of rice", "rice"], ["1 kilogram of rice"]),
        (["2 cans of beans", "400 g of beans", "1 can of beans"], ["3 cans of beans", "400 grams of beans"]),
    ],
)
def test_amounts_add_up(home, items, expected):
    for item in items:
        add(home, item)
    assert [text.replace(",", "") for text in listed(home)] == [text.replace(",", "") for text in expected]


def test_units_that_cannot_be_added_are_said_and_ticked_together(home):
    add(home, "2 cans of beans")
    assert "I can't add 400 grams of beans to 2 cans of beans, so both are listed." in add(home, "400 g of beans")
    assert home.say("tick off beans") == "Ticked off 2 cans of beans and 400 grams of beans."


def test_a_moved_item_joins_the_one_that_is_there(home):
    add(home, "2 lemons")
    add(home, "3 lemons", list_name="market")
    moved = home.call("change_list", action="move", items=["lemons"], list_name="market", to="shopping")
    assert moved.speech.endswith("That makes 5 lemons.")


def test_two_rows_of_a_file_add_up_but_not_the_file_twice(home, tmp_path):
    (tmp_path / "list.csv").write_text("list,item,quantity\nshopping,lemons,2\nshopping,lemons,3\n")
    for _ in range(2):
        home.bring(tmp_path / "list.csv")
        assert listed(home) == ["5 lemons"]


def test_a_recipe_adds_to_the_list_once(home, recipes):
    add(home, "2 eggs")
    assert "That makes 10 eggs." in shop(home, "big frittata")
    assert "already on the list" in shop(home, "big frittata")
    shop(home, "leek flan")
    assert listed(home) == ["13 eggs", "800 grams of leeks"]


def test_two_recipes_cannot_both_use_what_is_in_the_pantry(home, recipes):
    home.call("update_pantry", action="have", items=["9 eggs", "2 kg of leeks"])
    assert shop(home, "big frittata").endswith("is on hand.")
    shop(home, "leek flan")
    assert listed(home) == ["2 eggs"]


def test_a_dish_that_was_cooked_has_no_more_claim(home, recipes):
    home.call("update_pantry", action="have", items=["11 eggs", "2 kg of leeks"])
    shop(home, "big frittata")
    home.call("mark_cooked", recipe="big frittata")
    assert shop(home, "leek flan").endswith("is on hand.")


@pytest.mark.parametrize("shopped_first", [False, True])
def test_an_order_covers_the_list_and_the_meal_plan_once(home, recipes, shopped_first):
    add(home, "2 eggs")
    home.call("plan_meal", recipe="big frittata", day="Friday")
    if shopped_first:
        shop(home, "big frittata")
    home.call("draft_order", any_product=True)
    assert "10 eggs" in [line["text"] for line in home.call("get_order").data["lines"]]


def test_the_weeks_plan_adds_to_the_list(home, recipes):
    add(home, "2 eggs")
    home.call("plan_meal", recipe="big frittata", day="Friday")
    home.say("plan dinners this week and do the groceries", "yes")
    assert "That makes" in home.say("yes")
    assert int(next(text for text in listed(home) if text.endswith(" eggs")).split()[0]) >= 10
