"""Repair: replace a damaged database with its last good backup."""

import logging
import os
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

import apsw

from mcp_server.backup import archive, wal
from mcp_server.backup.copies import Unsound, check, drafting, finish, put_in_place, reading
from mcp_server.backup.restore import salvage, staged, take_over
from mcp_server.core.folders import DAMAGED, sync
from mcp_server.core.registry import Registry
from mcp_server.core.store import Database, StoreError, first, migrate

log = logging.getLogger(__name__)

CHECKED_AT_START_BYTES = 64 * 2**20
"""A larger file would hold up the start for seconds. Its damage is found when it is read, or by the daily backup."""
SMALLEST_BYTES = 512
PAGE_BYTES = 4096
MENDED = "mended.db"
"""The replacement, from when it is whole until it is in place. After a power cut, the next start goes on from there."""
CUT_SHORT = "its log breaks off"


def mend(database: Path, catalogue: Registry, *, thorough: bool = False) -> bool:
    """If the file, which nothing may have open, is damaged or gone: set it aside, and restore the last good copy."""
    mended = database.with_name(MENDED)
    if not (reason := "mending it was interrupted" if mended.exists() else _damage(database, thorough)):
        return False
    aside = _place_aside(database)  # first, since from the next step on there is no way back
    if not mended.exists():
        _prepare(mended, database, catalogue, is_whole=reason == CUT_SHORT)
    for ending in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            wal.beside(database, ending).replace(wal.beside(aside / database.name, ending))
    sync(aside)
    sync(database.parent)  # a log that was left behind would be replayed into the new file
    put_in_place(mended, database)
    log.error("The household's data was damaged (%s). What was left of it is in %s.", reason, aside)
    return True


def is_lost(database: Path) -> bool:
    """It is missing or empty, in a home that has had one."""
    is_there = database.exists() and database.stat().st_size >= SMALLEST_BYTES
    return not is_there and (wal.has_frames(database) or bool(archive.backups_in(archive.beside(database))))


def _damage(database: Path, thorough: bool) -> str:
    if is_lost(database):
        return "the file is missing or empty"
    if _is_half_made(database):
        return ""
    try:
        with reading(database) as db:
            if thorough or database.stat().st_size <= CHECKED_AT_START_BYTES:
                check(db, quick=not thorough)
            first(db, "SELECT count(*) FROM sqlite_schema")
    except Unsound as error:
        return str(error)
    except apsw.Error:  # no damage: it is new, or else opening it will name the cause
        return ""
    return CUT_SHORT if wal.is_cut_short(database) else ""


def _is_half_made(database: Path) -> bool:
    """The power went as its first page was written, which SQLite will undo. Later writes go through the log."""
    return wal.beside(database, "-journal").exists() and database.exists() and database.stat().st_size <= PAGE_BYTES


def _prepare(mended: Path, database: Path, catalogue: Registry, *, is_whole: bool) -> None:
    """A file that `is_whole` lacks only its latest changes. Any of them may have revoked a token, so none is kept."""
    with ExitStack() as stack:
        old = None
        if not is_whole and not is_lost(database):  # on opening an empty file, SQLite would delete its log
            with suppress(apsw.Error):
                old = stack.enter_context(reading(database))
        media = salvage(old, f"SELECT value ->> '$' FROM settings WHERE name = '{archive.MEDIA.name}'")
        sticks = archive.on_sticks(os.environ.get(archive.MEDIA.variable) or (media[0][0] if media else ""))
        backups = [each.path for folder in (archive.beside(database), *sticks) for each in archive.backups_in(folder)]
        new = _last_good(stack, backups, database, catalogue)
        if is_whole:
            new = max(new, _last_good(stack, [database], database, catalogue), key=_last_line)
        take_over(new, old, catalogue, "damage")
        finish(new, mended)


def _last_good(stack: ExitStack, copies: list[Path], database: Path, catalogue: Registry) -> Database:
    for each in copies:
        try:
            return stack.enter_context(staged(each, database, catalogue))
        except (Unsound, StoreError, apsw.CantOpenError) as error:
            log.error("%s cannot be used: %s", each, error)
    empty = stack.enter_context(closing(Database(str(stack.enter_context(drafting(database.parent))))))
    migrate(empty, catalogue.migrations)
    return empty


def _last_line(db: Database) -> int:
    return first(db, "SELECT max(id) FROM ledger") or 0


def _place_aside(database: Path) -> Path:
    places = (database.with_name(DAMAGED) / str(number) for number in count(1))
    place = next(each for each in places if not any(each.glob("*")))
    place.mkdir(mode=0o700, parents=True, exist_ok=True)
    return place
