"""Whether a text speaks of something that is to be forgotten. Pure."""

import re
from collections.abc import Iterable
from os.path import commonprefix

from mcp_server.spoken.words import fold, letters_of, plural, singular

FEW_PHRASES = 30


class Phrases:
    """A text mentions one if it holds all its words, in any order, case or number."""

    def __init__(self, phrases: Iterable[str]) -> None:
        wanted = {words for phrase in phrases if (words := _words(phrase))}
        self._by_longest: dict[str, list[frozenset[str]]] = {}
        for words in wanted:
            self._by_longest.setdefault(max(words, key=len), []).append(words)
        self._clues = [_clues(words) for words in wanted] if len(wanted) <= FEW_PHRASES else [[""]]

    def are_in(self, text: str) -> bool:
        """Nearly every text is cleared by its letters alone, which spares reading a year of them word by word."""
        letters = letters_of(text)
        for clues in self._clues:
            if clues[0] in letters and all(clue in letters for clue in clues):
                present = _words(text)
                return any(words <= present for word in present for words in self._by_longest.get(word, ()))
        return False


def _words(text: str) -> frozenset[str]:
    return frozenset(map(singular, fold(text).split()))


def _clues(words: frozenset[str]) -> list[str]:
    """Of each word, the letters with which it begins in the singular and the plural alike. The longest first."""
    plain = (word for word in words if word.isascii() and word.isalpha())
    roots = (commonprefix([re.sub("(fe?|y)$", "", word), plural(word)]) for word in plain)  # noqa: RUF071
    return sorted(roots, key=len, reverse=True) or [""]
