"""Table policy: which tables and columns a backup, a restore and an export treat apart."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mcp_server.core.secrecy import hidden
from mcp_server.core.store import Database

Before = Callable[[str], list[Any]]
"""Runs a query on the household that a restore replaces. It gives no rows where that is gone or cannot be read."""
Mask = Callable[[Mapping[str, Any]], Mapping[str, str]]
"""Given a row, the columns that would give a secret away, and what each holds instead."""


@dataclass(frozen=True)
class Keeping:
    access: Sequence[str] = ()
    """Tables of the device, such as who may connect. A restore leaves them alone, so what was revoked stays so."""
    fleeting: Sequence[str] = ()
    """Tables of what is under way. A restore empties them, so that nothing is sent or approved twice."""
    secrets: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By table, text columns that are blank in whatever leaves the device. `access` and `fleeting` never leave."""
    settings: Sequence[str] = ()
    """Names of settings that grant or withhold something. A restore leaves them alone, as it does the owner's."""
    on_restore: Sequence[Callable[[Database, Before], None]] = ()
    """Whatever else must be done to a backup before it is the household again."""
    derived: Sequence[str] = ()
    """Tables that only make others quick to search. The export leaves them out."""
    secret_rows: Mapping[str, Callable[[Mapping[str, Any]], bool]] = field(default_factory=dict)
    """By table, which rows are left out of whatever leaves the device."""
    masks: Mapping[str, Mask] = field(default_factory=dict)
    """By table with an `id`: rows that leave the device, but without any code or password that is in their words."""
    on_masked: Sequence[Callable[[Database], None]] = ()
    """Whatever else must go from a copy whose rows have been masked, such as an index of their words."""


def masking(*columns: str) -> Mask:
    return lambda row: {name: masked for name in columns if (masked := hidden(row[name])) != row[name]}


def together(*every: Keeping) -> Keeping:
    return Keeping(
        [table for each in every for table in each.access],
        [table for each in every for table in each.fleeting],
        {table: columns for each in every for table, columns in each.secrets.items()},
        [name for each in every for name in each.settings],
        [step for each in every for step in each.on_restore],
        [table for each in every for table in each.derived],
        {table: is_secret for each in every for table, is_secret in each.secret_rows.items()},
        {table: mask for each in every for table, mask in each.masks.items()},
        [step for each in every for step in each.on_masked],
    )
