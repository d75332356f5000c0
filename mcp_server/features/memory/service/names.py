"""Checks on the names in what is told: its allergens, and the person whom a note is about."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mcp_server.core import names
from mcp_server.core.call import Call
from mcp_server.features import food, people
from mcp_server.features.medicine.model import drugs
from mcp_server.features.memory.model.claims import Claim, as_usually_said, can_be_checked
from mcp_server.features.memory.model.facts import Fact, whose_condition
from mcp_server.spoken.phonetics import NEAR, distance
from mcp_server.spoken.words import fold, singular

ALLERGEN = names.Sort(
    "allergen_again",
    "shall I save {name} as I heard it",
    "as you heard it",
    "I don't know {name} as a food or a medicine. Shall I save it, spelt {letters}?",
)
CLOSE = 0.2
"""The distance within which a typed allergen is asked about."""
_LIKELIER = 0.08
"""How much further one of the usual allergens may be than a rare food, and still be the first guess."""
_OWNER = re.compile(r"([A-Z]\w+)'s ")


def with_allergens_meant(call: Call, claims: Sequence[Claim]) -> list[Claim]:
    """An allergy that is saved under a misheard name guards against nothing."""
    return [
        replace(claim, what=as_usually_said(names.clarified(call, claim.what, _checked, ALLERGEN)))
        if claim.holds and claim.kinds[0] in people.MEDICAL and claim.what not in people.COELIAC
        else claim
        for claim in claims
    ]


def were_asked_about(call: Call, claims: Sequence[Claim]) -> bool:
    asked = {fold(each) for pair in call.names.meant.items() for each in pair} if call.names else set()
    return any(fold(claim.what) in asked for claim in claims) or bool(call.names and call.names.settled)


def with_person_meant(call: Call, fact: Fact) -> str:
    """The words of a note about someone's illness, or about a thing of theirs."""
    if (ill := whose_condition(fact)) and ill.name != people.SOMEONE:
        heard, name = ill.name, people.person_meant(call, ill.name)
        if person := people.find_person(call.db, heard):
            name = name if heard in person.hearings else heard
    elif (owner := _OWNER.match(fact.text)) and not fact.is_secret:
        heard, name = owner[1], people.known_person_meant(call, owner[1])
    else:
        return fact.text
    return fact.text if name == heard else re.sub(rf"(?i)\b{re.escape(heard)}\b", lambda _: name, fact.text)


def _checked(call: Call, what: str) -> str:
    if call.is_spoken and drugs.is_listed(what) and (twins := drugs.twins_of(what)):
        raise names.Doubt(ALLERGEN, what, twins[:1])
    if can_be_checked(what) or drugs.is_listed(what) or food.known_as(what):
        return what
    within = NEAR if call.is_spoken else CLOSE
    like = [*map(as_usually_said, food.foods_like(what, within)), *drugs.drugs_like(what, min(within, drugs.MISHEARD))]
    if like or call.is_spoken:
        raise names.Doubt(ALLERGEN, what, sorted(like, key=lambda each: _unlikeliness(what, each))[:1])
    return what


def _unlikeliness(heard: str, name: str) -> float:
    found = food.find_food(name)
    far = min(distance(heard, name), distance(singular(heard), singular(name)))
    return far - _LIKELIER * bool(found and found.allergens and not found.is_made)
