"""The words of a text as a search compares them: "walked" finds "walking". Pure."""

import re

from mcp_server.spoken.words import fold, singular

_SMALL = frozenset({"a", "an", "the", "my", "our", "and", "of", "to", "about", "word"})


def stems(text: str) -> set[str]:
    """Entries are stored with theirs, so a change here needs a migration that empties `diary_stems`."""
    words = (singular(word) for word in fold(text).split() if word not in _SMALL)
    return {re.sub(r"(?<=\w{3})(ing|ed|e)$", "", word) for word in words}
