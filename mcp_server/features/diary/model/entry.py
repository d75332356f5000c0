"""A diary entry, and the stems by which a search finds it: "walked" finds "walking"."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from mcp_server.spoken.words import fold, singular

DAY_TURNS_AT = timedelta(hours=4)
"""What is told at 1 am is about the day before."""
_SMALL = frozenset({"a", "an", "the", "my", "our", "and", "of", "to", "about", "word"})


@dataclass(frozen=True)
class Entry:
    id: int
    at: float
    day: date
    text: str


def stems(text: str) -> set[str]:
    """Entries are stored with theirs, so a change here needs a migration that empties `diary_stems`."""
    words = (singular(word) for word in fold(text).split() if word not in _SMALL)
    return {re.sub(r"(?<=\w{3})(ing|ed|e)$", "", word) for word in words}
