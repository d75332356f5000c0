"""Dishes by name: each cuisine's table, heads such as "melt", and which names are known well enough to clear.

They lie over the food table, and only the food check reads them: to a shopping list, "hero" is no sandwich.

The files in `data/cuisines` have the form that `foods.py` describes. A part may be a food, another dish, or a shared
row of `bases.txt`. A row lists only a dish's main parts, so it cannot clear the dish of celery, garlic or pork.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache

from mcp_server.features.food.model.claims import claims_in
from mcp_server.features.food.model.foods import DISHES, Food, Words, by_name, read_table, text_of, words_of
from mcp_server.features.food.model.ingredients import Reading, foods_in

SUCH_A_DISH = "that kind of dish"
"""What a head is called in speech."""

# What may stand before and after a food and leave it that food. "Thai", "crispy" and "roast" make a dish of it.
_BEFORE = frozenset(
    words_of(
        "a an the some any this that these those my our his her more of one two three four five six half dozen few "
        "little bit bite piece slice spoon spoonful teaspoon tablespoon cup glass mug bowl plate handful scoop portion "
        "serving helping bag packet pack box can tin jar bottle carton tub bunch g kg ml l oz lb gram pound litre "
        "liter pint gallon small medium large big baby whole plain fresh raw ripe organic frozen boiled hard soft "
        "steamed sliced chopped grated peeled seedless boneless skinless salted unsalted unsweetened smoked tinned "
        "canned semi skimmed low fat leftover homemade regular"
    )
)
_AFTER = frozenset(words_of("breast thigh drumstick leg fillet leaf floret juice"))
_A_PORTION = re.compile(r"\b(?:slice|bite|square|strip|ball|finger)s? of\b", re.IGNORECASE)
_COLOURS = frozenset({"red", "green", "yellow", "white", "black", "brown", "purple"})


@cache
def with_dishes() -> Mapping[Words, Food]:
    rows = {**by_name(), **read_table(f"[{DISHES}]\n{text_of('cuisines/*.txt')}", by_name())}
    # Dishes that share a row are only alike, so each is spoken of by its own name.
    for food in {id(food): food for food in rows.values() if food.is_made}.values():
        for kind in food.kinds[1:]:
            rows |= dict.fromkeys(map(words_of, kind), replace(food, name=kind[0]))
    return rows


@cache
def as_served() -> Mapping[Words, Food]:
    """On a plate, grits come with butter and udon in fish broth."""
    rows = dict(with_dishes())
    for line in text_of("as_served.txt").splitlines():
        if not line.startswith("#"):
            names, parts = ([words_of(cell) for cell in column.split(",")] for column in line.split("|"))
            extras = [with_dishes()[part] for part in parts]
            besides = frozenset[str]().union(*(extra.contains | extra.often for extra in extras))
            rows |= {
                name: replace(rows[name], often=(rows[name].often | besides) - rows[name].contains) for name in names
            }
    return rows


@cache
def with_heads() -> Mapping[Words, Food]:
    heads = read_table(f"[{DISHES}]\n{text_of('heads.txt')}", with_dishes())
    return {**as_served(), **{words: replace(head, name=SUCH_A_DISH) for words, head in heads.items()}}


def foods_in_line(line: str) -> Reading:
    """The foods and dishes in an ingredient line."""
    return foods_in(line, with_dishes)


def foods_in_name(name: str) -> Reading:
    """What a dish's name tells of it. Of one that the table lacks, that is its words and what its kind often holds."""
    return foods_in(_A_PORTION.sub("", name), as_served if known_as(name) else with_heads)


@lru_cache(maxsize=1024)
def known_as(name: str) -> tuple[Food, ...]:
    """The rows of a name that is one food or dish, or a list of them with commas. Otherwise nothing."""
    pieces = [piece for piece in name.split(",") if piece.strip()]
    foods = [_row_of(piece) for piece in pieces]
    if not all(foods):  # "chicken and rice" is a dish, but "an apple and a pear" is not
        foods = [_row_of(each) for piece in pieces for each in piece.split(" and ")]
        foods = [food if food and not food.is_made and "fruit" in food.contains else None for food in foods]
    return tuple(filter(None, foods)) if all(foods) else ()


def _row_of(name: str) -> Food | None:
    if name.rstrip(" .?!")[-1:].isdigit():  # words drop their figures, but "chicken 65" is not plain chicken
        return None
    said = words_of(name)
    claimed = {at for claim in claims_in(said) for at in range(claim.start, claim.end)}
    words = tuple(word for at, word in enumerate(said) if at not in claimed)
    flavours: set[str] = set()
    for start, word in enumerate(words):
        rest = words[start:]
        if len(rest) > 1 and rest in with_heads() and rest not in with_dishes():
            break
        food = with_dishes().get(rest) or (with_dishes().get(rest[:-1]) if rest[-1] in _AFTER else None)
        if food:
            is_recoloured = food.aisle not in ("produce", "bakery") and not _COLOURS.isdisjoint(words[:start])
            # A curry or a taco has nothing that it always holds.
            is_anything = food.vague or (food.is_made and not any(usual for _, usual in food.parts))
            return None if is_recoloured or is_anything or not flavours <= food.contains | food.often else food
        if word in _BEFORE or word in _COLOURS:
            continue
        # "Strawberry jam" is jam, since its row tells of strawberries.
        if not (flavour := by_name().get((word,))) or flavour.is_made or flavours:
            break
        flavours.add(flavour.name)
    return None
