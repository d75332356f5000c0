"""The rules for when two names are one thing."""

from functools import lru_cache

from mcp_server.features.food import Food, aisle_of, find_food, foods_in, usual_name
from mcp_server.spoken.words import key

# Asking for one of these is asking for any member. Asking for milk is not asking for cheddar.
_FAMILIES = frozenset(
    {"cheese", "pasta", "noodles", "beans", "fish", "fruit", "berries", "vegetables", "bread", "herbs", "meat"}
)
_WITH_VARIETIES = frozenset({"milk", "cream", "rice", "lentils", "flour", "sugar", "steak", "sausage", "wine", "beer"})


@lru_cache(maxsize=8192)
def identity(name: str) -> str:
    """Names that may be one thing share this: "scallions" and "spring onions", "eggs" and "large eggs"."""
    food = _food_of(name)
    usual = key((_usual_ending(name) if food else None) or name)
    return key(food.name) if food and usual.endswith(f" {key(food.name)}") else usual


def same_thing(one: str, other: str) -> bool:
    """ "Wine" is either, but "red wine" is not "white wine", and "butter" is never "peanut butter"."""
    shared = identity(one)
    if shared != identity(other):
        return False
    are_varieties = key(one).endswith(f" {shared}") and key(other).endswith(f" {shared}")
    return key(one) == key(other) or not are_varieties


@lru_cache(maxsize=8192)
def is_kind_of(name: str, wanted: str) -> bool:
    """ "Chicken thighs" are chicken and "cheddar" is cheese, but "chicken stock" is not chicken."""
    family, foods = _food_of(wanted), foods_in(name).foods
    if family is None:
        return not foods_in(wanted).foods and key(name).endswith(f" {key(wanted)}")
    if not foods or key(wanted).endswith(f" {key(family.name)}"):
        return False
    if foods[0] == family and family.aisle in ("meat", "fish"):
        is_a_cut = len(foods) > 1 or key(wanted) in key(name) or _is_variety(name, wanted, family)
        return is_a_cut and all(food.aisle in ("meat", "fish") for food in foods)
    if family.name in ("oil", "vinegar"):
        return key(name).endswith(f" {family.name}")
    is_member = family.name in _FAMILIES and family.name in foods[-1].contains and foods[-1].aisle == family.aisle
    return is_member or (foods == (family,) and _last_food(name) == family and _is_variety(name, wanted, family))


@lru_cache(maxsize=8192)
def family_of(name: str) -> str:
    """A coarse name to look things up by. Whatever `is_kind_of` this, or is this, has it among its `families`."""
    food = _food_of(name)
    return food.name if food else key(name).rpartition(" ")[2]


@lru_cache(maxsize=8192)
def families(name: str) -> frozenset[str]:
    foods = foods_in(name).foods
    wider = {foods[0].name, *(foods[-1].contains & _FAMILIES)} if foods else set()
    return frozenset({family_of(name), key(name).rpartition(" ")[2], *wider})


def _is_variety(name: str, wanted: str, row: Food) -> bool:
    """A row of the food table may hold a food and its varieties, or only kin: camembert is no brie."""
    has_varieties = row.aisle == "produce" or row.name in _FAMILIES | _WITH_VARIETIES
    is_either_plain = key(row.name) in (identity(name), identity(wanted))
    return f" {identity(name)}".endswith(f" {identity(wanted)}") or (has_varieties and is_either_plain)


def is_food(name: str) -> bool:
    return _food_of(name) is not None


@lru_cache(maxsize=8192)
def _food_of(name: str) -> Food | None:
    """Words in front may describe a food, unless they move it to another aisle, as "frozen" and "dried" do."""
    if food := find_food(name):
        return food
    reading, food = foods_in(name), _last_food(name)
    return food if food and reading.is_read and reading.foods == (food,) and aisle_of(name) == food.aisle else None


def _last_food(name: str) -> Food | None:
    """The food with which a name ends. "Onion powder" ends with none."""
    return find_food(_usual_ending(name) or "")


def _usual_ending(name: str) -> str | None:
    words = name.split()
    return next(filter(None, (usual_name(" ".join(words[start:])) for start in range(len(words)))), None)
