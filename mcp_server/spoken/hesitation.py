"""Speech without its ums and its slips: "at, uh, 5, no, 6" is "at 6"."""

import re

_UM = r"(?:[Uu](?:m+|h+|hm)|[Ee]r(?:m+|r)?)(?![\w'-]| (?:huh|oh)\b)"
_HESITATION = re.compile(
    rf"(?P<before>(?<![\w'])[\w']+)?(?P<comma>,)?(?:(?:^| ){_UM}(?:,|\.\.\.|…)?)+(?= (?P<after>[\w']+))"
)
_RUNS_ON = re.compile(
    r"an?|the|my|our|is|are|has|to|at|for|on|in|of|off|from|and|that|me|about|add|put|set|remember|timer|list|allergic",
    re.IGNORECASE,
)
"""No pause beside one of these parts two things, as the pause in "milk, um, eggs" does."""

_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|nine)ty"
_NUMBER = rf"(?:\d+(?:[:.]\d\d)?|(?:{_WORDS})(?:[ -](?:{_WORDS}))?)\b"
_UNIT = r"(?: ?(?:(?:second|minute|hour)s?\b|[ap]\.m\.|[ap]m\b))"
_SLIP = re.compile(
    rf"(?:(?<=\b(?:at|in|to) )|(?<=\bfor )){_NUMBER}(?P<unit>{_UNIT})?"
    r"(?:[,.]* (?:no|wait|sorry|actually|I meant?|make (?:it|that))\b)+,? (?:(?:at|in|to|for) )?"
    rf"(?P<meant>{_NUMBER})(?P<own_unit>{_UNIT})?",
    re.IGNORECASE,
)


def fluent(text: str) -> str:
    return _SLIP.sub(_as_meant, _HESITATION.sub(_closed_up, text))


def _closed_up(found: re.Match[str]) -> str:
    before = found["before"] or ""
    runs_on = _RUNS_ON.fullmatch(before) or _RUNS_ON.fullmatch(found["after"])
    return before + ("," if found["comma"] and not runs_on else "")


def _as_meant(slip: re.Match[str]) -> str:
    return slip["meant"] + (slip["own_unit"] or slip["unit"] or "")
