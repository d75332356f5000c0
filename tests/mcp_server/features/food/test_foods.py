import pytest

from mcp_server.features.food import ALLERGENS, Eater, all_foods, check, find_food, foods_in
from mcp_server.features.food.model.foods import read_table


def test_the_table_is_large_and_each_name_finds_its_own_food():
    assert len(all_foods()) >= 700
    for food in all_foods():
        assert food.aisle
        assert food.density is None or 0.05 < food.density < 1.5
        assert not food.contains & food.often
        for name in (food.name, *food.synonyms):
            assert find_food(name.upper()) is food
            assert not foods_in(name).unread, name


def test_reading_a_name_in_a_line_loses_none_of_its_allergens():
    for food in all_foods():
        for name in (food.name, *food.synonyms):
            assert set(food.allergens) <= foods_in(f"2 cups {name}, chopped").contains, name


def test_every_allergen_is_a_row_and_wheat_always_brings_gluten():
    assert [find_food(name).name for name in ALLERGENS] == list(ALLERGENS)
    assert all("gluten" in food.contains for food in all_foods() if "wheat" in food.contains)
    assert find_food("barley").allergens == ("gluten",)


@pytest.mark.parametrize(
    ("diet", "allergens"),
    [
        ("vegan", {"milk", "eggs", "fish", "crustaceans", "molluscs"}),
        ("vegetarian", {"fish", "crustaceans", "molluscs"}),
        ("kosher", {"crustaceans", "molluscs"}),
        ("dairy-free", {"milk"}),
        ("gluten-free", {"wheat", "gluten"}),
    ],
)
def test_diets_agree_with_allergens(diet, allergens):
    for food in all_foods():
        if allergens & food.contains:
            assert check([food.name], [Eater("Ana", diets=(diet,))]).ruled_out, food.name


@pytest.mark.parametrize(
    ("table", "cause"), [("leek\nleeks", "twice"), ("soup | leek", "does not list"), ("a | b\nb | ?a", "itself")]
)
def test_a_faulty_table_is_refused_with_its_cause(table, cause):
    with pytest.raises(ValueError, match=cause):
        read_table(table)
