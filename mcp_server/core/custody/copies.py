"""Checked copies of a database file. A copy gets its name only once it is whole and on the disk."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import apsw

from mcp_server.core.store import Database, first


class Unsound(Exception):
    """A file is damaged, or is no household's. The message says how."""


def reading(path: Path) -> closing[Database]:
    db = Database(str(path), flags=apsw.SQLITE_OPEN_READONLY)
    db.set_busy_timeout(5000)
    return closing(db)


def check(db: Database, *, quick: bool = False) -> None:
    try:
        verdict = first(db, "PRAGMA quick_check(1)" if quick else "PRAGMA integrity_check(1)")
    except (apsw.CorruptError, apsw.NotADBError) as error:
        raise Unsound(str(error)) from None
    if verdict != "ok":
        raise Unsound("its pages are damaged")


@contextmanager
def draft_of(source: Path, draft: Path) -> Iterator[Database]:
    """A private, checked copy to work on, which is deleted afterwards unless it has been moved."""
    _remove(draft)
    try:
        os.close(os.open(draft, os.O_CREAT | os.O_WRONLY, 0o600))
        with closing(Database(str(draft))) as db:
            try:
                with reading(source) as original:
                    first(original, "SELECT count(*) FROM sqlite_schema")  # names the fault, as a failed copy does not
                    with db.backup("main", original, "main") as backup:
                        backup.step()
                db.pragma("journal_mode", "delete")  # one file, which opens on a read-only disk too
            except (apsw.CorruptError, apsw.NotADBError) as error:
                raise Unsound(str(error)) from None
            check(db)
            if not first(db, "SELECT count(*) = 2 FROM sqlite_schema WHERE name IN ('migrations', 'ledger')"):
                raise Unsound("it holds no household")
            yield db
    finally:
        _remove(draft)


def copy(source: Path, target: Path, edit: Callable[[Database], None] = lambda db: None) -> None:
    """It sees one moment of `source`, however much is being written to it."""
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    with draft_of(source, draft) as db:
        edit(db)
        db.close()
        put_in_place(draft, target)


def put_in_place(draft: Path, target: Path) -> None:
    _sync(draft)
    draft.replace(target)
    _sync(target.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _remove(draft: Path) -> None:
    for ending in ("", "-wal", "-shm", "-journal"):
        draft.with_name(draft.name + ending).unlink(missing_ok=True)
