"""The food table, and the one check of a dish against the household's people. Pure data and pure functions."""

from mcp_server.features.food.allergies import read_allergen
from mcp_server.features.food.diets import read_diet
from mcp_server.features.food.dishes import foods_in_line, foods_in_name, known_as
from mcp_server.features.food.foods import ALLERGENS, Food, all_foods, find_food, usual_name
from mcp_server.features.food.measures import NOT_SOLD_BY, as_measured, convert, is_poured, measure_kind, write_measure
from mcp_server.features.food.methods import foods_in_method
from mcp_server.features.food.mishearings import as_food, foods_like
from mcp_server.features.food.omissions import leave_out
from mcp_server.features.food.reading import Reading, aisle_of, density_of, foods_in
from mcp_server.features.food.verdict import Conflict, Eater, Verdict, check, check_ingredients
from mcp_server.features.food.wording import word_conflicts, word_nothing_saved, word_verdict, word_whose

__all__ = [
    "ALLERGENS",
    "NOT_SOLD_BY",
    "Conflict",
    "Eater",
    "Food",
    "Reading",
    "Verdict",
    "aisle_of",
    "all_foods",
    "as_food",
    "as_measured",
    "check",
    "check_ingredients",
    "convert",
    "density_of",
    "find_food",
    "foods_in",
    "foods_in_line",
    "foods_in_method",
    "foods_in_name",
    "foods_like",
    "is_poured",
    "known_as",
    "leave_out",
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
