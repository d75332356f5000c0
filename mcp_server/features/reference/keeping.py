"""How long food keeps in the fridge and the freezer. Pure."""

import re

from mcp_server.features.reference.rows import row_for
from mcp_server.spoken.words import capitalised, key

_COOKED = re.compile(
    r"\b(leftover|left over|cooked|roast(ed)?(?= )|rotisserie|fried|grilled|baked|boiled|steamed|poached|scrambled)\b"
)
_CHANGES_NOTHING = frozenset({"a", "an", "the", "my", "our", "some", "raw", "fresh", "whole", "uncooked", "boneless"})


def keeping_time(food: str) -> str:
    if (row := _row(food)) is None:
        return f"I don't know how long {food} can be kept. Go by the date on it."
    kind, fridge, freezer = row
    frozen = f", or {freezer} in the freezer" if freezer else ", and not for freezing"
    return f"{capitalised(kind)}: {fridge} in the fridge{frozen}."


def _row(food: str) -> list[str] | None:
    """A raw food's time holds only if nothing has been done to it: deviled eggs do not keep for weeks."""
    row, other_words = row_for("keeping_times", food) or (None, [])
    if row and (not row[0].startswith("raw ") or _CHANGES_NOTHING.issuperset(other_words)):
        return row
    if _COOKED.search(key(food)) and (leftovers := row_for("keeping_times", "leftovers")):
        return leftovers[0]
    return None
