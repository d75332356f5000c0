"""Which spellings sound the same. Strict, since a match is acted on: "pastor" is "pasta", but "ice" is no "rice"."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from mcp_server.spoken.numbers import read_number, read_ordinal
from mcp_server.spoken.words import fold

_LETTERS = {"b": "bee", "c": "see", "j": "jay", "k": "kay", "p": "pee", "q": "cue", "t": "tee"}
_CONSONANT = "[bdfgjklmnprstvw]"
# In order. A capital is a long vowel, C is "ch", and ~ is an "ea" that may be said in several ways.
_SPELLINGS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        ("ph", "f"), ("^[kg]n", "n"), ("^wr", "r"), ("^wh", "w"), ("chr", "kr"), ("t?ch", "C"), ("c(?=[eiy])|z", "s"),
        ("ck?|q", "k"), ("x", "ks"), ("igh", "Y"), ("ower|^(..?)our", r"\1Wr"), ("aul|au|aw", "R"),
        ("(?<=..[^aeiou])(er|or|ar|our)(?=s?$)", "a"), ("(?<=[aeiou])h(?![aeiou])", ""), ("ea(?=[dkr])", "~"),
        ("ee|ea|ie(?![sd]?$)|(?<=..)(ie|ey|i|(?<![ao])y)$", "E"), ("ai|ay", "A"), ("oa|oe$", "O"),
        (f"(?<![aeiou])a({_CONSONANT})e(?=s?$)", r"A\1"), (f"(?<![aeiou])[iy]({_CONSONANT})e(?=s?$)", r"Y\1"),
        (f"(?<![aeiou])o({_CONSONANT})e(?=s?$)", r"O\1"), ("(?<=[A-Z][^A-Z])e$", ""), ("(?<=[^aeiou])y", "i"),
        (r"([a-z])\1(e$)?", r"\1"),
    )
]  # fmt: skip


@lru_cache(maxsize=8192)
def sounds_of(words: str) -> frozenset[str]:
    """The ways in which some words may be said. None, if there is a number among them: it is never repaired."""
    parts = fold(words).split()
    if not 0 < len(parts) <= 4 or not all(part.isalpha() and not _is_number(part) for part in parts):
        return frozenset()
    return frozenset(map(" ".join, product(*map(_sounds, parts))))


def sound_alike(words: str, names: Iterable[str]) -> str | None:
    """The one name that sounds the same as these words."""
    heard = sounds_of(words)
    alike = {fold(name): name for name in names if heard & sounds_of(name)} if heard else {}
    return alike.popitem()[1] if len(alike) == 1 else None


def _is_number(word: str) -> bool:
    return word not in ("a", "an") and (read_number(word) is not None or read_ordinal(word) is not None)


def _sounds(word: str) -> set[str]:
    word = _LETTERS.get(word, word)
    for pattern, sound in _SPELLINGS:
        word = pattern.sub(sound, word)
    return {word.replace("~", vowel) for vowel in "EeA"}
