"""Questions about food, as they are asked aloud."""

import pytest


@pytest.fixture
def family(home):
    home.say("remember Nina is coeliac", "remember Omar is allergic to peanuts", "remember Pia hates olives")
    return home


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("can Nina eat a patty melt", "No. Nina is gluten-free, and this has gluten, in the patty melt."),
        ("can Omar eat plum chicken", "I can't tell: I don't know all that's in it. Check the label."),
        ("can Pia eat rice", "I can't tell for Pia, as I have no allergies or diet saved."),
        ("can Quentin eat rice", "I can't tell for Quentin, as I have no allergies or diet saved."),
        ("is gyudon gluten free", "By my table, that's not gluten free: it has gluten."),
        ("is elote vegan", "By my table, that's not vegan: it has milk."),
        ("is chikki nut free", "By my table, that's not nut free: it has peanuts."),
        ("is plum chicken nut free", "I can't tell: I don't know plum chicken well enough. Check the label."),
        ("is zorblat dairy free", "I can't tell: I don't know zorblat well enough. Check the label."),
        ("does kedgeree contain fish", "By my table, kedgeree has fish."),
    ],
)
def test_a_question_gets_just_this_answer(family, question, answer):
    assert family.say(question) == answer


@pytest.mark.parametrize(
    "question",
    [
        "can Nina have a cheeseburger without the bun",
        "can Nina eat a cheeseburger with no bun or pickles",
        "is a cheeseburger without the bun okay for Nina",
        "is a cheeseburger gluten free without the bun",
    ],
)
def test_what_is_left_out_is_said_back_and_not_blamed(family, question):
    answer = family.say(question)
    assert answer.startswith("I can't tell")
    assert "leaving out" in answer
    assert "bun" in answer


def test_everyone_is_each_person_and_nobody_with_nothing_saved_is_cleared(family):
    answer = family.say("can everyone eat dan dan noodles")
    assert "Nina is gluten-free" in answer
    assert "Omar is allergic to peanuts" in answer
    assert family.say("can everyone eat rice") == (
        "I found no listed allergen for Nina or Omar, and nothing against the diet. Brands vary, so check the label. "
        "I can't tell for Pia, as I have no allergies or diet saved."
    )


def test_an_empty_household_gets_no_clearance(home):
    assert home.say("can we eat rice") == "I have nobody's allergies or diet saved."


def test_a_recipe_that_answers_for_a_dish_is_named_and_does_not_stand_in_for_a_known_one(family):
    family.call("import_recipe", text="Lakeside tuna melt\nIngredients\n1 tin tuna\n50 g cheddar\nSteps\nGrill it.")
    assert family.say("can Nina eat a tuna melt").startswith("No.")
    assert family.say("can Nina eat lakeside tuna melt").endswith("That's by the recipe for lakeside tuna melt.")


def test_listing_an_allergen_adds_it_and_says_whose_it_is(family):
    assert family.say("add satay sauce and apples to the shopping list") == (
        "Added satay sauce and apples to the shopping list. "
        "Omar is allergic to peanuts, so keep the satay sauce apart. "
        "Nina is gluten-free, so check the label on the satay sauce."
    )
    assert family.say("add pears to the shopping list") == "Added pears to the shopping list."
    assert "Omar" not in family.say("add sweep up the peanuts to the to-do list")
