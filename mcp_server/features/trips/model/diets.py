"""A restaurant against the party's allergies and diets. A map has no menus, so nothing here is ever called safe."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from mcp_server.features import food
from mcp_server.features.trips.model.venue import Venue
from mcp_server.spoken.lists import write_list

_STAPLES = {
    "thai, vietnamese, malaysian, indonesian, cambodian": "peanuts, fish sauce, shrimp, soy sauce",
    "chinese, asian, cantonese, sichuan, ramen": "soy sauce, sesame oil, peanuts, oyster sauce",
    "japanese, korean": "soy sauce, sesame oil, fish",
    "indian, pakistani, nepalese": "ghee, cashews, peanuts, mustard seeds",
    "lebanese, middle eastern, turkish, arab, israeli": "tahini, pistachios, pita",
    "italian": "pasta, parmesan",
    "french": "butter, cream",
    "greek": "feta, yogurt",
    "african, west african, nigerian": "peanuts",
    "tapas, spanish": "almonds, shrimp",
}
STAPLES = {cuisine: tuple(foods.split(", ")) for names, foods in _STAPLES.items() for cuisine in names.split(", ")}
"""What is all over such a kitchen. It counts against an allergy, but not a diet, for which one dish is enough."""

_BAKED = ("bread", "cake")
_DIET_TAGS = {
    "vegetarian": ("diet:vegetarian", "diet:vegan"),
    "no meat": ("diet:vegetarian", "diet:vegan"),
    "pescatarian": ("diet:pescetarian", "diet:vegetarian", "diet:vegan"),
    "dairy-free": ("diet:dairy_free", "diet:lactose_free", "diet:vegan"),
}


@dataclass(frozen=True)
class Finding:
    words: str
    suits: bool | None
    """None: it has to be asked at the door."""


def findings(venue: Venue, eaters: tuple[food.Eater, ...]) -> Iterator[Finding]:
    dishes = (*venue.cuisines, *(_BAKED if venue.sort == "bakery" else ()))
    staples = (each for cuisine in venue.cuisines for each in STAPLES.get(cuisine, ()))
    allergic = tuple(food.Eater(each.name, each.allergies) for each in eaters if each.allergies)
    if allergic and (conflict := _conflict((*dishes, *staples, venue.name), allergic)):
        yield Finding(f"likely to have {conflict.found}", False)
    elif allergic:
        allergies = dict.fromkeys(allergy for each in allergic for allergy in each.allergies)
        yield Finding(f"menu unknown: ask about {write_list(allergies)}", None)
    for diet in dict.fromkeys(food.read_diet(said) or said for each in eaters for said in each.diets):
        own, *implying = _DIET_TAGS.get(diet, (f"diet:{diet.replace('-', '_')}",))
        if venue.says(own) or any(map(venue.says, implying)):
            yield Finding(f"{diet} dishes", True)
        elif venue.says(own) is False or (dishes and all(_conflict((dish,), _keeping(diet)) for dish in dishes)):
            yield Finding(f"not {diet}" if not diet.startswith("no ") else f"mostly {diet[3:]}", False)
        else:
            yield Finding(f"{diet}: unknown", None)


def _keeping(diet: str) -> tuple[food.Eater]:
    return (food.Eater("", diets=(diet,)),)


@lru_cache(4096)
def _conflict(lines: tuple[str, ...], eaters: tuple[food.Eater, ...]) -> food.Conflict | None:
    return next((each for each in food.check(lines, eaters).conflicts if each.rules_out), None)
