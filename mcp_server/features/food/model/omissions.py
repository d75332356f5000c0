"""A dish with something left out, as in "without the bun"."""

from collections.abc import Iterable
from dataclasses import replace

from mcp_server.features.food.model.allergies import allergens_named
from mcp_server.features.food.model.foods import ALLERGENS, DISHES, Food, words_of
from mcp_server.features.food.model.ingredients import Reading


def leave_out(reading: Reading, things: Iterable[str]) -> Reading:
    """Only what is put in as itself comes out: a pizza without the milk keeps its cheese."""
    names = frozenset(name for thing in things for name in allergens_named(words_of(thing))[0])
    return replace(reading, foods=tuple(filter(None, (_less(food, names) for food in reading.foods))))


def _less(food: Food, names: frozenset[str]) -> Food | None:
    if _is_one_of(food, names):
        return None
    if food.aisle != DISHES:
        return food
    contains, often = {food.kinds[0][0]}, set[str]()
    for part, usual in food.parts:
        if kept := _less(part, names):
            (contains if usual else often).update(kept.contains)
            often.update(kept.often)
    # A claim such as "gluten-free" has taken its own things out, and perhaps put others in.
    stand_ins = food.often.difference(*(part.contains | part.often for part, _ in food.parts))
    certain = food.contains & contains
    return replace(
        food, contains=certain, often=((food.contains | food.often) & (often | contains) | stand_ins) - certain
    )


def _is_one_of(food: Food, names: frozenset[str]) -> bool:
    """Cheddar is cheese, and a cashew is a nut, but cheese is not milk."""
    if food.kinds[0][0] in names:
        return True
    usual = [part for part, is_usual in food.parts if is_usual]
    if food.aisle == DISHES or len(usual) != 1 or (usual[0].name in ALLERGENS and food.aisle != "nuts and seeds"):
        return False
    return _is_one_of(usual[0], names)
