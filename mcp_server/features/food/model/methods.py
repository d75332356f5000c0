"""The foods that a recipe's steps and notes bring in, beyond its list of ingredients."""

import re
from collections.abc import Iterator
from functools import lru_cache

from mcp_server.features.food.model.claims import claims_in
from mcp_server.features.food.model.dishes import foods_in_line, with_dishes
from mcp_server.features.food.model.foods import DISHES, Food, Words, words_of
from mcp_server.features.food.model.ingredients import Reading, longest_name

_SENTENCE = re.compile(r"(?<=[.!?;:])\s")
_CLAUSE = re.compile(r"[,()/]")
# Foods that are also things to do, or kitchen things. They are food only as in "serve with toast".
_ALSO_NOT_FOOD = frozenset(
    words_of("roll toast wrap cream spread crumble shake mash ice stir barbecue bbq poke sponge loaf curd sub nugget")
    + words_of("marrow sole chuck flank breast wing thigh blood port smelt brill perch fluke bass skate twirl galette")
)
_FOOD_IF_PLURAL = {"fry": "fries", "sprinkle": "sprinkles", "crisp": "crisps", "chip": "chips"}
_BRINGS_IN = frozenset(
    words_of("with of some more extra little add on in into over or use g ml cup tbsp tsp whipped warm warmed hot")
)
_WARE = frozenset(words_of("pan tin tray dish stone cutter knife paper iron maker case mould mold board peel liner"))
# What the ingredients are made into, or likened to.
_MADE_HERE = frozenset(
    words_of(
        "dough batter pastry cake cupcake cookie biscuit muffin pancake crepe waffle brownie scone bread loaf bun roll "
        "flatbread roux"
    )
)
_BAKED_FROM = frozenset({"flour", "meal", "starch", "oats", "polenta", "cornflour", "tapioca", "gram flour", "eggs"})
_MADE_OF_ANYTHING = frozenset(
    words_of("meatball icing frosting gravy broth meringue caramel ganache porridge mash syrup")
)
_LIKENED = re.compile(r"\b(?:resembles?|looks? like|(?:size|consistency|texture) of) (?:an? )?(?:\w+ )?\w+|\w+-sized?")
_ADDED_LAST = re.compile(
    r"\b(?:serv|top|sprinkl|scatter|garnish|drizzl|finish|brush|dust)\w*(?: \w+){0,2}? with "
    r"(?!the\b|your\b|a (?:\w+ )?(?:spoon|fork|brush|spatula|knife|lid)\b)([^.,;!()]+)",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def foods_in_method(text: str, ingredients: tuple[str, ...]) -> Reading:
    """ "The noodles" are the rice noodles of the list, and add no wheat. `unread` holds unknown toppings and sides."""
    sentences = _SENTENCE.split(_LIKENED.sub(" ", text))
    foods = (food for sentence in sentences for food in _brought_in(sentence, _listed(ingredients)))
    toppings = (each for found in _ADDED_LAST.findall(text) for each in re.split(r" (?:and|or) ", found))
    unread = (each.strip() for each in toppings if _is_unknown_topping(each))
    return Reading(tuple(dict.fromkeys(foods)), tuple(unread))


def _is_unknown_topping(words: str) -> bool:
    reading = foods_in_line(words)
    return len(words.split()) <= 3 and not reading.foods and bool(reading.unread) and "the" not in words.split()


@lru_cache(maxsize=512)
def _listed(ingredients: tuple[str, ...]) -> frozenset[str]:
    """What a step may call the ingredients: by their last word, or by their kind, as "pasta" for penne."""
    names: set[str] = set()
    for line in ingredients:
        words = words_of(line)
        claimed = {at for claim in claims_in(words) for at in range(claim.start, claim.end)}
        for at in range(len(words)):
            length, food = longest_name(words, at, claimed, with_dishes)
            if food:
                names |= {words[at + length - 1], *food.contains}
                names |= {"nuts"} if food.contains & {"tree nuts", "peanuts"} else set()
    return frozenset(names)


def _brought_in(sentence: str, listed: frozenset[str]) -> Iterator[Food]:
    is_definite = False
    for clause in _CLAUSE.split(sentence):
        words = words_of(clause)
        claims = claims_in(words)
        claimed = {at for claim in claims for at in range(claim.start, claim.end)}
        read_to = 0
        for at, word in enumerate(words):
            is_definite = word in ("the", "each", "your") or (is_definite and word not in ("with", "some", "of"))
            length, food = longest_name(words, at, claimed, with_dishes)
            if not food or at + length <= read_to:
                continue
            read_to = at + length
            if length == 1 and _FOOD_IF_PLURAL.get(word, "") not in clause.lower():
                continue
            if not food.vague and _is_new(food, words, at, read_to, listed, is_definite=is_definite):
                for claim in claims:
                    food = claim.applied_to(food) if claim.end == at else food
                yield food


def _is_new(food: Food, words: Words, start: int, end: int, listed: frozenset[str], *, is_definite: bool) -> bool:
    before, name, after = words[max(0, start - 1) : start], words[start:end], words[end : end + 1]
    is_brought_in = not _BRINGS_IN.isdisjoint(before)
    if not _WARE.isdisjoint(after) or (before == ("to",) and name[0] in _ALSO_NOT_FOOD):
        return False
    if name == ("stir", "fry") or (len(name) == 1 and name[0] in _ALSO_NOT_FOOD and not (is_brought_in or is_definite)):
        return False
    if len(name) == 1 and name[0] in _ALSO_NOT_FOOD and after in (("the",), ("it",), ("them",), ("up",), ("out",)):
        return False
    is_listed = food.kinds[0][0] in listed or (len(name) == 1 and name[0] in listed)
    is_baked_here = len(name) == 1 and name[0] in _MADE_HERE and not _BAKED_FROM.isdisjoint(listed)
    is_the_result = food.aisle == DISHES or is_baked_here or (len(name) == 1 and name[0] in _MADE_OF_ANYTHING)
    is_served_with = not {"with", "alongside", "beside", "over", "on"}.isdisjoint(words[:start]) and not is_definite
    if is_the_result and not is_served_with:
        return bool(before) and before[0] in ("add", "some", "use")
    return not (is_listed and (is_definite or not is_brought_in))
