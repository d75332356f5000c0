"""Allergies, as rows of the food table."""

import re

from mcp_server.features.food.model.foods import Words, by_name, find_food, words_of

_GROUPS = {
    words_of(name): group
    for names, group in {
        "nuts, mixed nuts": ("peanuts", "tree nuts"),
        "shellfish, shell fish": ("crustaceans", "molluscs"),
        "seafood, sea food": ("fish", "crustaceans", "molluscs"),
        "coeliac, celiac": ("gluten",),
        "seeds": ("sesame", "sunflower seeds", "pumpkin seeds", "poppy seeds", "flaxseed", "chia", "hemp seeds"),
        "peppers": ("bell pepper", "chilli", "pepper"),
        "alpha gal": ("red meat", "gelatine"),
        "spicy, spicy food": ("chilli",),
    }.items()
    for name in names.split(",")
}
_AROUND = frozenset(
    words_of(
        "a an the to all any of and or allergic allergy intolerant intolerance sensitive sensitivity severe severely "
        "mild mildly very products protein foods kinds types disease raw cooked fresh anything with in it"
    )
)
_NOT_EATEN = frozenset(
    words_of(
        "penicillin amoxicillin antibiotics aspirin ibuprofen codeine morphine sulfa nsaids bee wasp hornet stings "
        "insect mosquito pollen hay grass ragweed dust mites mould mold cats dogs horses pets dander latex nickel "
        "wool perfume plasters"
    )
)
# One of these is rarely an allergy to it alone, and kitchens mix them up.
_KIN = ("tree nuts", "peanuts", "fish", "crustaceans", "molluscs", "sesame", "milk", "eggs", "soy", "wheat", "mustard")
_BREAK = re.compile(r"[,;/&+]|\b(?:and|or|plus)\b", re.IGNORECASE)


def read_allergen(words: str) -> tuple[str, ...]:
    """The table's names for what was said: "nuts" is peanuts and tree nuts. What it lacks is kept as it was said."""
    found: list[str] = []
    for piece in [words] if find_food(words) else _BREAK.split(words):
        named, unknown = allergens_named(words_of(piece))
        # "Birch pollen" and "fish oil tablets" are kept whole; the check still finds any food in them.
        if unknown or not named:
            named = (" ".join(piece.lower().split()).strip(".!?"),)
        found.extend(name for name in named if name)
    return tuple(dict.fromkeys(found))


def allergens_named(words: Words) -> tuple[tuple[str, ...], Words]:
    """The rows that the words name, longest name first, and the words left over."""
    named: list[str] = []
    unknown: list[str] = []
    while words:
        for length in range(min(len(words), 5), 0, -1):
            name = words[:length]
            if name in _GROUPS or name in by_name():
                named.extend(_GROUPS.get(name) or [by_name()[name].name])
                break
        else:
            if words[0] not in _AROUND:
                unknown.append(words[0])
        words = words[length:]
    return tuple(dict.fromkeys(named)), tuple(unknown)


def kin_of(name: str) -> str | None:
    """The allergen that an allergy to this food warns of: tree nuts for cashews, milk for cheese."""
    food = find_food(name)
    groups = [group for group in _KIN if food and group in food.contains]
    return groups[0] if len(groups) == 1 and groups[0] != name else None


def is_not_eaten(allergy: str) -> bool:
    """Medicines, stings and the like, on which a list of ingredients has no bearing."""
    return not _NOT_EATEN.isdisjoint(words_of(allergy))
