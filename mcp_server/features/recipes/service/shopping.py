"""What dishes need beyond the pantry and the shopping list, shopping for it, and what cooking uses up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction

from mcp_server.core.call import Call
from mcp_server.core.region import has_imperial_pints, units_of
from mcp_server.features import food, lists, pantry
from mcp_server.features.recipes.model import supplies
from mcp_server.features.recipes.model.recipe import Recipe
from mcp_server.features.recipes.model.supplies import Batch
from mcp_server.features.recipes.store import meals, shopping
from mcp_server.features.recipes.store.recipes import recipe_by_id
from mcp_server.features.recipes.store.shopping import UNPLANNED_DAYS
from mcp_server.spoken.ingredients import Ingredient
from mcp_server.spoken.quantities import Quantity

NOTHING = Fraction(1, 100)
"""A share of a need so small that it is only rounding."""


@dataclass(frozen=True)
class Lack:
    """Something that the pantry is short of."""

    name: str
    unlisted: Quantity | None
    """What the shopping list does not yet hold of it for these dishes."""


def missing_for(call: Call, recipe: Recipe, servings: int | None = None) -> list[Quantity]:
    """What must be bought, each thing once, with the amount that is lacking where that is known."""
    return missing_of(call, recipe.times(recipe.factor_for(servings if recipe.servings else None)))


def missing_of(call: Call, ingredients: Iterable[Ingredient]) -> list[Quantity]:
    return supplies.shortfall(
        supplies.needs(ingredients, supplies.supplier(pantry.stock(call)), call.now.date()),
        metric=units_of(call) == "metric",
    )


def amounts_missing(call: Call, ingredients: Iterable[Ingredient]) -> list[Quantity]:
    """The same, but a thing comes once for each unit that cannot be added to another."""
    wanted = supplies.needs(ingredients, supplies.supplier(pantry.stock(call)), call.now.date())
    return [each for amounts in supplies.lacking_needs(wanted, metric=units_of(call) == "metric") for each in amounts]


def use_up(call: Call, ingredients: Iterable[Ingredient]) -> list[str]:
    """Returns what the pantry has to say of it."""
    supply = supplies.supplier(pantry.stock(call))
    used = []
    for ingredient in ingredients:
        if not ingredient.optional and ingredient.measures and (thing := supply(ingredient)):
            amount, first = supplies.amount_in(thing.unit, ingredient), ingredient.totals[0]
            used.append((thing.name, amount, thing.unit) if amount else (thing.name, float(first.amount), first.unit))
    return pantry.use(call, used)


def batches_of(planned: Iterable[meals.Meal]) -> list[Batch]:
    """A dish that is eaten twice in a day is one batch of both."""
    factors: dict[tuple[str, date], Batch] = {}
    for meal in planned:
        if meal.recipe and not meal.cooked:
            earlier = factors.get((meal.recipe.id, meal.day))
            factor = meal.factor + (earlier.factor if earlier else 0)
            factors[meal.recipe.id, meal.day] = Batch(meal.recipe, factor, meal.day)
    return list(factors.values())


def lacks(call: Call, batches: Sequence[Batch]) -> list[Lack]:
    """Together with the dishes already shopped for, since two dinners cannot both use the same six eggs."""
    if not batches:
        return []
    asked = [each for batch in batches for each in batch.recipe.times(batch.factor)]
    others = [each for batch in _others(call, batches) for each in batch.recipe.times(batch.factor)]
    names = set(map(pantry.identity, supplies.shopping_names(asked)))
    listed: dict[str, list[lists.Item]] = {}
    for item in lists.open_items(call.db, lists.SHOPPING):
        listed.setdefault(pantry.identity(item.quantity.thing), []).append(item)
    shares, imperial = shopping.shares(call), has_imperial_pints(call)
    found = []
    for need in amounts_missing(call, [*asked, *others]):
        if (identity := pantry.identity(need.thing)) in names:
            items = [item for item in listed.get(identity, ()) if pantry.same_thing(item.quantity.thing, need.thing)]
            found.append(Lack(need.thing, _unlisted(need, items, shares, imperial)))
    return found


def to_buy(call: Call, batches: Sequence[Batch]) -> list[Quantity]:
    """As they would be added to the shopping list."""
    wanted = (lack.unlisted for lack in lacks(call, batches) if lack.unlisted)
    return [Quantity(None, "", each.thing) if each.unit in food.NOT_SOLD_BY else each for each in wanted]


def shop_for(call: Call, batches: Sequence[Batch], quantities: Iterable[Quantity]) -> list[lists.Addition]:
    """Put what `to_buy` gave on the list, and remember what it is for."""
    db, until = call.db, shopping.note_dishes(call, batches)
    listed = [item.quantity.thing for item in lists.open_items(db, lists.SHOPPING)]
    additions = []
    for quantity in quantities:
        name = next((each for each in listed if pantry.same_thing(each, quantity.thing)), None)
        additions.append(lists.add(call, lists.SHOPPING, quantity, listed_as=name))
        if quantity.amount:
            shopping.note_share(db, additions[-1].item.id, quantity, max(until))
    return additions


def _others(call: Call, batches: Sequence[Batch]) -> list[Batch]:
    """Those shopped for earlier that are still to be cooked."""
    today, found = call.now.date(), []
    for recipe_id, written_day, factor, until in shopping.dishes_on(call.db, today):
        day = date.fromisoformat(written_day) if written_day else None
        is_asked = any(each.recipe.id == recipe_id and (None in (day, each.day) or day == each.day) for each in batches)
        if is_asked or (recipe := recipe_by_id(call.db, recipe_id)) is None:
            continue
        if day:
            is_coming = any(each.recipe.id == recipe_id for each in batches_of(meals.planned(call, day, day)))
        else:
            shopped_on = date.fromisoformat(until) - timedelta(UNPLANNED_DAYS)
            is_coming = (meals.last_cooked(call.db, recipe)[0] or date.min) < shopped_on
        if is_coming:
            found.append(Batch(recipe, Fraction(factor), day))
    return found


def _unlisted(
    need: Quantity, items: Sequence[lists.Item], shares: dict[int, list[tuple[Fraction, str]]], imperial: bool
) -> Quantity | None:
    """What a person listed is wanted for something else, so only what was listed for a dish counts."""
    if need.amount is None or need.unit in food.NOT_SOLD_BY:
        return None if items else need

    def size(quantity: Quantity) -> Fraction:
        return lists.amount_in(need.unit, quantity, imperial=imperial) or Fraction(0)

    rest = need.amount
    for item in items:
        for_dishes = sum(size(Quantity(*share, need.thing)) for share in shares.get(item.id, ()))
        rest -= min(for_dishes, size(item.quantity))
    return replace(need, amount=rest) if rest > NOTHING * need.amount else None
