"""What can be wrong with one cell of a table, and what its readers share. Pure."""

import re
import unicodedata

LONGEST_VALUE = 60
NOT_GIVEN = frozenset({"", "-", "--", "–", "—", "?", "n/a", "na", "unknown", "null"})


class Unreadable(ValueError):
    """It costs its row. The message follows "line 4, where"."""


class Ambiguous(ValueError):
    """It stops the import, for other rows would be misread too. The message follows the value, and gives the fix."""


def quoted(text: str) -> str:
    return f'"{text if len(text) <= 40 else text[:40] + "…"}"'


def plain(text: str) -> str:
    """A date or a number in lower case and plain figures. Nothing for "1½", whose figures would run together."""
    if len(text) > LONGEST_VALUE or re.search("[¼-¾⅐-⅞²³¹]", text):
        return ""
    return unicodedata.normalize("NFKC", text).lower().removeprefix("'")
