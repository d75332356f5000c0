"""Names that come from outside the house: a phone's, an app's, a calendar's."""

from collections.abc import Callable
from itertools import chain, count


def printable(text: str, longest: int) -> str:
    """On one line, with nothing in it that a terminal would obey or a screen would hide."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())[:longest].rstrip()


def first_free(name: str, is_free: Callable[[str], bool]) -> str:
    """A second "iPhone" becomes "iPhone 2"."""
    return next(filter(is_free, chain([name], (f"{name} {number}" for number in count(2)))))
