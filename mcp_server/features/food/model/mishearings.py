"""Foods that speech recognition spells as other words."""

from functools import cache

from mcp_server.features.food.model.dishes import with_dishes
from mcp_server.features.food.model.foods import find_food, words_of
from mcp_server.spoken.phonetics import NEAR, SoundIndex
from mcp_server.spoken.words import singular

MOST_WORDS, MOST_ALIKE = 3, 3
# Nobody would buy or cook any of these.
_MEANT = {
    "flower": "flour", "leak": "leek", "leaks": "leeks", "muscles": "mussels", "currents": "currants",
    "serial": "cereal", "meet": "meat", "bred": "bread", "chilly": "chili", "pairs": "pears", "beats": "beets",
    "pastor": "pasta", "tuner": "tuna", "stake": "steak", "carats": "carrots", "t": "tea",
}  # fmt: skip


def as_food(name: str) -> str:
    """The food that was meant, if the whole name is such a word. "Flower pots" are left alone."""
    return _MEANT.get(name.lower(), name)


def foods_like(name: str, within: float = NEAR) -> list[str]:
    """Foods and dishes that sound like a name that is neither, as "bin honors" does. The nearest is first."""
    words = words_of(name)
    if not 0 < len(words) <= MOST_WORDS or words in with_dishes() or find_food(name):
        return []
    near = _index().nearest(name, MOST_ALIKE, within) + _index().nearest(singular(name), MOST_ALIKE, within)
    return list(dict.fromkeys(food for food, _ in sorted(near, key=lambda each: each[1])))[:MOST_ALIKE]


@cache
def _index() -> SoundIndex:
    return SoundIndex(
        singular(name)
        for food in {food.name: food for food in with_dishes().values()}.values()
        for name in (food.name, *food.synonyms)
        if len(name.split()) <= MOST_WORDS
    )
