"""Checked copies of a database file. A copy gets its name only once it is whole and on the disk."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import apsw

from mcp_server.backup import wal
from mcp_server.core.folders import sync
from mcp_server.core.store import Database, first, why

ABANDONED_SECONDS = 3600


class Unsound(Exception):
    """A file is damaged, or is no household's. The message says how."""


@contextmanager
def reading(path: Path) -> Iterator[Database]:
    """Any damage that is met inside raises Unsound."""
    try:
        with closing(_opened(path)) as db:
            db.set_busy_timeout(5000)
            yield db
    except (apsw.CorruptError, apsw.NotADBError, UnicodeDecodeError) as error:
        raise Unsound(why(error)) from None


def check(db: Database, *, quick: bool = False) -> None:
    if first(db, "PRAGMA quick_check(1)" if quick else "PRAGMA integrity_check(1)") != "ok":
        raise Unsound("its pages are damaged")


def check_household(db: Database) -> None:
    check(db)
    if not first(db, "SELECT count(*) = 2 FROM sqlite_schema WHERE name IN ('migrations', 'ledger')"):
        raise Unsound("it holds no household")


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """A new, private file, which is deleted afterwards unless it has been moved."""
    sweep_drafts(folder)
    draft = folder / f".trivet-{secrets.token_hex(8)}.part"
    try:
        draft.touch(0o600, exist_ok=False)
        yield draft
    finally:
        for file in folder.glob(f"{draft.name}*"):
            file.unlink(missing_ok=True)


def sweep_drafts(folder: Path, older_than_seconds: float = ABANDONED_SECONDS) -> None:
    """Remove what a power cut left."""
    for draft in folder.glob(".trivet-*.part*"):
        with suppress(FileNotFoundError):
            if abs(time.time() - draft.stat().st_mtime) >= older_than_seconds:
                draft.unlink()


@contextmanager
def draft_of(source: Path, folder: Path) -> Iterator[Database]:
    """A checked copy to work on."""
    with drafting(folder) as draft, closing(Database(str(draft))) as db:
        with reading(source) as original:
            with db.backup("main", original, "main") as backup:
                backup.step()
            db.pragma("journal_mode", "delete")  # one file, which opens on a read-only disk too
            check_household(db)
        yield db


def copy(source: Path, target: Path, edit: Callable[[Database], None] = lambda db: None) -> None:
    """It sees one moment of `source`, however much is being written to it."""
    with draft_of(source, target.parent) as db:
        edit(db)
        finish(db, target)


def finish(draft: Database, target: Path) -> None:
    path = Path(draft.filename)
    draft.close()
    put_in_place(path, target)


def put_in_place(draft: Path, target: Path) -> None:
    sync(draft)
    draft.replace(target)
    sync(target.parent)


def _opened(path: Path) -> Database:
    """On a full or read-only disk SQLite cannot index its log. With no log, the file is all there is to read."""
    db = Database(str(path), flags=apsw.SQLITE_OPEN_READONLY)
    try:
        db.pragma("schema_version")
    except (apsw.CantOpenError, apsw.ReadOnlyError, apsw.IOError):
        db.close()
        if wal.has_frames(path):
            raise
        return Database(f"{path.absolute().as_uri()}?immutable=1", apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI)
    except apsw.Error:  # the first query will meet it again
        pass
    return db
