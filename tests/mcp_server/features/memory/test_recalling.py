from pathlib import Path

import pytest

from appliance.models import models_folder
from mcp_server.language import embeddings
from tests.kit.household import Home

PAIRS = Path(__file__).with_name("recall_pairs")
needs_model = pytest.mark.skipif(not (models_folder() / embeddings.FOLDER).is_dir(), reason="MiniLM is not installed")


def shown(result):
    return result.data.get("facts") or result.data.get("medicines", [])


def score(home, name):
    """Of the questions that a fact answers, those that got it; of the near misses, those that got anything."""
    lines = [line for line in (PAIRS / name).read_text().splitlines() if line[0] != "#"]
    questions, fact = [], None
    for line in lines:
        if line[0] in "+-":
            questions.append((line[0], line[2:], fact))
        else:
            fact = shown(home.call("remember", sentence=line))
    answers = [(sign, text, fact, shown(home.call("recall", question=text))) for sign, text, fact in questions]
    missed = [text for sign, text, fact, got in answers if sign == "+" and got != fact]
    wrong = [text for sign, text, fact, got in answers if got and (sign == "-" or got != fact)]
    asked = sum(sign == "+" for sign, *_ in questions)
    print(f"{name}: found {asked - len(missed)} of {asked}; wrong {len(wrong)} of {len(questions)}", missed, wrong)
    return 1 - len(missed) / asked, len(wrong) / len(questions)


@needs_model
@pytest.mark.parametrize("name", ["first.txt", "second.txt", "third.txt", "unseen.txt"])
def test_most_rewordings_are_found_and_near_misses_are_not(home, name):
    found, wrong = score(home, name)
    assert found >= 0.75
    assert wrong <= 0.05


@needs_model
def test_a_fact_found_only_by_meaning_is_offered_as_the_closest(home):
    home.say("remember the sunscreen is in the beach bag")
    assert home.say("where's the sun cream") == "The closest I have is that the sunscreen is in the beach bag."


def test_without_the_model_words_still_find_facts(tmp_path, monkeypatch):
    monkeypatch.setenv("TRIVET_MODELS", str(tmp_path / "no models"))
    with Home(tmp_path / "home") as home:
        home.say("remember the sunscreen is in the beach bag", "remember the spare key is in the blue jar")
        assert "blue jar" in home.say("where's the extra key")
        assert "don't know" in home.say("where's the sun cream")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what is my daughter allergic to", "Mia is allergic to cashews."),
        ("does anyone have a nut allergy", "Mia is allergic to cashews."),
        ("what is Leo allergic to", "I have no allergy saved for Leo."),
        ("is Bob allergic to cashews", "I don't know. I have no allergy saved for Bob."),
        ("is Mia allergic to eggs", "I have no such allergy saved for Mia. Mia is allergic to cashews."),
        ("who's vegetarian", "Leo is vegetarian."),
        ("what doesn't Leo like", "Leo doesn't like olives."),
        ("tell me about Leo", "Leo is vegetarian and doesn't like olives."),
    ],
)
def test_a_question_about_people_is_answered_for_just_those_people(home, question, answer):
    home.say("my daughter Mia is allergic to cashews", "Leo is vegetarian and hates olives")
    assert home.say(question) == answer


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("can Mia eat satay", "No. Mia is allergic to peanuts"),
        ("can Mia have an apple", "no listed allergen for Mia"),
        ("can Mia eat zorblat crunch", "I can't tell"),
        ("can Maya eat satay", "Mia is allergic to peanuts, and this has peanuts, in the satay. I can't tell for Maya"),
        ("is soy sauce gluten free", "not gluten free"),
        ("does pesto have nuts in it", "has tree nuts"),
        ("what allergens are in hummus", "sesame"),
    ],
)
def test_a_food_is_checked_against_the_table(home, question, words):
    assert words in home.say("Mia has a peanut allergy", question)


def test_one_of_the_households_recipes_is_checked_by_its_ingredients(home):
    text = "Chicken soup\nIngredients\n1 chicken\n2 tbsp peanut butter\nMethod\nSimmer it all for an hour."
    assert home.call("import_recipe", text=text).status == "ok"
    assert home.say("Mia is allergic to peanuts", "can Mia have chicken soup").startswith("No. Mia is allergic")


@pytest.mark.parametrize("dinner", ["tonight's dinner", "dinner", "dinner tonight"])
def test_dinner_is_checked_as_whatever_is_planned(home, dinner):
    home.say("plan cheese omelette for tonight", "remember Leo is allergic to eggs")
    assert home.say(f"is {dinner} okay for Leo").startswith("No. Leo is allergic to eggs")


@pytest.mark.parametrize(
    "question", ["does Mia have any allergies I should know about", "Mia's coming for dinner, what should I avoid"]
)
def test_an_allergy_is_told_to_whoever_asks_what_to_beware_of(home, question):
    assert home.say("Mia is allergic to peanuts", question) == "Mia is allergic to peanuts."
    assert home.say("Mia's fine with peanuts now") == "Shall I remove Mia's allergy to peanuts?"
