"""A recipe's ingredients against the pantry's stock: what is there, and what is missing."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import lru_cache
from math import ceil

from mcp_server.features import food, lists, pantry
from mcp_server.features.recipes.model.recipe import Recipe
from mcp_server.spoken.ingredients import EXACT, METRIC, Ingredient, Measure
from mcp_server.spoken.quantities import Quantity
from mcp_server.spoken.words import key, plural, singular

TAKEN_FOR_GRANTED = frozenset({"water", "ice", "salt", "pepper"})
_NO_OTHER_THING = re.compile(
    r"\b(boneless|skinless|bone-in|skin-on|fresh|raw|ripe|firm|lean|baby|organic|free[- ]range|extra[- ]virgin)\b,? ",
    re.IGNORECASE,
)
NEARLY_ENOUGH = 0.9
"""Nobody goes to the shop for the last tenth of anything."""
_NONE, _ALL = Fraction(0), Fraction(1)

Supply = Callable[[Ingredient], pantry.Thing | None]
"""What on hand would be used for an ingredient."""


@dataclass(frozen=True)
class Need:
    ingredient: Ingredient
    thing: pantry.Thing | None
    """What would be used for it, if anything is on hand."""
    short: Fraction
    """The share of the amount that is lacking."""


@dataclass(frozen=True)
class Batch:
    """A recipe, at the size at which it will be cooked."""

    recipe: Recipe
    factor: Fraction = Fraction(1)
    day: date | None = None
    """Of its meal, if it is planned."""


def supplier(stock: pantry.Stock) -> Supply:
    return lambda ingredient: next(filter(None, map(stock.supply, _sought(ingredient.food, ingredient.text))), None)


def needed_names(ingredients: Iterable[Ingredient]) -> list[str]:
    return [_NO_OTHER_THING.sub("", _names(each.food)[0]) for each in filter(_matters, ingredients)]


def needs(ingredients: Iterable[Ingredient], supply: Supply, today: date) -> list[Need]:
    """One for each ingredient that matters. Two lines that take the same thing draw on it in turn."""
    found = []
    taken: dict[str, float] = {}
    for ingredient in filter(_matters, ingredients):
        thing = (stocked := supply(ingredient)) and pantry.still_good(stocked, today)
        if thing is None or not thing.on_hand:
            found.append(Need(ingredient, None, _ALL))
            continue
        short = _NONE
        if thing.amount is not None and (wanted := amount_in(thing.unit, ingredient)):
            left = max(0, thing.amount - taken.get(thing.name, 0))
            taken[thing.name] = taken.get(thing.name, 0) + wanted
            if left < NEARLY_ENOUGH * wanted or (not thing.unit and left < wanted):
                short = Fraction(1 - left / wanted).limit_denominator(1000)
        found.append(Need(ingredient, thing, short))
    return found


def shortfall(wanted: Iterable[Need], *, metric: bool) -> list[Quantity]:
    """Each thing once, with no amount if its units cannot be added."""
    lacking = lacking_needs(wanted, metric=metric)
    return [Quantity(None, "", first.thing) if others else first for first, *others in lacking]


def shopping_names(ingredients: Iterable[Ingredient]) -> list[str]:
    return [_names(each.food)[0] for each in filter(_matters, ingredients)]


def lacking_needs(wanted: Iterable[Need], *, metric: bool) -> list[list[Quantity]]:
    lacking: dict[str, list[Quantity]] = {}
    names: dict[str, str] = {}
    for need in wanted:
        if need.short:
            name = _names(need.ingredient.food)[0]
            measure = _for_shopping(need.ingredient, metric)
            amount = (measure.most or measure.amount) * need.short if measure else None
            first = names.setdefault(pantry.identity(name), name)  # scallions are spring onions
            quantity = Quantity(amount, measure.unit if measure else "", name)
            lacking.setdefault(key(first if pantry.same_thing(first, name) else name), []).append(quantity)
    # What a shop sells by goes first, so that spoons are added to grams and not grams to spoons.
    in_order = (sorted(each, key=lambda it: it.unit in food.NOT_SOLD_BY) for each in lacking.values())
    return [_worth_listing([_rounded_up(total) for total in lists.summed(each)]) for each in in_order]


def _worth_listing(amounts: list[Quantity]) -> list[Quantity]:
    """A bulb of garlic and two cloves, or a spoon and a sprig of thyme, are one line."""
    return [each for each in amounts if each.unit not in food.NOT_SOLD_BY] or amounts[:1]


def _matters(ingredient: Ingredient) -> bool:
    return not ingredient.optional and not _is_taken_for_granted(ingredient.food)


@lru_cache(maxsize=4096)
def _sought(name: str, line: str) -> tuple[str, ...]:
    """The names to look for in the pantry, the best first."""
    names = _names(name)
    names = (*names, *(_NO_OTHER_THING.sub("", each) for each in names))
    if re.search(r"\b(can|tin)s?\b", line.partition(name)[0]):
        names = (*(f"canned {each}" for each in names), *names)
    return tuple(dict.fromkeys(names))


@lru_cache(maxsize=4096)
def _names(name: str) -> tuple[str, ...]:
    """The alternatives, each whole: "vegetable or chicken stock" is no vegetable."""
    *others, last = [part for part in re.split(r",? (?:and/)?or |, (?=.* or )", name) if part.strip()] or [name]
    noun = last.rpartition(" ")[2]
    shares_noun = " " in last or not all(food.foods_in(other).foods for other in others)

    def whole(other: str) -> str:
        is_whole = food.foods_in(other).foods and not food.find_food(f"{other.split()[-1]} {noun}")
        return other if is_whole or not shares_noun else f"{other} {noun}"

    return (*map(whole, others), last)


@lru_cache(maxsize=4096)
def _is_taken_for_granted(name: str) -> bool:
    reading = food.foods_in(name)
    is_vegetable = re.search(r"\b(red|green|yellow|sweet|hot) pepper|peppers", name, re.IGNORECASE)
    return reading.is_read and not is_vegetable and all(each.name in TAKEN_FOR_GRANTED for each in reading.foods)


def amount_in(unit: str, ingredient: Ingredient) -> float | None:
    """By the measure that needs the least converting. None when none converts: cloves are not bulbs."""
    kind = food.measure_kind(unit)
    nearest = sorted(ingredient.totals, key=lambda each: (each.unit != unit, food.measure_kind(each.unit) != kind))
    amounts = (food.convert(each.amount, each.unit, unit, ingredient.food) for each in nearest)
    return next(filter(None, amounts), None)


def _for_shopping(ingredient: Ingredient, metric: bool) -> Measure | None:
    totals = ingredient.totals
    if not totals or totals[0].unit not in EXACT:
        return next(iter(totals), None)
    return next((each for each in totals if each.unit in EXACT and (each.unit in METRIC) == metric), totals[0])


def _rounded_up(quantity: Quantity) -> Quantity:
    """Half a lemon cannot be bought."""
    if quantity.amount is None:
        return quantity
    is_whole = quantity.unit not in EXACT or quantity.amount > 20
    amount = Fraction(ceil(quantity.amount - Fraction(1, 100)) or 1) if is_whole else quantity.amount
    *kind, noun = quantity.thing.split()
    name = " ".join([*kind, plural(singular(noun))]) if amount > 1 and not quantity.unit else quantity.thing
    return Quantity(amount, quantity.unit, name)
