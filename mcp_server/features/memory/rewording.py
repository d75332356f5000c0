"""Roundabout ways of telling of an allergy or a move, put into the plain form that the readers know. Pure."""

import re
from collections.abc import Collection

from mcp_server.features.memory.grammar import is_food, read_who

_AS_THEY_ARE_ALLERGIC = (
    r"[,.]? (?:because |as |since )?(?:he|she|they|I) (?:is|are|am) (?:\w+ )?(?<!not )allergic(?: to (?:it|them))?"
)
_REACTS = r"(?:swell up|wheeze|come out in (?:hives|a rash)|(?:throat|lips|face|tongue) (?:close|swell)(?: up)?)"
_WHO = r"(?P<who>(?:(?:my|our|the) )?[\w-]+)"
_ALLERGIC = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_WHO} (?:can not|must not|does not) (?:have|eat|drink) (?P<what>.+?){_AS_THEY_ARE_ALLERGIC}",
        rf"{_WHO} can not (?:have|eat|drink) (?P<what>.+?)[,.]? (?:because |as )?(?:it|they) "
        rf"(?:makes? \w+ {_REACTS}|gives? \w+ (?:hives|a rash))",
        rf"no (?P<what>.+?) for {_WHO}{_AS_THEY_ARE_ALLERGIC}",
        rf"(?:do not|never) (?:give|feed) {_WHO} (?:any )?(?P<what>.+?){_AS_THEY_ARE_ALLERGIC}",
        rf"(?P<what>.+?) makes? {_WHO}(?:'s)? {_REACTS}",
        rf"(?P<what>.+?) gives? {_WHO} (?:hives|a rash|an allergic reaction)",
        rf"add (?P<what>.+?) to {_WHO}'s (?:allergies|allergy list|list of allergies)",
        rf"{_WHO} is allergic to [\w ]+?,(?: no,| sorry,)* I meant?,? (?:to )?(?P<what>.+)",
    )
]
_UNWELL = r"(?:(?:really|very|so|quite) )?(?:sick|ill|unwell|an? (?:stomach|tummy) ?ache|an upset stomach|cramps)"
_INTOLERANT = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<who>.+?) gets {_UNWELL} (?:from|after|(?:if|when) s?he (?:eats|has|drinks))(?: eating)? (?P<what>.+)",
        rf"(?P<what>.+?) (?:makes?|gives?) {_WHO} {_UNWELL}",
        rf"(?P<what>.+?) (?:(?:does|do) not agree with|disagrees? with) {_WHO}",
    )
]
_TAKEN_OFF = re.compile(
    rf"(?:take|remove|delete) (?P<what>.+?) (?:off(?: of)?|from) {_WHO}'s (?:allergies|allergy list|list of allergies)",
    re.IGNORECASE,
)

_NOW_AT = r"(?P<verb>is|are) (?:now )?(?P<place>(?:in|on|at|under|behind|by|with|next to) .+)"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in (
        (rf"^(?:I|we) (?:have )?moved (?P<it>.+?)[,.]? (?:and )?(?:it|they) {_NOW_AT}", r"\g<it> \g<verb> \g<place>"),
        (rf"^(?P<it>.+?) (?:is|are) (?:not|no longer) .+?[,.;] (?:it|they) {_NOW_AT}", r"\g<it> \g<verb> \g<place>"),
        (rf"^(?P<it>.+?) (?:has|have) moved[,.]? (?:it|they) {_NOW_AT}", r"\g<it> \g<verb> \g<place>"),
        (r"\b(is not allergic to ([\w ]+?)),? but (\w+) is$", r"\1, but \3 is allergic to \2"),
        (r"\b(?:was|has) never (?:been )?allergic\b", "is not allergic"),
    )
]


def in_plain_form(sentence: str, known: Collection[str]) -> str:
    meanings = {"is allergic to": _ALLERGIC, "can not have": _INTOLERANT, "is not allergic to": [_TAKEN_OFF]}
    for predicate, patterns in meanings.items():
        for pattern in patterns:
            found = pattern.fullmatch(sentence)
            if found and read_who(found["who"], known) and is_food(found["what"]):
                return f"{found['who']} {predicate} {found['what']}"
    for pattern, plain in _REWRITES:
        sentence = pattern.sub(plain, sentence)
    return sentence
