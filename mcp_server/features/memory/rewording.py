"""Roundabout ways of telling of an allergy or a move, put into the plain form that the readers know. Pure."""

import re
from collections.abc import Collection

from mcp_server.features.memory.grammar import is_food, read_who

_AS_THEY_ARE_ALLERGIC = (
    r"[,.]? (?:because |as |since )?(?:he|she|they|I) (?:is|are|am) (?:\w+ )?(?<!not )allergic(?: to (?:it|them))?"
)
_WHO = r"(?P<who>(?:(?:my|our|the) )?[\w-]+)"
_ALLERGIC = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_WHO} (?:can not|must not|does not) (?:have|eat|drink) (?P<what>.+?){_AS_THEY_ARE_ALLERGIC}",
        rf"no (?P<what>.+?) for {_WHO}{_AS_THEY_ARE_ALLERGIC}",
        rf"(?:do not|never) (?:give|feed) {_WHO} (?:any )?(?P<what>.+?){_AS_THEY_ARE_ALLERGIC}",
        rf"(?P<what>.+?) (?:makes? {_WHO} (?:swell up|wheeze|come out in (?:hives|a rash)))",
        rf"(?P<what>.+?) gives? {_WHO} (?:hives|a rash|an allergic reaction)",
        rf"add (?P<what>.+?) to {_WHO}'s (?:allergies|allergy list|list of allergies)",
        rf"{_WHO} is allergic to [\w ]+?,(?: no,| sorry,)* I meant?,? (?:to )?(?P<what>.+)",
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
    for patterns, predicate in ((_ALLERGIC, "is allergic to"), ([_TAKEN_OFF], "is not allergic to")):
        for pattern in patterns:
            found = pattern.fullmatch(sentence)
            if found and read_who(found["who"], known) and is_food(found["what"]):
                return f"{found['who']} {predicate} {found['what']}"
    for pattern, plain in _REWRITES:
        sentence = pattern.sub(plain, sentence)
    return sentence
