from mcp_server.features import food
from mcp_server.features.recipes.model.checks import check_recipe
from mcp_server.features.recipes.model.steps import waits_in
from mcp_server.features.recipes.store.recipes import book


def test_the_book_has_forty_mains_and_many_are_quick():
    mains = [recipe for recipe in book().values() if recipe.is_main]
    assert len(mains) >= 40
    assert sum(recipe.minutes < 20 for recipe in mains) >= 15


def test_every_recipe_is_whole_and_the_food_table_reads_every_word():
    for recipe in book().values():
        assert recipe.servings, recipe.name
        assert len(recipe.steps) >= 3, recipe.name
        assert [line for line in recipe.lines if not food.foods_in(line).is_read] == []
        assert all(each.measures or each.food.startswith(("Salt", "Pepper")) for each in recipe.ingredients)
        assert all(wait < 60 * recipe.minutes for step in recipe.steps for wait in waits_in(step)), recipe.name


def test_no_step_in_the_book_is_taken_to_add_an_allergen():
    everyone = [food.Eater(name, (name,)) for name in food.ALLERGENS]
    for recipe in book().values():
        whole, listed = check_recipe(recipe, everyone), food.check_ingredients(recipe.lines, everyone)
        assert not whole.cant_tell, recipe.name
        assert {each.person for each in whole.conflicts} == {each.person for each in listed.conflicts}, recipe.name


def test_each_common_diet_has_a_week_of_dinners():
    for diet in ("vegan", "vegetarian", "gluten-free", "dairy-free", "halal"):
        eaters = [food.Eater("Ana", diets=(diet,))]
        assert sum(it.is_main and not check_recipe(it, eaters).ruled_out for it in book().values()) >= 7, diet
