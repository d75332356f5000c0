"""Phonetic matching: which names sound the same as some words, and which sound near. Numbers and negations never do."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from mcp_server.spoken.numbers import read_number, read_ordinal
from mcp_server.spoken.phonemes import CONSONANTS, VOWELS, phonemes
from mcp_server.spoken.words import NAMES_REMEMBERED, fold

NEAR = 0.35
"""The distance within which one name may well be a mishearing of another."""

_NEGATIONS = frozenset(
    {"no", "not", "never", "none", "nor", "neither", "without", "non", "cannot", "cant", "dont", "doesnt", "didnt"}
    | {"isnt", "arent", "wasnt", "hasnt", "havent", "wont", "shouldnt", "mustnt"}
)
_PHONEMES = VOWELS + CONSONANTS
_LONGEST = 40
# Costs are in hundredths of a plain consonant. Any two phonemes of a group are confused at that group's cost.
_CONFUSED = {
    10: "rR æa aɑ ɑɔ əɜ əɪ",
    20: "iɪ ʊu ɪɛ ɛæ ɛA AY ɔO aɔ əɛ əæ əa əɑ əʊ sz θð ʃʒ nŋ",
    30: "pb td kg fv CJ mn fθ ʃC ʒJ iA Ya YQ Wa WO Ou æɑ əɔ əO əu əi ɜɛ ji wu",
    45: f"{VOWELS} bv dð tθ sθ sʃ zʒ vð vw lr rw lR mŋ tC dJ",
    60: "ptk bdg fθsh pf ln lw bm dn",
}
_WEIGHTS = {"R": 15, "ə": 40, "h": 45, "j": 45, "w": 55} | dict.fromkeys(VOWELS.replace("ə", ""), 70)
"""What it costs to miss a phoneme, or to hear one that was not said."""
_INAUDIBLE = [
    (re.compile(said), heard) for said, heard in (("əR", "ə"), ("a(?!R)", "æ"), ("ɔl(?=.$)", "ɔ"), ("z$", "s"))
]


def sounds_same(one: str, other: str) -> bool:
    """Strict, since a match is acted on: "pastor" is "pasta", but "ice" is no "rice"."""
    return bool(heard := _as_heard(one)) and heard == _as_heard(other)


def sound_alike(words: str, names: Iterable[str]) -> str | None:
    """The one name that sounds the same as these words."""
    alike = {fold(name): name for name in names if sounds_same(words, name)} if _as_heard(words) else {}
    return alike.popitem()[1] if len(alike) == 1 else None


def distance(one: str, other: str) -> float:
    """From 0, for the same sounds, to 1. It is 1 if they differ in a number or a negation."""
    return next((far for _, far in SoundIndex([other]).nearest(one, within=1)), 1.0)


class SoundIndex:
    """Names, searched by a weighted edit distance over their phonemes, all at once."""

    def __init__(self, names: Iterable[str]) -> None:
        said = {name: sounds for name in names if 0 < len(sounds := phonemes(name)) <= _LONGEST}
        self._names = sorted(said, key=lambda name: _weight(said[name]))
        self._lengths = np.array([len(said[name]) for name in self._names], np.intp)
        self._weights = np.array([_weight(said[name]) for name in self._names], np.int16)
        self._codes = np.zeros((self._lengths.max(initial=0), len(said)), np.uint8)
        for column, name in enumerate(self._names):
            self._codes[: len(said[name]), column] = [_PHONEMES.index(each) for each in said[name]]
        self._missed = np.zeros((len(self._codes) + 1, len(said)), np.int16)
        self._missed[1:] = _costs()[1][self._codes].cumsum(axis=0)

    def nearest(self, words: str, most: int = 3, within: float = NEAR) -> list[tuple[str, float]]:
        """The names that sound most like these words, each with its distance, the nearest first."""
        heard = phonemes(words)
        if not 0 < len(heard) <= _LONGEST:
            return []
        # No edit costs less than the weight that it adds or takes away, so much lighter or heavier names are out.
        weight, share = _weight(heard), max(1 - within, 0.001)
        start, end = np.searchsorted(self._weights, [weight * share - 1, weight / share + 1])
        if start == end:
            return []
        far = np.minimum(self._edits(heard, slice(start, end)) / np.maximum(self._weights[start:end], weight), 1)
        found: list[tuple[str, float]] = []
        near = np.flatnonzero(far <= within)
        for at in near[far[near].argsort(kind="stable")]:
            if len(found) >= most:
                break
            if _fixed_words(name := self._names[start + at]) == _fixed_words(words):
                found.append((name, float(far[at])))
        return found

    def _edits(self, heard: str, names: slice) -> NDArray[np.int16]:
        """Wagner-Fischer, a column to a name. Cells are held less the cost of missing the name so far, which makes
        each row a running minimum."""
        swaps, weights = _costs()
        lengths = self._lengths[names]
        codes = self._codes[: lengths.max(), names].astype(np.intp)
        row = np.zeros((len(codes) + 1, len(lengths)), np.int16)
        for code in map(_PHONEMES.index, heard):
            swapped = row[:-1] + (swaps[code] - weights).take(codes)
            row += weights[code]
            np.minimum(row[1:], swapped, out=row[1:])
            for at in range(1, len(row)):
                np.minimum(row[at], row[at - 1], out=row[at])
        edits: NDArray[np.int16] = (row + self._missed[: len(row), names])[lengths, np.arange(len(lengths))]
        return edits


def _weight(sounds: str) -> int:
    return sum(_WEIGHTS.get(each, 100) for each in sounds)


@cache
def _costs() -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """What it costs to hear each phoneme as each other, and to miss each."""
    weights = np.array([_weight(each) for each in _PHONEMES], np.int16)
    swaps = np.full((len(_PHONEMES), len(_PHONEMES)), 100, np.int16)
    for cost, groups in sorted(_CONFUSED.items(), reverse=True):
        for group in groups.split():
            codes = [_PHONEMES.index(each) for each in group]
            swaps[np.ix_(codes, codes)] = cost
    np.fill_diagonal(swaps, 0)
    return np.maximum(swaps, abs(weights[:, None] - weights)), weights


@lru_cache(maxsize=NAMES_REMEMBERED)
def _as_heard(words: str) -> str:
    """The phonemes, less the differences that no listener could rely on. Empty for what is never repaired."""
    if len(words.split()) > 4 or _fixed_words(words):
        return ""
    sounds = phonemes(words)
    for said, heard in _INAUDIBLE:
        sounds = said.sub(heard, sounds)
    return sounds


@lru_cache(maxsize=1024)
def _fixed_words(words: str) -> tuple[str, ...]:
    """The numbers and negations among them."""
    return tuple(filter(None, map(_as_fixed, fold(words).split())))


@lru_cache(maxsize=1024)
def _as_fixed(word: str) -> str:
    if word in _NEGATIONS:
        return word
    number = None if word in ("a", "an") else read_number(word)
    if number is not None:
        return str(number)
    return word if read_ordinal(word) is not None or not word.isalpha() else ""
