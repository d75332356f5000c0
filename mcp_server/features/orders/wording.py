"""A draft in words."""

from collections.abc import Sequence

from mcp_server.core.replies import sentences
from mcp_server.features.orders.drafting import Draft
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import capitalised

MOST_READ_BACK = 12


def some_of(names: Sequence[str], most: int = 4) -> str:
    return write_list([*names[:most], f"{len(names) - most} more"] if len(names) > most + 1 else names)


def read_back(draft: Draft) -> str:
    return sentences(
        f"The order is {some_of([line.text for line in draft.lines], MOST_READ_BACK)}." if draft.lines else "",
        already_ordered(draft),
        *cautions(draft),
    )


def already_ordered(draft: Draft) -> str:
    return f"I've left out {some_of(draft.on_order)}: already ordered." if draft.on_order else ""


def warnings(draft: Draft) -> list[str]:
    """However long the order, every one is said."""
    warned = [(line.name, line.warning) for line in draft.lines if line.warning]
    return [words if name.lower() in words.lower() else f"{capitalised(name)}: {words}" for name, words in warned]


def cautions(draft: Draft) -> list[str]:
    said = warnings(draft)
    if draft.unchecked:
        said.append(f"I can't check {some_of(draft.unchecked)} for allergens.")
    if needs := [line.must_cover for line in draft.lines if line.must_cover]:
        said.append(f"Check that it covers {some_of(needs, 2)}.")
    return said
