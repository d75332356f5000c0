"""Who "her" is, and what "it" is, so that a task makes sense a week later."""

import re
from collections.abc import Sequence

from mcp_server.features.commitments.model.words import (
    DAY_NAME,
    DETERMINER,
    ROLE,
    base_of,
    is_act,
    is_past,
    pronoun_for,
)
from mcp_server.spoken.words import singular

_NOT_A_NAME = (
    rf"(?!(?i:i|{DAY_NAME}|january|february|march|april|june|july|august|september|october|november|december"
    rf"|christmas|easter|today|tomorrow|tonight|yesterday|{DETERMINER}|it|he|she|they|we|there|work|what|nobody)\b)"
)
_NAME = rf"(?:(?:Mr|Mrs|Ms|Dr|Miss|Aunt|Uncle|Coach|Professor)\.? )?{_NOT_A_NAME}[A-Z][a-z]+"
_ACTS_AS_PEOPLE_DO = (
    r"(?:'s| (?:and|is|was|has|had|called|rang|phoned|texted|emailed|asked|came|said|wants|needs|lent|gave|sent|keeps"
    r"|told|dropped|stopped|reminded|turns|left|messaged|from|next door)\b)"
)
_NOT_A_PLACE = "".join(rf"(?<!{word} to )" for word in ("moving", "moved", "flying", "flew", "drove", "went", "trip"))
_PERSON = re.compile(
    rf"\b(?i:(?:my|our|the) (?:little |big |old |best |new )?(?:{ROLE}|dog|puppy|cat|baby))\b(?: {_NAME})?"
    rf"|(?<=[a-z,] )(?<!the )(?<!\bat )(?<!\bin ){_NOT_A_PLACE}{_NAME}(?: and {_NAME})?"
    rf"|^{_NAME}(?: and {_NAME})?(?={_ACTS_AS_PEOPLE_DO})"
)
_ENDS_A_THING = (
    r"is|are|was|were|has|have|had|needs?|keeps?|still|again|and|or|but|to|for|from|in|on|at|of|with|by|about|that|so"
    r"|today|yesterday|tomorrow|tonight|this|last|next|back|yet|all|up|out|off|over|came|broke|expires|runs|will|I|we"
    rf"|just|already|does|did|can|went|got|looks|makes|ago|as|too|now|the|a|an|my|\w+ly|{DAY_NAME}"
)
_THING = re.compile(rf"\b({DETERMINER}|\w+'s) ((?:(?!(?:{_ENDS_A_THING})\b)[\w'-]+ ?){{1,3}})", re.IGNORECASE)
_NO_THING = re.compile(
    r"\b(day|morning|afternoon|evening|night|week|weekend|month|year|time|hour|while|bit|lot|way( \w+)?|mess"
    r"|moment|end|\d+\w*)$"
)
_AFTER_AN_OBJECT = re.compile(
    rf"$|,| (?:{DETERMINER}|{DAY_NAME}|back|up|out|off|over|to|for|from|in|on|at|about|with|by|and|if|know|again|before"
    r"|after|tomorrow|today|tonight|next|first|soon|later|home|something|what|how|I|we|\$?\d+|money|flowers|dinner"
    r"|lunch|move|properly|more|around|round)\b"
)


def people_in(words: str) -> list[str]:
    return [re.sub(r"^(My|Our|The)\b", lambda word: word[0].lower(), found) for found in _PERSON.findall(words)]


def person_meant(pronoun: str, earlier: Sequence[str]) -> str | None:
    """The latest person in the earlier clauses whom "her", "him" or "them" could be."""
    for clause in reversed(earlier):
        for person in people_in(clause):
            if pronoun_for(person) == pronoun or (pronoun_for(person) is None and pronoun != "them"):
                return person
    return None


def resolved(act: str, earlier: Sequence[str]) -> str:
    """The act with its first pronoun for a person, and its first for a thing, spelt out."""
    found = re.search(r"\b(her|him|his)\b", act)
    is_new = found and not people_in(act[: found.start()])
    if found and is_new and (person := person_meant("her" if found[0] == "her" else "him", earlier)):
        owns = found[0] == "his" or (found[0] == "her" and not _is_an_object(act, found))
        act = act[: found.start()] + person + "'s" * owns + act[found.end() :]
    found = re.match(
        r"\w+ (?:\w+ |(?:\w+ ){1,3}(?:about|at|with|of) )??(it|them|(?:that|those|one|some|more)(?=$"
        r"| (?:to|by|on|in|back|out|up|off)\b))\b",
        act,
    )
    if found and (thing := _thing_meant(found[1], act, earlier)):
        thing = re.sub(rf"^{DETERMINER} ", "a " * (found[1] == "one"), thing) if found[1] in _SOME else thing
        act = act[: found.start(1)] + thing + act[found.end(1) :]
    return act


_SOME = ("one", "some", "more")


def _is_an_object(act: str, her: re.Match[str]) -> bool:
    helps = act.startswith(("help", "let")) and is_act(act[her.end() :].strip().split(" ")[0])
    return helps or bool(_AFTER_AN_OBJECT.match(act, her.end()))


def _thing_meant(pronoun: str, act: str, earlier: Sequence[str]) -> str | None:
    is_plural = pronoun in ("them", "those")
    to_people = is_plural and re.match("call|ring|phone|email|text|tell|ask|thank|pay|visit|chase|let|invite", act)
    for clause in reversed(earlier[-3:]):
        if pronoun in _SOME and (stuff := re.search(r"\b(?:out of|low on|last of the|no) (\w+(?: \w+)?)$", clause)):
            return stuff[1]
        for found in list(_THING.finditer(clause))[:: -1 if to_people else 1]:  # "a letter from the bank"
            words = found[2].split()
            words = words[: next((at for at, word in enumerate(words) if at and is_past(word)), len(words))]
            if len(words) > 1 and words[0].endswith("'s") and words[1].endswith("ing") and base_of(words[1]):
                words = [words[0].removesuffix("'s")]  # "the car's making a noise"
            owner = "the" if found[1].lower() in ("a", "an", "this", "that", "some", "his", "her") else found[1]
            thing = " ".join([owner if owner.endswith("'s") else owner.lower(), *words])
            is_person = re.fullmatch(ROLE, words[-1], re.IGNORECASE)
            agrees = to_people or pronoun in _SOME or is_plural == (singular(words[-1]) != words[-1])
            if agrees and not _NO_THING.search(thing) and (is_plural or not is_person):
                return thing
    return person_meant("them", earlier) if is_plural else None
