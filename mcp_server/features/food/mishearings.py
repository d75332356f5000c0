"""Foods that speech recognition spells as other words."""

import re
from difflib import SequenceMatcher, get_close_matches
from functools import cache

from mcp_server.features.food.foods import by_name, find_food, words_of

MOST_WORDS, MOST_ALIKE = 3, 3
_ROUGHLY = (
    ("ph", "f"), ("c(?=[eiy])|z", "s"), ("ck?|qu?", "k"), ("(?<=[aeiou])r(?![aeiouy])|[^a-z]", ""),
    ("[aeiouyhw]+", "a"), (r"(.)\1", r"\1"),
)  # fmt: skip
# Nobody would buy or cook any of these.
_MEANT = {
    "flower": "flour", "leak": "leek", "leaks": "leeks", "muscles": "mussels", "currents": "currants",
    "serial": "cereal", "meet": "meat", "bred": "bread", "chilly": "chili", "pairs": "pears", "beats": "beets",
    "pastor": "pasta", "tuner": "tuna", "stake": "steak", "carats": "carrots", "t": "tea",
}  # fmt: skip


def as_food(name: str) -> str:
    """The food that was meant, if the whole name is such a word. "Flower pots" are left alone."""
    return _MEANT.get(name.lower(), name)


def foods_like(name: str) -> list[str]:
    """Foods that sound something like a name that is none, as "bin honors" does. Only a hint to listen again for."""
    words = words_of(name)
    if not 0 < len(words) <= MOST_WORDS or find_food(name):
        return []
    heard = "".join(words)
    sounds = get_close_matches(_roughly(heard), _by_sound(), 2 * MOST_ALIKE, cutoff=0.75)

    def likeness(food: str) -> float:
        return sum(SequenceMatcher(None, form(heard), form(food)).ratio() for form in (str, _roughly))

    return sorted((food for sound in sounds for food in _by_sound()[sound]), key=likeness, reverse=True)[:MOST_ALIKE]


@cache
def _by_sound() -> dict[str, list[str]]:
    by_sound: dict[str, list[str]] = {}
    for food in (" ".join(words) for words in by_name() if len(words) < MOST_WORDS):
        by_sound.setdefault(_roughly(food), []).append(food)
    return by_sound


def _roughly(words: str) -> str:
    """With every vowel alike and the spaces gone, which are what is most often misheard."""
    for spelling, sound in _ROUGHLY:
        words = re.sub(spelling, sound, words)
    return words
