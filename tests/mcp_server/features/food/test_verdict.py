import pytest

from mcp_server.features.food import Eater, check, read_allergen, read_diet, word_verdict

MIA = Eater("Mia", allergies=("peanuts",))


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("Nuts", ("peanuts", "tree nuts")),
        ("shellfish", ("crustaceans", "molluscs")),
        ("lactose", ("milk",)),
        ("sesame seeds and penicillin", ("sesame", "penicillin")),
        ("bee stings", ("bee stings",)),
    ],
)
def test_an_allergy_is_named_as_the_table_names_it_or_kept(said, names):
    assert read_allergen(said) == names
    assert [again for name in names for again in read_allergen(name)] == list(names)


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("a veggie", "vegetarian"),
        ("coeliac", "gluten-free"),
        ("doesn't eat pork", "no pork"),
        ("no red meat", "no red meat"),
        ("nut-free", "no peanuts or tree nuts"),
        ("non-veg", None),
        ("not vegan", None),
        ("keto", None),
    ],
)
def test_a_diet_is_given_its_usual_name(said, name):
    assert read_diet(said) == name
    assert name is None or read_diet(name) == name


@pytest.mark.parametrize(
    ("allergy", "dish"),
    [("peanuts", "satay"), ("tomatoes", "ketchup"), ("cashews", "marzipan"), ("cod", "tuna"), ("annatto", "annatto")],
)
def test_hidden_and_kindred_allergens_rule_a_dish_out(allergy, dish):
    assert check([dish], [Eater("Leo", (allergy,))]).ruled_out


def test_often_rules_out_for_health_and_only_warns_for_other_diets():
    assert check(["oats"], [Eater("Ana", diets=("gluten-free",))]).ruled_out
    verdict = check(["pasta"], [Eater("Ana", diets=("vegan",))])
    assert not verdict.ruled_out
    assert word_verdict(verdict) == "Ana is vegan, and pasta often has eggs."


def test_an_unread_ingredient_cannot_be_told_but_a_conflict_is_still_named():
    verdict = check(["satay", "zorblat crunch"], [MIA])
    assert verdict.ruled_out
    assert verdict.cant_tell
    assert "peanuts" in word_verdict(verdict)
    assert "I can't tell" in word_verdict(verdict)
    assert check([], [MIA]).cant_tell


def test_a_dislike_is_mentioned_and_rules_nothing_out():
    verdict = check(["shiitake"], [Eater("Leo", ("penicillin",), dislikes=("mushrooms",))])
    assert verdict.clear
    assert word_verdict(verdict).startswith("I found no listed allergen for Leo.")
    assert "doesn't like the mushroom" in word_verdict(verdict)


def test_what_the_table_cannot_check_is_said():
    assert word_verdict(check(["rice"], [Eater("Ana", diets=("keto",))])) == "I can't check for keto."
    assert "Only the label" in word_verdict(check(["chicken"], [Eater("Ana", diets=("halal",))]))


def test_kosher_keeps_meat_from_milk():
    assert check(["beef", "cheddar"], [Eater("Avi", diets=("kosher",))]).ruled_out
