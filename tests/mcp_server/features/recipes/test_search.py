import pytest

from mcp_server.features.recipes import Recipe
from mcp_server.features.recipes.service.suggestions import SHORTLIST
from mcp_server.features.recipes.store import index, recipes

MANY = 3 * SHORTLIST


@pytest.fixture
def many(home):
    """The one that the pantry can supply and Mia can eat is the oldest."""
    best = Recipe("Leek supper", ("2 leeks", "1 swede", "1 turnip"), minutes=10)
    nutty = [Recipe(f"Satay supper {at}", ("2 leeks", "50 g peanuts"), minutes=10) for at in range(MANY)]
    far = [Recipe(f"Venison supper {at}", ("1 kg venison", "1 leek"), minutes=10) for at in range(MANY)]
    home.transact(lambda call: [recipes.save(call.db, each) for each in (best, *nutty, *far)])
    home.call("update_pantry", action="have", items=["leeks", "swede", "turnip", "peanuts"])
    home.call("remember", sentence="Mia is allergic to peanuts")


def test_the_best_of_many_is_suggested_and_all_are_counted(home, many):
    assert home.call("find_recipes", suggest=True).data["recipes"][0]["name"] == "Leek supper"
    assert home.call("find_recipes", query="venison").speech.startswith(f"I have {MANY} recipes")
    assert home.call("find_recipes", query="vegan supper without peanuts").speech.startswith("Leek supper:")
    assert home.call("get_recipe", recipe="leak super").question.prompt == "Do you mean leek supper?"


def test_a_recipe_is_found_again_after_an_undo_and_after_an_upgrade(home, monkeypatch):
    home.call("import_recipe", text="Leek supper\n\nIngredients\n- 1 swede\n\nSteps\n1. Boil it.")
    home.call("remove_recipe", recipe="leek supper")
    assert "no recipe" in home.call("find_recipes", query="swede").speech
    home.call("undo_change")
    assert "Leek supper" in home.call("find_recipes", query="swede").speech
    home.transact(lambda call: call.db.execute("DELETE FROM recipe_terms").fetchall())
    monkeypatch.setattr(index, "RELEASE", "next")
    home.say("")
    assert "Leek supper" in home.call("find_recipes", query="swede").speech
