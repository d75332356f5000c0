"""The day by which something is to be done."""

import re
from datetime import date, datetime

from mcp_server.features.commitments.model.words import DAY_NAME
from mcp_server.spoken.when import find_when

_AS_THE_GRAMMAR_HAS_IT = (
    (r"\bbefore the weekend\b", "by Friday"),
    (r"\bbetween now and\b", "by"),
    (r"^(for )?now\b,?", ""),
    (
        r"\b(before|no later than|until|till|due(?: on| by)?|in time for) (?=(the |next |this )?(\w+day|\d|end|week))",
        "by ",
    ),
    (r"\bthat (?=this |next )", "it "),
    (r"\bfirst thing$", "in the morning"),
    (r"\bfirst thing(?! in the)(,? on)? ", ""),
    (r"\b(first thing )?in the morning\b(?!.*(day|tomorrow))", "tomorrow morning"),
    (r"\b(some ?time|at some point|later|early|late) (?=this|next|today|tonight|tomorrow|on|over)", ""),
    (r"\b(before (i go to )?bed|by the end of (the day|today))\b", "tonight"),
    (r"\b(before|by the time) the (week|month) is (out|over)\b", r"by the end of the \2"),
)
_NAMES_A_DAY = rf"{DAY_NAME}|tomorrow|today|tonight"
_PAST = r"(\w{2,}[^e\W]ed|sent|had|got|gave|made|took|left|lent|bought|wrote|came|broke|saw|met|found|did)"
_NO_DEADLINE = re.compile(
    rf"\b(from|since|last) ({DAY_NAME}|week|night|month|today|this morning)\b|\byesterday\b"
    rf"|\babout (next |this |the )?({_NAMES_A_DAY}|weekend)\b"
    # "The email Greg sent on Friday"
    rf"|\b(I|we|he|she|they|that|(?<=[a-z] )(?<!get )(?<!have )(?-i:[A-Z])\w+) {_PAST} (\w+ )?"
    rf"(on {DAY_NAME}|today|this morning|(at|over) the weekend)\b",
    re.IGNORECASE,
)
_WHAT_IT_IS_FOR = re.compile(rf"\b(for|to) (next |this |the )?({_NAMES_A_DAY}|week|\d+(st|nd|rd|th))", re.I)
_CLOCK = re.compile(r"\b(at|by|before) (\d{1,2}([:.]\d\d)?(?!\w)( ?[ap]\.?m\b\.?)?|\d{1,2}[ap]m|noon)", re.I)
_HIDDEN = "\N{OBJECT REPLACEMENT CHARACTER}"


def day_in(words: str, now: datetime) -> tuple[date | None, str]:
    """The day to come that the words name, and the words without it. A clock time stays in them."""
    aside = _NO_DEADLINE.search(words)
    text = words.replace(aside[0], _HIDDEN, 1) if aside else words
    for pattern, replacement in _AS_THE_GRAMMAR_HAS_IT:
        if "morning" not in pattern or not re.search(_NAMES_A_DAY, text, re.IGNORECASE):
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    found = find_when(text, now)
    if found is None:
        return _day_of_a_thing(text, now), words
    when, rest = found
    if when.repeat or not when.day_said or when.day < now.date():
        return None, words
    if (purpose := _WHAT_IT_IS_FOR.search(words)) and purpose[0] not in rest:
        return when.day, words  # "book a table for Friday" means nothing without its day
    if (clock := _CLOCK.search(words)) and clock[0] not in rest:
        rest = f"{rest} {clock[0]}"
    return when.day, rest.replace(_HIDDEN, aside[0]) if aside else rest


def _day_of_a_thing(text: str, now: datetime) -> date | None:
    """ "For Friday's meeting" is by Friday, and so is "at the Friday meeting"."""
    owner = re.search(rf"\b(?:for|before|by|at|to) (?:({_NAMES_A_DAY})'s|the ({DAY_NAME}) \w)", text, re.IGNORECASE)
    found = find_when(owner[1] or owner[2], now) if owner else None
    return found[0].day if found else None
