"""A draft order in words."""

from collections.abc import Sequence

from mcp_server.core.replies import sentences
from mcp_server.features.orders.model import Draft, Line
from mcp_server.spoken.lists import write_some
from mcp_server.spoken.words import capitalised

MOST_READ_BACK = 12
MOST_NAMED = 4


def write_names(lines: Sequence[Line]) -> str:
    return write_some([line.name for line in lines], MOST_NAMED)


def in_full(lines: Sequence[Line]) -> str:
    return write_some([line.text for line in lines], MOST_READ_BACK)


def read_back(draft: Draft) -> str:
    return sentences(
        f"The order is {in_full(draft.lines)}." if draft.lines else "", already_ordered(draft), *cautions(draft)
    )


def already_ordered(draft: Draft) -> str:
    return f"I've left out {write_some(draft.on_order, MOST_NAMED)}: already ordered." if draft.on_order else ""


def warnings(draft: Draft) -> list[str]:
    """However long the order, every one is said."""
    warned = [(line.name, line.warning) for line in draft.lines if line.warning]
    return [words if name.lower() in words.lower() else f"{capitalised(name)}: {words}" for name, words in warned]


def cautions(draft: Draft) -> list[str]:
    said = warnings(draft)
    if draft.unchecked:
        said.append(f"I can't check {write_some(draft.unchecked, MOST_NAMED)} for allergens.")
    if needs := [line.must_cover for line in draft.lines if line.must_cover]:
        said.append(f"Check that it covers {write_some(needs, 2)}.")
    return said
