"""Making a backup fit to be the household again, and putting one in place of a damaged file."""

import logging
import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal

import apsw

from mcp_server.core.custody import shelf
from mcp_server.core.custody.copies import Unsound, check, draft_of, put_in_place, reading
from mcp_server.core.feature import Catalogue
from mcp_server.core.store import Database, StoreError, atomic, first, migrate, rows

log = logging.getLogger(__name__)

Cause = Literal["asked", "damage"]
CHECKED_AT_START_BYTES = 64 * 2**20
"""A larger file would hold up the start for seconds. Its damage is found when it is read, or by the daily backup."""


@contextmanager
def staged(backup: Path, database: Path, catalogue: Catalogue) -> Iterator[Database]:
    """The backup, checked and brought up to this release. Raises Unsound or StoreError."""
    with draft_of(backup, database.with_name(".restore.part")) as db:
        migrate(db, catalogue.migrations)
        yield db


def take_over(new: Database, old: Database | None, catalogue: Catalogue, cause: Cause) -> None:
    """Void what was under way in `new`, and give it the access and the secrets of `old`, where those can be read."""
    with atomic(new):
        for table in (*catalogue.keeping.fleeting, *catalogue.keeping.access):
            new.execute(f'DELETE FROM "{table}"')
        for table in catalogue.keeping.access:
            _insert(new, table, _salvage(old, f'SELECT * FROM "{table}"'))
        _insert(new, "pin", _salvage(old, "SELECT * FROM pin"))
        # These belong to the device, not to the day of the backup.
        own = {name for name, each in catalogue.settings.items() if each.secret or each.owner_only}
        _insert(new, "settings", [row for row in _salvage(old, "SELECT * FROM settings") if row[0] in own])
        _note(new, cause, first(new, "SELECT at FROM ledger ORDER BY id DESC LIMIT 1"))


def mend(database: Path, catalogue: Catalogue, *, thorough: bool = False) -> bool:
    """If the file, which nothing may have open, is damaged or gone: set it aside, and restore the last good backup."""
    if not (reason := _damage(database, thorough)):
        return False
    with ExitStack() as stack:
        old = None
        with suppress(apsw.Error):
            old = stack.enter_context(reading(database))
        media = _salvage(old, f"SELECT value ->> '$' FROM settings WHERE name = '{shelf.MEDIA.name}'")
        sticks = shelf.on_sticks(os.environ.get(shelf.MEDIA.variable) or (media[0][0] if media else ""))
        new = _last_good(stack, [shelf.beside(database), *sticks], database, catalogue)
        take_over(new, old, catalogue, "damage")
        draft = Path(new.filename)
        for db in filter(None, (new, old)):
            db.close()
        aside = _set_aside(database)
        put_in_place(draft, database)
    log.error("The household's data was damaged (%s), so the last good backup, if any, is in use. %s", reason, aside)
    return True


def _damage(database: Path, thorough: bool) -> str:
    if not database.exists() or not database.stat().st_size:
        return "the file is missing or empty" if shelf.backups_in(shelf.beside(database)) else ""
    try:
        with reading(database) as db:
            if thorough or database.stat().st_size <= CHECKED_AT_START_BYTES:
                check(db, quick=not thorough)
            first(db, "SELECT count(*) FROM sqlite_schema")
    except (Unsound, apsw.CorruptError, apsw.NotADBError) as error:
        return str(error)
    except apsw.Error:  # no damage: opening it will name the cause
        pass
    return ""


def _last_good(stack: ExitStack, folders: list[Path], database: Path, catalogue: Catalogue) -> Database:
    for backup in (each for folder in folders for each in shelf.backups_in(folder)):
        try:
            return stack.enter_context(staged(backup.path, database, catalogue))
        except (Unsound, StoreError, apsw.CantOpenError) as error:
            log.error("The backup %s cannot be used: %s", backup.path, error)
    draft = database.with_name(".restore.part")
    draft.unlink(missing_ok=True)
    draft.touch(0o600)
    empty = stack.enter_context(closing(Database(str(draft))))
    migrate(empty, catalogue.migrations)
    return empty


def _set_aside(database: Path) -> str:
    # The log goes first: left behind by a power cut, it would be replayed into the restored file.
    files = [each for ending in ("-wal", "-shm", "") if (each := database.with_name(database.name + ending)).exists()]
    if not files:
        return ""
    folder = next(each for number in count(1) if not (each := database.with_name("damaged") / str(number)).exists())
    folder.mkdir(mode=0o700, parents=True)
    for file in files:
        file.replace(folder / file.name)
    return f"The damaged file is kept in {folder}."


def _salvage(db: Database | None, sql: str) -> list[Any]:
    try:
        return rows(db, sql) if db else []
    except (apsw.Error, UnicodeDecodeError):
        return []


def _insert(db: Database, table: str, found: list[Any]) -> None:
    for row in found:
        with suppress(apsw.ConstraintError, apsw.SQLError):  # a damaged row, or an older release's
            db.execute(f'INSERT OR REPLACE INTO "{table}" VALUES ({", ".join("?" * len(row))})', row)


def _note(db: Database, cause: Cause, kept_until: float | None) -> None:
    db.execute("DELETE FROM restorations")
    db.execute("INSERT INTO restorations VALUES (?, ?, ?)", (secrets.token_hex(8), cause, kept_until))
