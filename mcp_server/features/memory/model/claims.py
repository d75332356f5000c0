"""What was told of people's allergies, diets and dislikes, from typed values or from a sentence's frames."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from mcp_server.core.replies import Refusal
from mcp_server.features import food
from mcp_server.features.memory.model.grammar import Who, evened, read_who
from mcp_server.features.people import COELIAC, KINDS, SOMEONE, Kind
from mcp_server.language import Frame
from mcp_server.spoken.words import capitalised, fold, plural

Sort = Literal["allergy", "intolerance", "diet", "dislike", "restriction"]
"""A restriction is of any kind: "can eat eggs now" denies an allergy and a diet alike."""
SORTS: dict[str, Sort] = {kind: kind for kind in KINDS} | {"restriction": "restriction"}
EVERYONE = re.compile(r"(we|us|our)( all| both)?|(every|any)(one|body)|(all|any) of us|(the|our|my) (whole )?family")
SOMEBODY = re.compile(r"he|she|they|him|her|them|his|their")
_PRONOUN = re.compile(r"(he|she|they|it|his|her|their)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Claim:
    who: Who
    kinds: tuple[Kind, ...]
    """One, if it holds."""
    what: str
    """Empty in a denial of them all: "has no allergies"."""
    holds: bool = True


def claims_of(
    kind: Sort, who: Sequence[Who], foods: Sequence[str], diets: Sequence[str] = (), *, holds: bool = True
) -> list[Claim]:
    kinds: tuple[Kind, ...] = (kind,) if kind != "restriction" else ("intolerance",) if holds else KINDS
    things = [(kinds, _given_up(what) if kind == "diet" else what) for what in map(as_usually_said, foods) if what]
    for diet in map(str.lower, diets):
        if name := next((name for name in COELIAC if name in diet), None):
            things.append((("intolerance",), name))
        else:
            things.append((("diet",), food.read_diet(diet) or diet))
    if not things and not holds:
        things = [(kinds, "")]
    return [Claim(each, kinds, what, holds) for each in who for kinds, what in things]


def who_is(words: str, known: Collection[str]) -> Who:
    """What is said of "us" is kept under no name, and so is held against everyone's food."""
    if EVERYONE.fullmatch(fold(words)) or fold(words) in ("my", "myself"):
        return Who(SOMEONE)
    if who := read_who(words, known):
        return who
    if SOMEBODY.fullmatch(fold(words)) or not any(map(str.isalpha, words)):
        raise Refusal("I'm not sure who you mean. Say it again with the name.", code="invalid")
    return Who(capitalised(words))


def claims_in(frame: Frame, known: Collection[str]) -> list[Claim]:
    variety = frame.label.removeprefix("memory.remember/")
    if not (kind := SORTS.get(variety.removeprefix("no_"))):
        return []
    who = [who_is(each, known) for each in frame.said("person")]
    return claims_of(kind, who, frame.said("food"), frame.said("diet"), holds=not variety.startswith("no_"))


def about(subject: str, sentence: str) -> str:
    """The sentence with its opening pronoun filled in."""
    if not (found := _PRONOUN.match(sentence := evened(sentence))):
        return sentence
    name = "I" if subject == SOMEONE else subject
    return (f"{name}'s" if found[0].lower() in ("his", "her", "their") else name) + sentence[found.end() :]


def opening_pronoun(sentence: str) -> str:
    found = _PRONOUN.match(evened(sentence))
    return found[0].lower() if found else ""


def is_a_liking(claim: Claim) -> bool:
    return claim.kinds == ("dislike",) and not claim.holds


def can_be_checked(what: str) -> bool:
    """Whether the food table knows this allergy, or knows that it is to something other than food."""
    return not food.check((), [food.Eater("", (what,))]).unchecked


def as_usually_said(name: str) -> str:
    """A "nut allergy" is an allergy to nuts."""
    name = re.sub(r"^((an?|any|all|the|kinds of) )+", "", name.lower().strip())
    is_counted = re.search(r"(nut|egg|seed|sting|prawn|cashew|almond|berry)$", name) and name != "coconut"
    return plural(name) if is_counted else name


def _given_up(what: str) -> str:
    return food.read_diet(f"no {what}") or f"no {what}"
