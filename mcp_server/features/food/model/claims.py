"""Claims on a label, such as "gluten-free" and "vegan", and what each takes out of a food."""

from dataclasses import dataclass, replace

from mcp_server.features.food.model.allergies import allergens_named
from mcp_server.features.food.model.diets import find_diet
from mcp_server.features.food.model.foods import Food, Words, all_foods, words_of

_NEGATIONS = frozenset({"non", "not", "no", "isnt", "nearly", "almost"})
_DIET_CLAIMS = ("vegan", "vegetarian", "plant based", "meatless", "non dairy", "nondairy", "gf", "non alcoholic")
_OTHER_CLAIMS = {"eggless": ("eggs",), "decaf": ("caffeine",), "decaffeinated": ("caffeine",)}
# Lactose-free milk keeps the proteins that cause a milk allergy.
_TAKES_NOTHING = frozenset({"lactose", "fat", "sodium", "cage", "grain", "cholesterol"})
# What is commonly there in place of the thing taken out. Gluten-free food may hold purified wheat starch.
_STAND_INS = {
    "milk": {"soy", "tree nuts"},
    "meat": {"soy", "wheat", "gluten"},
    "fish": {"soy", "wheat", "gluten"},
    "wheat": {"wheat", "gluten"},
}


@dataclass(frozen=True)
class Claim:
    start: int
    end: int
    without: frozenset[str]
    # "Veg biryani" has none of the meat that a biryani often has, but "veggie bacon" may be either.
    weak: bool = False

    def applied_to(self, food: Food) -> Food:
        # "Nut-free almonds" contradicts itself, and the warning wins.
        if food.aisle == "nuts and seeds":
            return food
        gone = {row.name for row in all_foods() if row.contains & self.without}
        if self.weak:
            return replace(food, often=food.often - gone)
        stand_ins = {name for taken in food.contains & gone for name in _STAND_INS.get(taken, ())}
        contains = food.contains - gone
        often = (food.often - gone | stand_ins - self.without) - contains
        return replace(food, contains=contains, often=often)


def claims_in(words: Words) -> list[Claim]:
    """The claims among the words. A denied one ("not gluten-free") takes nothing out."""
    claims: list[Claim] = []
    for at in range(len(words)):
        claim = None if claims and at < claims[-1].end else _claim_at(words, at)
        if claim and at and words[at - 1] in _NEGATIONS:
            # "Non-veg" is a row of the table, and has to be read as one.
            if words[at - 1 : at + 1] in (("non", "veg"), ("non", "vegetarian")):
                continue
            claim = replace(claim, start=at - 1, without=frozenset())
        if claim:
            claims.append(claim)
    return claims


def _claim_at(words: Words, at: int) -> Claim | None:
    for name in _DIET_CLAIMS:
        said = tuple(name.split())
        if words[at : at + len(said)] == said and (diet := find_diet(name)):
            return Claim(at, at + len(said), frozenset(diet.avoids))
    word = words[at]
    if word in _OTHER_CLAIMS:
        return Claim(at, at + 1, frozenset(_OTHER_CLAIMS[word]))
    if word in ("veg", "veggie") and _describes_a_dish(words[at + 1 :]) and (diet := find_diet(word)):
        return Claim(at, at + 1, frozenset(diet.avoids), weak=True)
    if words[at : at + 2] == ("free", "range"):
        return Claim(at, at + 2, frozenset())
    return _free_of(words, at)


def _describes_a_dish(rest: Words) -> bool:
    """Not so in "mixed veg", nor where the table has a row of its own for the vegetarian kind."""
    return bool(rest) and rest[0] not in words_of("burger sausage stock broth")


def _free_of(words: Words, at: int) -> Claim | None:
    """ "Egg-free" and "tree nut free". In "gluten and dairy free", only allergens share the claim."""
    for end in range(at + 1, min(len(words), at + 4)):
        if words[end] != "free" or words[end + 1 : end + 2] in (("range",), ("from",), ("of",)):
            continue
        said = words[at:end]
        shared = len(said) == 3 and said[1] == "and" and {said[0], said[2]} <= {"gluten", "wheat", "dairy"}
        if len(said) == 1 or shared or said in (("tree", "nut"), ("pine", "nut")):
            named, unknown = allergens_named(tuple(word for word in said if word not in _TAKES_NOTHING))
            return None if unknown else Claim(at, end + 1, frozenset(named))
    return None
