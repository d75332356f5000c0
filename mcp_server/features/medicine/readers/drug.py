"""Reads the name of a drug: "her warfarin", "BP tablet", "co amoxiclav", "Grandpa's pills"."""

import re
from functools import cache

from mcp_server.core.readers import Scene
from mcp_server.features import food
from mcp_server.features.medicine.model import drugs
from mcp_server.features.medicine.readers.person import ME, person_slots
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.words import caseless, fold, singular

_OWNED = caseless(r"(?:((?:(?:the|my|our) )?[\w-]+) ?['’]s )?(.*)")
_LEAD = caseless(r"^(?:(?:my|his|her|their|its|our|your|the|this|that|an?|some|any|more|another|next|usual)(?: |$))+")
_NO_NAME = caseless(
    r"\b(to|out|back|for|in|on|at|up|the|my|his|her|of|off|a|no|not|too|wrong|all|and|or|with|is|are|was|has|have|had"
    r"|every|so|if|when|from|more|some|many|much|last|this|today|tonight|yesterday|ago|already|yet|now|just|reminders?"
    r"|alarms?|timers?|list|daily|twice|thrice|once|before|after|as|taking|taken|take|due|half|i|me|it|again|early)\b"
)
_COUNTS = caseless(
    r"(?:[ap]\.?m|o['’]?clock|x|times?|hourly|hours?|hrs?|min\w*|days?|nights?|weeks?|months?|doses?|and|or|this|in the"
    r"|today|tonight|tomorrow|yesterday|fifteen|thirty|forty|\d\d)\b"
)
"""What makes a time or a count of the number before it."""


def read_drug(words: str) -> str:
    """Without "her" or "some". Empty for "it" and "this dose", which leave it to the context."""
    name = _LEAD.sub("", " ".join(words.split())).strip(" ,.")
    return "" if fold(name) in ("it", "them", "one", "dose") else name


def drug_slots(words: str, scene: Scene) -> dict[str, object] | None:
    """The drug, in or out of the table, and its person if the words name one."""
    found = _OWNED.fullmatch(words)
    if found is None or (owner := person_slots(found[1], scene) if found[1] else {}) is None:
        return None
    name = read_drug(found[2])
    if not owner and fold(words).startswith("my "):
        owner = {"person": ME}
    return {**owner, "drug": name if drugs.is_listed(name) else scene.respelt(name, "drug")} if name else owner


def with_its_number(name: str, following: str) -> tuple[str, str]:
    """A name, and the time that followed it: "Tylenol" and "3 at 8 pm" are Tylenol 3 at 8 pm."""
    number, _, rest = following.partition(" ")
    if name and not _COUNTS.match(rest) and drugs.is_numbered_name(f"{name} {number}"):
        return f"{name} {number}", rest
    return name, following


def is_a_name(name: str) -> bool:
    words = name.split()
    if not 0 < len(words) <= 4 or _NO_NAME.search(re.sub(r"(?i)\bvitamin a\b|\bno\.? \d+$", "", name)):
        return False
    return read_number(words[0]) is None and not words[0][0].isdigit() and "'" not in name


def is_a_drug(name: str) -> bool:
    """Surely so. "Pill box" and "tablet charger" are not."""
    return is_a_name(name) and drugs.mentions_a_drug(name) and singular(fold(name)).split()[-1] not in _things()


def could_be_a_drug(name: str) -> bool:
    """Of something that is taken or given: it is no food or everyday thing. A missed dose is the worse mistake."""
    words = [singular(word) for word in fold(name).split()]
    return is_a_name(name) and 0 < len(words) <= 2 and _things().isdisjoint(words) and not food.foods_in(name).foods


@cache
def _things() -> frozenset[str]:
    lines = (drugs.TABLES / "everyday_things.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(singular(word) for line in lines if not line.startswith("#") for word in line.split())
