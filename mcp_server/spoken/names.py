"""Cleaning names that come from outside the house: a phone's, an app's, a calendar's, a wake word's."""

import re
from collections.abc import Callable
from itertools import chain, count


def printable(text: str, longest: int) -> str:
    """On one line, with nothing in it that a terminal would obey or a screen would hide."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())[:longest].rstrip()


def first_free(name: str, is_free: Callable[[str], bool]) -> str:
    """A second "iPhone" becomes "iPhone 2"."""
    return next(filter(is_free, chain([name], (f"{name} {number}" for number in count(2)))))


def wake_phrase(wake_word: str) -> str:
    """A wake word model's name or path, as the words that wake it."""
    return re.sub(r"(_v[\d.]+)?(\.onnx)?$", "", wake_word.rpartition("/")[2]).replace("_", " ")
