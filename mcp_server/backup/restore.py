"""Restore: migrate a backup, and carry the device's current access and secrets over to it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal

import apsw

from mcp_server.backup.copies import draft_of
from mcp_server.backup.secret_filter import unmask
from mcp_server.core.registry import Registry
from mcp_server.core.store import Database, atomic, columns_of, first, migrate, rows

Cause = Literal["asked", "damage", "upgrade"]


@contextmanager
def staged(backup: Path, database: Path, catalogue: Registry) -> Iterator[Database]:
    """The backup, checked and brought up to this release. Raises Unsound or StoreError."""
    with draft_of(backup, database.parent) as db:
        migrate(db, catalogue.migrations)
        yield db


def take_over(new: Database, old: Database | None, catalogue: Registry, cause: Cause) -> None:
    """Void what was under way in `new`, and give it the access and the secrets of `old`, where those can be read."""
    before, keeping = partial(salvage, old), catalogue.keeping
    unmask(new, before, catalogue)
    with atomic(new):
        for table in (*keeping.fleeting, *keeping.access):
            new.execute(f'DELETE FROM "{table}"')
        for table in (*keeping.access, "pin"):  # by column, since `old` may be a later release's, and have more
            columns = ", ".join(f"[{name}]" for name in columns_of(new, table))
            _insert(new, table, before(f'SELECT {columns} FROM "{table}"'))
        # These belong to the device, or grant something, and so do not go back to the day of the backup.
        own = {name for name, each in catalogue.settings.items() if each.secret or each.owner_only}
        own.update(keeping.settings)
        _insert(new, "settings", [row for row in before("SELECT * FROM settings") if row[0] in own])
        _count_on(new, before("SELECT name, seq FROM sqlite_sequence"))
        for step in keeping.on_restore:
            step(new, before)
        _note(new, cause, first(new, "SELECT at FROM ledger ORDER BY id DESC LIMIT 1"))


def salvage(db: Database | None, sql: str) -> list[Any]:
    try:
        return rows(db, sql) if db else []
    except (apsw.Error, UnicodeDecodeError):
        return []


def _insert(db: Database, table: str, found: list[Any]) -> None:
    for row in found:
        with suppress(apsw.ConstraintError, apsw.SQLError):  # a damaged row, or an older release's
            db.execute(f'INSERT OR REPLACE INTO "{table}" VALUES ({", ".join("?" * len(row))})', row)


def _count_on(db: Database, reached: list[Any]) -> None:
    """No number is given out twice, or an open card or a sent message would stand for something new."""
    for table, number in reached:
        if not rows(db, "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ? RETURNING 1", number, table):
            db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, number))


def _note(db: Database, cause: Cause, kept_until: float | None) -> None:
    db.execute("DELETE FROM restorations")
    db.execute("INSERT INTO restorations VALUES (?, ?, ?)", (secrets.token_hex(8), cause, kept_until))
