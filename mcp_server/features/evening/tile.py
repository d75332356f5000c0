"""Tonight's dinner, and whether anything stands in its way."""

from collections.abc import Iterator
from functools import partial

from mcp_server.core.call import Call
from mcp_server.core.feature import Rank
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import Tile
from mcp_server.features import food, recipes
from mcp_server.features.evening.rescue import VIEW
from mcp_server.features.evening.tonight import tonight


def tiles(call: Call) -> Iterator[Tile]:
    evening = tonight(call)
    dinner, recipe = evening.dinner, evening.recipe
    tile = partial(Tile, "Dinner", icon="pot", order=20)
    if call.instant >= evening.window.end or (dinner and dinner.cooked):
        return
    if dinner is None:
        yield tile("Nothing planned", "Tap for ideas", opens=Step("find_recipes", {"suggest": True}))
    elif (verdict := recipes.check_dish(call.db, recipe or dinner.dish)).ruled_out:
        yield tile(dinner.dish, food.word_verdict(verdict), opens=Step("get_meal_plan"), rank=Rank.HEALTH)
    elif recipe is None:
        yield tile(dinner.dish, opens=VIEW)
    elif evening.fits is False:
        yield tile(dinner.dish, f"{recipe.minutes} min, with {evening.free_minutes} free", opens=VIEW, rank=Rank.DUE)
    else:
        opens = Step("get_recipe", {"recipe": recipe.id, "servings": dinner.servings})
        yield tile(dinner.dish, f"{recipe.minutes} min" if recipe.minutes else "", opens=opens)
