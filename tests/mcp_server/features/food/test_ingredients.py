import pytest

from mcp_server.features.food import ALLERGENS, aisle_of, foods_in
from mcp_server.features.food.model.ingredients import density_of


@pytest.mark.parametrize(
    ("text", "allergens"),
    [
        ("2 tbsp smooth peanut butter", "peanuts"),
        ("400ml coconut milk", ""),
        ("coconut, milk", "milk"),
        ("butternut squash, nutmeg, eggplant, buckwheat, cream of tartar, water chestnuts", ""),
        ("almond croissant", "tree nuts, milk, wheat, gluten"),
        ("egg noodles", "eggs, wheat, gluten"),
        ("Worcestershire sauce", "fish"),
        ("gluten-free pasta", ""),
        ("pasta (gluten-free)", ""),
        ("pasta (or gluten-free)", "wheat, gluten"),
        ("not gluten-free pasta", "wheat, gluten"),
        ("gluten-free soy sauce", "soy"),
        ("gluten-free toast with pasta", "wheat, gluten"),
        ("vegan mayo", ""),
        ("vegan pesto", "tree nuts"),
        ("lactose-free milk", "milk"),
        ("eggs free range", "eggs"),
        ("nut-free almonds", "tree nuts"),
    ],
)
def test_a_line_certainly_holds_just_these_allergens(text, allergens):
    reading = foods_in(text)
    assert reading.is_read
    assert ", ".join(name for name in ALLERGENS if name in reading.contains) == allergens


@pytest.mark.parametrize("text", ["zorblat crunch", "zorblat sauce", "sauce", "2 large", "🥜", "rice with मूंगफली"])
def test_what_is_not_known_is_unread(text):
    assert not foods_in(text).is_read


def test_non_veg_is_not_veg():
    assert "meat" in foods_in("non-veg biryani").contains
    assert "meat" not in foods_in("veg biryani").contains | foods_in("veg biryani").often


def test_the_aisle_follows_the_last_food_and_its_form():
    asked = ["almond croissants", "frozen peas", "dried thyme", "zorblat"]
    assert [aisle_of(text) for text in asked] == ["bakery", "frozen", "herbs and spices", None]


def test_a_density_is_given_only_for_the_very_food():
    assert density_of("2 cups plain flour, sifted") == 0.53
    assert [density_of(text) for text in ("zorblat flour", "cooked quinoa", "quinoa flour")] == [None] * 3


def test_a_cut_is_meat_though_no_animal_is_named():
    assert "meat" in foods_in("honey garlic wings").contains


def test_creamy_is_a_doubt_only_where_it_could_hide_milk():
    assert foods_in("creamy peanut butter").is_read
    assert foods_in("creamy ricotta").is_read
    assert foods_in("creamy polenta").unread == ("creamy",)
