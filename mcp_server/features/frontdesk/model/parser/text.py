"""A caller's words, evened out for reading, and the language that they are in."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from mcp_server.features import food
from mcp_server.features.frontdesk.model.actions import Language
from mcp_server.spoken.numbers import read_number

DATA = files("mcp_server.features.frontdesk") / "data"
LETTER = r"a-z\u0900-\u0963"
"""For a character class. `\\w` and `\\b` do not count Devanagari's vowel signs as letters."""
WORD = re.compile(rf"[{LETTER}]+")

_DROPPED = re.compile("[\u0300-\u036f\u093c\u200b-\u200f\u2060\ufeff\u00ad'’‘`´¿¡*_]")
_NUMBER_WORD = (
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)"
)
_SPELT_SUM = re.compile(rf"\b(?:an? |(?:{_NUMBER_WORD}[ -](?:and )?)+)(?=(?:dollar|buck|euro|rupee|cent|quid)s?\b)")
_SHORTEST_MENDED = 5


@cache
def lexicon() -> dict[str, Any]:
    found: dict[str, Any] = yaml.safe_load((DATA / "cues.yaml").read_text(encoding="utf-8"))
    return found


def whole_words(patterns: list[str]) -> str:
    return rf"(?<![{LETTER}])(?:{bare('|'.join(patterns), lower=False)})(?![{LETTER}])"


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(whole_words(lexicon()["cues"][name]))


def bare(text: str, *, lower: bool = True) -> str:
    """Without accents, apostrophes or invisible characters."""
    letters = unicodedata.normalize("NFKD", text.casefold() if lower else text)
    return (_DROPPED.sub("", letters) if lower else re.sub("[\u0300-\u036f\u093c]", "", letters)).replace("ँ", "ं")


def plain(text: str) -> str:
    """In lower case, with Western digits, shorthand spelt out and slips in the words that matter mended."""
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), bare(text)).replace("।", ".")
    text = " ".join(re.sub(r"[\r\n]+", " . ", text).split())
    return _SPELT_SUM.sub(_in_figures, WORD.sub(lambda word: _mended(word[0]), text))


def language_of(text: str, otherwise: Language = "en") -> Language:
    """`otherwise` is for a message such as "OTP?", which could be in any."""
    if re.search("[\u0900-\u097f]", text):
        return "hi"
    words = WORD.findall(bare(text))
    scores = {language: sum(word in marks for word in words) for language, marks in _marks().items()}
    scores["es"] += 2 * bool(re.search("[¿¡]", text))
    best = max(scores, key=lambda language: scores[language])
    if scores["hi-Latn"] >= 2 and best == "en" and 2 * scores["hi-Latn"] >= scores["en"]:
        return "hi-Latn"  # which borrows English freely
    return best if scores[best] else otherwise


@cache
def _marks() -> dict[Language, frozenset[str]]:
    return {language: frozenset(words.split()) for language, words in lexicon()["languages"].items()}


def _mended(word: str) -> str:
    if word in lexicon()["shorthand"]:
        return str(lexicon()["shorthand"][word])
    if len(word) < _SHORTEST_MENDED or any(word in marks for marks in _marks().values()):
        return word
    keywords = [each for each in lexicon()["keywords"].split() if each[0] == word[0]]
    close = get_close_matches(word, keywords, 1, 0.82) or [each for each in keywords if sorted(each) == sorted(word)]
    return close[0] if close and not word.startswith(close[0]) and not food.foods_in(word).foods else word


def _in_figures(spelt: re.Match[str]) -> str:
    number = 1 if spelt[0] in ("a ", "an ") else read_number(spelt[0])
    return spelt[0] if number is None else f"{number} "
