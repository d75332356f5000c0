"""Which tables are more than the household's own data, and so are treated apart by a restore and an export."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Keeping:
    access: Sequence[str] = ()
    """Tables that say who may connect. A restore leaves them as they are, so that what was revoked stays so."""
    fleeting: Sequence[str] = ()
    """Tables of what is under way. A restore empties them, so that nothing is sent or approved twice."""
    secrets: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By table, text columns that are blank in whatever leaves the device. `access` and `fleeting` never leave."""


CORE = Keeping(
    access=("tokens",),
    fleeting=("proposals", "questions", "contexts", "recent_changes", "pin_entries", "clock_watch"),
)


def together(parts: Iterable[Keeping]) -> Keeping:
    every = [CORE, *parts]
    return Keeping(
        [table for each in every for table in each.access],
        [table for each in every for table in each.fleeting],
        {table: columns for each in every for table, columns in each.secrets.items()},
    )
