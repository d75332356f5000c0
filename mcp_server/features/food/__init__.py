"""The food table, and the check of a dish against the household's people. It has no tools: features call it."""

from mcp_server.features.food.model.allergies import read_allergen
from mcp_server.features.food.model.diets import read_diet
from mcp_server.features.food.model.dishes import foods_in_line, foods_in_name, known_as
from mcp_server.features.food.model.foods import ALLERGENS, Food, all_foods, find_food, usual_name
from mcp_server.features.food.model.ingredients import aisle_of, foods_in
from mcp_server.features.food.model.measures import (
    NOT_SOLD_BY,
    as_measured,
    convert,
    is_poured,
    measure_kind,
    write_measure,
)
from mcp_server.features.food.model.methods import foods_in_method
from mcp_server.features.food.model.mishearings import as_food, foods_like
from mcp_server.features.food.model.verdict import Conflict, Eater, Verdict, check, check_ingredients
from mcp_server.features.food.speech import word_conflicts, word_nothing_saved, word_verdict, word_whose

__all__ = [
    "ALLERGENS",
    "NOT_SOLD_BY",
    "Conflict",
    "Eater",
    "Food",
    "Verdict",
    "aisle_of",
    "all_foods",
    "as_food",
    "as_measured",
    "check",
    "check_ingredients",
    "convert",
    "find_food",
    "foods_in",
    "foods_in_line",
    "foods_in_method",
    "foods_in_name",
    "foods_like",
    "is_poured",
    "known_as",
    "measure_kind",
    "read_allergen",
    "read_diet",
    "usual_name",
    "word_conflicts",
    "word_nothing_saved",
    "word_verdict",
    "word_whose",
    "write_measure",
]
