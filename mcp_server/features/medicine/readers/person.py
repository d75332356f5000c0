"""Reads whose medicine it is: "Mum", "I", "my", "her"."""

import re

from mcp_server.core.readers import Scene
from mcp_server.features.medicine.model.drugs import mentions_a_drug
from mcp_server.features.people import SOMEONE, person_key
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.when import read_when
from mcp_server.spoken.words import capitalised, caseless, fold

ME = "me"
_SPEAKER = caseless(rf"i|me|my|mine|myself|we|us|our|{SOMEONE}")
_UNNAMED = caseless(r"he|him|his|she|her|hers|they|them|their|any(one|body)|some(one|body)|every(one|body)")
_NO_NAME = caseless(
    r"\b(a|an|to|that|this|it|about|of|at|in|on|for|and|again|later|please|who|what|when|why|how|nobody|no|not|never"
    r"|\w+n't|has|have|had|is|am|are|was|did|does|do|can|should|will|just|already|last|also|now|still|you|i|me|we|he|she"
    r"|they|his|her|remind|remember|if|some|more|next|take|give|stop|skip)\b"
)


def read_person(words: str) -> str:
    """A name, `ME` for the speaker, or "" for a word such as "she", which leaves it to the context."""
    words = re.sub(r"\s*['’](s|m|ve|re|ll|d)$", "", words.strip(" ,"))
    if _SPEAKER.fullmatch(words):
        return ME
    if not words or _UNNAMED.fullmatch(words):
        return ""
    owner, _, rest = words.partition(" ")
    if rest and owner.lower() in ("my", "our", "your"):
        is_a_name = person_key(rest) in ("mum", "dad", "grandma", "grandpa", "papa", "nana")
        return rest.split()[-1] if rest.split()[-1].istitle() else capitalised(rest) if is_a_name else f"Your {rest}"
    return f"the {rest}" if rest and owner.lower() == "the" else " ".join(map(capitalised, words.split()))


def person_slots(words: str, scene: Scene) -> dict[str, object] | None:
    name = read_person(words)
    if name in (ME, ""):
        return {"person": name} if name else {}
    if known := scene.known("person", name):
        return {"person": known}
    is_no_name = _NO_NAME.search(words) or fold(words) == "the" or read_number(words.split()[-1]) is not None
    is_long = len(re.sub(r"(?i)^(my|our|the) ", "", words).split()) > 2
    return None if is_no_name or is_long or mentions_a_drug(words) or read_when(words, scene.now) else {"person": name}
