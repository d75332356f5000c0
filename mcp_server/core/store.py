"""One SQLite file, used from one thread, one whole transaction at a time."""

import asyncio
import os
import shutil
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

import apsw

T = TypeVar("T")
Database = apsw.Connection
Value = int | float | str | bytes | None

PRAGMAS = {
    "journal_mode": "wal",
    "synchronous": "full",
    "foreign_keys": "on",
    "secure_delete": "on",  # what is forgotten must not linger in a free page
}


class StoreError(Exception):
    """The household's file cannot be used. The message says why."""


class Store:
    """Tasks that shared a connection would share its transaction, so work is handed over as whole functions."""

    def __init__(self, path: Path, connect: Callable[[], Database], *, is_scratch: bool = False) -> None:
        self.path = path
        self.is_scratch = is_scratch
        self.times_erased = 0
        self._connect = connect
        self._thread = ThreadPoolExecutor(1, "store")
        self._db = Database("")

    @classmethod
    async def open(cls, path: Path, migrations: Mapping[str, Path], *, scratch_copy: bool = False) -> Self:
        """Open the file and bring it up to date from each owner's folder of numbered `.sql` files.

        With `scratch_copy`, work on a copy in memory and leave the file, if there is one, as it is.
        """

        def connect() -> Database:
            try:
                db = _copy_to_memory(path) if scratch_copy else _open_private(path)
                for name, value in PRAGMAS.items():
                    db.pragma(name, value)
                migrate(db, migrations)
            except (apsw.Error, OSError) as error:
                reason = "the disk is full" if _is_full(path.parent) else why(error)
                raise StoreError(f"Cannot open the household's data at {path}: {reason}") from error
            return db

        store = cls(path, connect, is_scratch=scratch_copy)
        await store.while_closed(lambda: None)
        return store

    async def transact(self, work: Callable[[Database], T]) -> T:
        """Run `work` in a transaction. When this returns, its writes are on the disk."""

        def run(db: Database) -> T:
            with atomic(db):
                return work(db)

        return await self.outside_transaction(run)

    async def outside_transaction(self, work: Callable[[Database], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, lambda: work(self._db))

    async def while_closed(self, work: Callable[[], T]) -> T:
        """Let go of the file for `work`, which may put another in its place. Transactions wait their turn."""

        def run(db: Database) -> T:
            db.close()
            try:
                return work()
            finally:
                self._db = self._connect()

        return await self.outside_transaction(run)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the old pages of whatever was just erased."""
        await self.outside_transaction(lambda db: db.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE))

    async def close(self) -> None:
        await self.outside_transaction(lambda db: db.close())
        self._thread.shutdown()


def why(error: Exception) -> str:
    """In a few words. Of a copy that failed, SQLite's own are "not an error"."""
    known: dict[type, str] = {
        apsw.FullError: "the disk is full",
        apsw.ReadOnlyError: "it is read-only",
        apsw.CantOpenError: "a file cannot be opened",
        apsw.IOError: "the disk cannot be read or written",
        apsw.CorruptError: "its pages are damaged",
        apsw.NotADBError: "it is not a database",
    }
    return known.get(type(error)) or getattr(error, "strerror", None) or str(error)


def first(db: Database, sql: str, *bindings: Value) -> Any:
    """The first column of the first row, or None."""
    rows = db.execute(sql, bindings).fetchall()
    return rows[0][0] if rows else None


def rows(db: Database, sql: str, *bindings: Value) -> list[Any]:
    return db.execute(sql, bindings).fetchall()


@contextmanager
def atomic(db: Database) -> Iterator[None]:
    """A transaction, or inside one a savepoint: an exception undoes whatever was written inside."""
    with db:
        yield


@contextmanager
def rehearsal(db: Database) -> Iterator[None]:
    """Whatever is written inside is rolled back."""
    db.execute("SAVEPOINT rehearsal")
    try:
        yield
    finally:
        db.execute("ROLLBACK TO rehearsal; RELEASE rehearsal")


def start_afresh(db: Database, migrations: Mapping[str, Path], keep: Collection[str] = ()) -> None:
    """Inside a transaction, make the store as new, except for the rows of the tables in `keep`."""
    kept = {table: rows(db, f'SELECT * FROM "{table}"') for table in keep}
    db.pragma("defer_foreign_keys", True)
    # Triggers go first, and tables latest first, since dropping a table cascades into those that refer to it.
    listing = (
        "SELECT type, name FROM sqlite_schema WHERE type != 'index' AND name NOT GLOB 'sqlite_*' "
        "AND name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') ORDER BY type = 'table', rowid DESC"
    )
    for kind, name in rows(db, listing):
        db.execute(f'DROP {kind} "{name}"')
    migrate(db, migrations)
    for table, found in kept.items():
        for row in found:
            db.execute(f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(row))})', row)


def _is_full(folder: Path) -> bool:
    """SQLite says only "disk I/O error" when it has no room for the 32 KB that index its log."""
    return os.access(folder, os.W_OK) and shutil.disk_usage(folder).free < 2**16


def _open_private(path: Path) -> Database:
    # SQLite gives its log the mode of the main file. Closing a second descriptor would drop SQLite's locks.
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    db = Database(str(path))
    db.set_busy_timeout(5000)
    return db


def _copy_to_memory(path: Path) -> Database:
    db = Database(":memory:")
    if path.exists():
        source = Database(str(path), flags=apsw.SQLITE_OPEN_READONLY)
        source.set_busy_timeout(5000)
        with db.backup("main", source, "main") as backup:
            backup.step()
        source.close()
    return db


def migrate(db: Database, folders: Mapping[str, Path]) -> None:
    scripts = {(owner, path.stem): path for owner, folder in folders.items() for path in sorted(folder.glob("*.sql"))}
    with atomic(db):
        db.execute("CREATE TABLE IF NOT EXISTS migrations (owner TEXT, name TEXT, PRIMARY KEY (owner, name)) STRICT")
        applied = set(rows(db, "SELECT owner, name FROM migrations"))
        if unknown := sorted(f"{owner}/{name}" for owner, name in applied - scripts.keys()):
            raise StoreError(
                f"This household was written by a newer Trivet (it has {', '.join(unknown)}). Upgrade to open it."
            )
        for key, path in scripts.items():
            if key not in applied:
                db.execute(path.read_text(encoding="utf-8")).fetchall()
                db.execute("INSERT INTO migrations VALUES (?, ?)", key)
