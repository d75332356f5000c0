"""All that one sentence tells: claims about people, and at most one other fact. Pure."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from mcp_server.features import food
from mcp_server.features.memory.claims import Claim, read_claims
from mcp_server.features.memory.facts import Fact, read_fact
from mcp_server.features.memory.grammar import evened, is_food
from mcp_server.features.memory.rewording import in_plain_form
from mcp_server.features.people import SOMEONE

_LEAD_IN = re.compile(
    r"(?:(?:(?P<corrects>actually|no(?=,| the | it | wait| actually)|wait|sorry|correction"
    r"|update(?: that)?(?=[,:.])|i meant?|from now on"
    r"|(?:it )?turns out)|remember|note|that|please|oh|and|also|by the way|fyi|just so you know"
    r"|(?:we|i) (?:have |just )*(?:found out|learn(?:ed|t)|discovered)(?: today| yesterday| recently)?|apparently"
    r"|(?:the|our|my|his|her) (?:doctor|allergist|nurse|gp|tests?) (?:says?|said|confirmed|showe?[sd]))\b[,:.]? )*",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"(?:[,.;] (?:so |and )?| so )(?:please |can you |could you )?"
    r"(?:(?:remember|note|save|do not forget)(?: that| this| it)?|(?:keep|bear) (?:that|it) in mind)$"
    r"| remember that$",
    re.IGNORECASE,
)
_ONLY_EXPLAINS = re.compile(
    r"(so|because|since|when|if|unless|which|except|apart|(it|they|that) (makes?|gives?|upsets?))\b|\w+ (is|does) not$",
    re.IGNORECASE,
)
_PRONOUN = re.compile(rf"{_LEAD_IN.pattern}(?P<pronoun>he|she|they|it|his|her|their)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Telling:
    claims: tuple[Claim, ...]
    fact: Fact | None
    words: str
    """Those from which the fact was read."""
    corrects: bool


def read_telling(sentence: str, now: datetime, known: Collection[str] = ()) -> Telling:
    sentence = _SIGN_OFF.sub("", evened(sentence))
    lead_in = _LEAD_IN.match(sentence)
    assert lead_in is not None  # it may be empty
    sentence = in_plain_form(sentence[lead_in.end() :], known)
    corrects = bool(lead_in["corrects"] or re.search(r"\b(actually|now|instead|changed)\b", sentence, re.I))
    claims, rest = read_claims(sentence, known)
    claims = [claim for claim in claims if _concerns_eating(claim)]
    if not claims or all(is_a_liking(claim) for claim in claims):
        rest = sentence
    elif _ONLY_EXPLAINS.match(rest):
        rest = ""
    elif rest:
        rest = about(claims[-1].who.name, re.sub(r"^(?=(carries|needs|takes|keeps|has|is|gets) )", "they ", rest))
    return Telling(tuple(claims), read_fact(rest, now, known) if rest else None, rest, corrects)


def asks_to_be_kept(sentence: str) -> bool:
    """ "Nana's birthday is June 4th, remember that"."""
    return bool(_SIGN_OFF.search(evened(sentence)))


def about(subject: str, sentence: str) -> str:
    """The sentence with its opening pronoun filled in."""
    if not (found := _PRONOUN.match(sentence := evened(sentence))):
        return sentence
    name = "I" if subject == SOMEONE else subject
    owns = found["pronoun"].lower() in ("his", "her", "their")
    return sentence[: found.start("pronoun")] + (f"{name}'s" if owns else name) + sentence[found.end() :]


def opening_pronoun(sentence: str) -> str:
    found = _PRONOUN.match(evened(sentence))
    return found["pronoun"].lower() if found else ""


def is_a_liking(claim: Claim) -> bool:
    return claim.kinds == ("dislike",) and not claim.holds


def can_be_checked(what: str) -> bool:
    """Whether the food table knows this allergy, or knows that it is to something other than food."""
    return not food.check((), [food.Eater("", (what,))]).unchecked


def _concerns_eating(claim: Claim) -> bool:
    """ "Leo hates maths" and "Mia can't have a phone" are notes. An allergy may be to anything."""
    if "allergy" in claim.kinds[:1] and len(claim.kinds) == 1:
        return len(claim.what.split()) <= 5
    if claim.kinds == ("diet",) and not claim.what.startswith("no "):
        return not claim.what.endswith("free") or is_food(claim.what[:-5])
    what = claim.what.removeprefix("no ")
    return can_be_checked(what) or food.foods_in(what).is_read
