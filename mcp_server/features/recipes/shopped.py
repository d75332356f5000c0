"""What dishes need beyond the pantry and the shopping list, and the record of those already shopped for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction

from mcp_server.core.call import Call
from mcp_server.core.region import has_imperial_pints
from mcp_server.core.store import rows
from mcp_server.features import food, lists, pantry
from mcp_server.features.recipes import meals
from mcp_server.features.recipes.recipe import Recipe
from mcp_server.features.recipes.shelf import recipe_by_id
from mcp_server.features.recipes.supplies import amounts_missing, shopping_names
from mcp_server.spoken.quantities import Quantity

UNPLANNED_DAYS = 7
"""A dish that was shopped for but never planned has a claim on the pantry for this long, or until it is cooked."""
NOTHING = Fraction(1, 100)
"""A share of a need so small that it is only rounding."""


@dataclass(frozen=True)
class Batch:
    """A recipe, at the size at which it will be cooked."""

    recipe: Recipe
    factor: Fraction = Fraction(1)
    day: date | None = None
    """Of its meal, if it is planned."""


@dataclass(frozen=True)
class Lack:
    """Something that the pantry is short of."""

    name: str
    unlisted: Quantity | None
    """What the shopping list does not yet hold of it for these dishes."""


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
    names = set(map(pantry.identity, shopping_names(asked)))
    listed: dict[str, list[lists.Item]] = {}
    for item in lists.open_items(call.db, lists.SHOPPING):
        listed.setdefault(pantry.identity(item.quantity.thing), []).append(item)
    shares, imperial = _shares(call), has_imperial_pints(call)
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
    today, db = call.now.date(), call.db
    for table in ("shopped_dishes", "shopped_amounts"):
        db.execute(f"DELETE FROM {table} WHERE until < ?", (str(call.local(call.steady_instant).date()),))
    until = {batch.day: str(batch.day or today + timedelta(UNPLANNED_DAYS)) for batch in batches}
    for batch in batches:
        db.execute("DELETE FROM shopped_dishes WHERE recipe_id = ? AND day = ''", (batch.recipe.id,))
        row = (batch.recipe.id, str(batch.day or ""), str(batch.factor), until[batch.day])
        db.execute("INSERT OR REPLACE INTO shopped_dishes VALUES (?, ?, ?, ?)", row)
    listed = [item.quantity.thing for item in lists.open_items(db, lists.SHOPPING)]
    additions = []
    for quantity in quantities:
        name = next((each for each in listed if pantry.same_thing(each, quantity.thing)), None)
        additions.append(lists.add(call, lists.SHOPPING, quantity, listed_as=name))
        if quantity.amount:
            share = (additions[-1].item.id, str(quantity.amount), quantity.unit, max(until.values()))
            db.execute("INSERT INTO shopped_amounts VALUES (NULL, ?, ?, ?, ?)", share)
    return additions


def on_ticked(call: Call, event: lists.ItemsTicked) -> None:
    """What was listed for a dish is in the pantry now, and the item may be listed again for something else."""
    call.db.executemany("DELETE FROM shopped_amounts WHERE item_id = ?", [(item.id,) for item in event.items])


def _others(call: Call, batches: Sequence[Batch]) -> list[Batch]:
    """Those shopped for earlier that are still to be cooked."""
    today, found = call.now.date(), []
    sql = "SELECT recipe_id, day, factor, until FROM shopped_dishes WHERE until >= ? ORDER BY rowid"
    for recipe_id, written_day, factor, until in rows(call.db, sql, str(today)):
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


def _shares(call: Call) -> dict[int, list[tuple[Fraction, str]]]:
    shares: dict[int, list[tuple[Fraction, str]]] = {}
    sql = "SELECT item_id, amount, unit FROM shopped_amounts WHERE until >= ?"
    for item_id, amount, unit in rows(call.db, sql, str(call.now.date())):
        shares.setdefault(item_id, []).append((Fraction(amount), unit))
    return shares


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
