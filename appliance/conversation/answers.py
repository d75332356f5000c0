"""Matching an answer to one of a question's options. Pure."""

import re
from collections.abc import Sequence

from mcp_server.core.replies import Option
from mcp_server.spoken.numbers import read_number, read_ordinal
from mcp_server.spoken.words import key

_FILLER = frozenset(
    "the a an my our please thank you i mean meant said it its is that for on from of oh um uh just with lets "  # noqa: SIM905
    "go take ill have do pick choose want id like okay ok sorry actually".split()
)


def picked(options: Sequence[Option], text: str) -> Option | None:
    """The one option that holds all the words that matter, or else the one in that place: "the second one"."""
    said = _words(re.sub(r"(?i)^no, ", "", text))  # "no, the rice" picks it; "no rice" does not
    for words in (said, said[:-1] if said[-1:] == ["1"] else []):  # "the rice one"
        spellings = [(option, set(_words(name))) for option in options for name in (option.label, *option.aliases)]
        exact = [option for option, spelling in spellings if words and set(words) == spelling]
        holding = exact or [option for option, spelling in spellings if words and set(words) <= spelling]
        if holding and all(option is holding[0] for option in holding) and (exact or words != ["1"]):
            return holding[0]
    return _in_place(options, [word for word in said if word not in ("number", "option")])


def _in_place(options: Sequence[Option], words: list[str]) -> Option | None:
    listed = [option for option in options if not option.unlisted]
    if not words or words[1:] not in ([], ["1"]) or not listed:
        return None
    place = len(listed) if words[0] in ("last", "latter") else read_ordinal(words[0].replace("former", "first"))
    return listed[place - 1] if place and place <= len(listed) else None


def _words(text: str) -> list[str]:
    words = [word for word in key(text).split() if word not in _FILLER]
    return [word if (number := read_number(word)) is None else str(number) for word in words]
