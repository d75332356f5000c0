"""The database: one SQLite file, used from one thread, one whole transaction at a time."""

import asyncio
import os
import shutil
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import apsw

from mcp_server.core import unsaved

T = TypeVar("T")
Database = apsw.Connection
Value = int | float | str | bytes | None

PRAGMAS = {
    "journal_mode": "wal",
    "synchronous": "full",
    "foreign_keys": "on",
    "secure_delete": "on",  # what is forgotten must not linger in a free page
}

DISK_FAULTS = (apsw.FullError, apsw.IOError, apsw.ReadOnlyError, apsw.CantOpenError, apsw.BusyError)
DAMAGE = (apsw.CorruptError, apsw.NotADBError)


class StoreError(Exception):
    """The household's file cannot be used. The message says why."""


class InDoubt(apsw.IOError):
    """A commit was written but not confirmed, and could not be taken off the disk. A restart may yet find it there."""


class _StandIn(Database):
    """A copy in memory of a file that has turned read-only, where SQLite allows no write even to be tried out."""

    def __init__(self, original: Database) -> None:
        super().__init__(":memory:")
        self._filename = original.filename
        with self.backup("main", original, "main") as backup:
            backup.step()
        self.pragma("foreign_keys", "on")

    @property
    def filename(self) -> str:  # type: ignore[override]
        return self._filename


class Store:
    """Tasks that shared a connection would share its transaction, so work is handed over as whole functions."""

    def __init__(self, path: Path, connect: Callable[[], Database], *, is_scratch: bool = False) -> None:
        self.path = path
        self.is_scratch = is_scratch
        self.times_erased = 0
        self.trouble = ""
        """Why the last write failed, until one succeeds."""
        self._unsaved = b""
        self._connect = connect
        self._thread = ThreadPoolExecutor(1, "store")
        self._db: Database | None = None
        self._stand_in: Database | None = None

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
                reason = "the disk is full" if is_full(path.parent) else why(_disk_fault(error) or error)
                raise StoreError(f"Cannot open the household's data at {path}: {reason}.") from error
            return db

        store = cls(path, connect, is_scratch=scratch_copy)
        await store.outside_transaction(lambda db: None)
        return store

    async def transact(self, work: Callable[[Database], T]) -> T:
        """Run `work` in a transaction. When this returns, its writes are on the disk."""

        def run(db: Database) -> T:
            try:
                with _transaction(db):
                    self._replay(db)
                    before = db.total_changes()
                    outcome = _whole(db, work)
                    if db.total_changes() != before:
                        if db is self._stand_in:
                            raise apsw.ReadOnlyError("attempt to write a readonly database")
                        _commit(db)
                        self.trouble, self._unsaved = "", b""
                    elif not self._unsaved:
                        _commit(db)
            except DISK_FAULTS as error:
                self.trouble = why(error)
                raise
            return outcome

        def on_either(db: Database) -> T:
            if self._stand_in:
                self._recover(db)
            return self._on_what_takes_writes(db, run) if self._unsaved else run(db)

        return await self.outside_transaction(on_either)

    async def hold(self, work: Callable[[Database], T]) -> T:
        """For a disk that takes no writes. Later work sees these all the same, and the next commit saves them."""

        def run(db: Database) -> T:
            with _transaction(db), unsaved.recording(db) as written:
                self._replay(db)
                outcome = _whole(db, work)
                self._unsaved = written()
            return outcome

        return await self.outside_transaction(lambda db: self._on_what_takes_writes(db, run))

    async def recover(self) -> None:
        """Try the disk again, and save what is held. `trouble` then says how that went."""
        await self.outside_transaction(self._recover)

    def drop_unsaved(self) -> None:
        """For when another household has taken the place of the one that they were made to."""
        self._unsaved, self._stand_in = b"", None

    async def rehearse(self, work: Callable[[Database], T]) -> T:
        """Run `work` in a transaction that is then rolled back, and so needs no room on the disk."""

        def run(db: Database) -> T:
            with _transaction(db):
                self._replay(db)
                return _whole(db, work)

        return await self.outside_transaction(lambda db: self._on_what_takes_writes(db, run))

    async def outside_transaction(self, work: Callable[[Database], T]) -> T:
        def run() -> T:
            self._db = self._db or self._connect()  # if that fails, the next piece of work tries again
            return work(self._db)

        return await self._on_its_thread(run)

    async def while_closed(self, work: Callable[[], T]) -> T:
        """Let go of the file for `work`, which may put another in its place. Transactions wait their turn."""

        def run() -> T:
            db, self._db = self._db, None
            if db:
                db.close()
            return work()

        return await self._on_its_thread(run)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the old pages of whatever was just erased."""
        await self.outside_transaction(lambda db: db.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE))

    async def close(self) -> None:
        await self.while_closed(lambda: None)
        self._thread.shutdown()

    def _replay(self, db: Database) -> None:
        if self._unsaved:
            unsaved.replay(db, self._unsaved)

    def _recover(self, db: Database) -> None:
        with suppress(*DISK_FAULTS), _transaction(db):
            self._replay(db)
            db.pragma("user_version", db.pragma("user_version"))  # a write that changes nothing
            _commit(db)
            self.trouble, self._unsaved, self._stand_in = "", b"", None

    def _on_what_takes_writes(self, db: Database, run: Callable[[Database], T]) -> T:
        if not self._stand_in:
            try:
                return run(db)
            except apsw.ReadOnlyError as error:
                self.trouble, self._stand_in = why(error), _StandIn(db)
        return run(self._stand_in)

    async def _on_its_thread(self, run: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, run)


@contextmanager
def _transaction(db: Database) -> Iterator[None]:
    """What has not been committed by the end is rolled back."""
    db.execute("BEGIN")
    try:
        yield
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


def _whole(db: Database, work: Callable[[Database], T]) -> T:
    """When the disk fails, SQLite ends the transaction by itself.

    Work that caught the error and went on would then have each later write committed alone, so none is let through.
    """
    db.set_commit_hook(lambda: True)
    try:
        outcome = work(db)
    except Exception as error:
        if db.in_transaction:
            raise
        raise _disk_fault(error) or apsw.IOError("the transaction was cut short") from None
    finally:
        db.set_commit_hook(None)
    if not db.in_transaction:
        raise apsw.IOError("the transaction was cut short")
    return outcome


def _commit(db: Database) -> None:
    try:
        db.execute("COMMIT")
    except apsw.FullError:
        with suppress(apsw.Error):  # the next commit can then use the log's room again from its start
            db.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_PASSIVE)
        raise
    except apsw.IOError as error:
        if not _stopped_short(error):
            try:  # all of it may be in the log, where the recovery from a crash would take it for committed
                db.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)
            except apsw.Error:
                raise InDoubt(str(error)) from error
        raise


def _stopped_short(error: BaseException) -> bool:
    """Whether a commit failed before it was all written. A fault in rolling it back may stand in front of its own."""
    while isinstance(error.__context__, apsw.IOError):
        error = error.__context__
    return getattr(error, "extendedresult", None) in (apsw.SQLITE_IOERR_READ, apsw.SQLITE_IOERR_WRITE)


def _disk_fault(error: BaseException | None) -> BaseException | None:
    """The cause behind an error such as "no such savepoint", which only follows from it."""
    while error and not isinstance(error, (*DISK_FAULTS, *DAMAGE)):
        error = error.__context__
    return error


def why(error: BaseException) -> str:
    """In a few words. Of a copy that failed, SQLite's own are "not an error"."""
    known: dict[type, str] = {
        apsw.FullError: "the disk is full",
        apsw.ReadOnlyError: "it is read-only",
        apsw.CantOpenError: "a file cannot be opened",
        apsw.IOError: "the disk cannot be read or written",
        apsw.BusyError: "another program has it locked",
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


def is_full(folder: Path) -> bool:
    """SQLite says only "disk I/O error" when it has no room for the 32 KB that index its log."""
    return os.access(folder, os.W_OK) and shutil.disk_usage(folder).free < 2**16


def check_writable(path: Path) -> None:
    """Before SQLite sees it, which would open it all the same, and leave a read-only log to outlast the repair."""
    for part in (path.with_name(path.name + ending) for ending in ("", "-wal", "-shm")):
        if not os.access(part, os.W_OK) and part.exists():  # in this order, since a log may go meanwhile
            raise StoreError(f"Cannot open the household's data: {part} is read-only. Let this user write to it.")


def _open_private(path: Path) -> Database:
    # SQLite gives its log the mode of the main file. Closing a second descriptor would drop SQLite's locks.
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    check_writable(path)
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
    """The tables of a plugin that has been removed stay as they are, for when it is installed again."""
    scripts = {(owner, path.stem): path for owner, folder in folders.items() for path in sorted(folder.glob("*.sql"))}
    with atomic(db):
        db.execute("CREATE TABLE IF NOT EXISTS migrations (owner TEXT, name TEXT, PRIMARY KEY (owner, name)) STRICT")
        applied, removed = set(rows(db, "SELECT owner, name FROM migrations")), orphaned_tables(db, folders).values()
        if unknown := sorted(f"{owner}/{name}" for owner, name in applied - scripts.keys() if owner not in removed):
            raise StoreError(
                f"This household was written by a newer Trivet (it has {', '.join(unknown)}). Upgrade to open it."
            )
        for (owner, name), path in scripts.items():
            if (owner, name) not in applied:
                _apply(db, owner, path)


def _apply(db: Database, owner: str, script: Path) -> None:
    is_a_plugins = not script.is_relative_to(Path(__file__).parent.parent)
    before = set(tables_of(db) if is_a_plugins else ())
    try:
        db.execute(script.read_text(encoding="utf-8")).fetchall()
    except (apsw.SQLError, apsw.ConstraintError) as error:
        if is_a_plugins:
            raise StoreError(f"The plugin {owner} has a migration that fails, {script.name}: {error}.") from error
        raise
    db.execute("INSERT INTO migrations VALUES (?, ?)", (owner, script.stem))
    if is_a_plugins:
        db.execute("CREATE TABLE IF NOT EXISTS plugin_tables (name TEXT PRIMARY KEY, owner TEXT NOT NULL) STRICT")
        new = set(tables_of(db)) - before - {"plugin_tables"}
        db.executemany("REPLACE INTO plugin_tables VALUES (?, ?)", [(table, owner) for table in new])


def orphaned_tables(db: Database, installed: Collection[str]) -> dict[str, str]:
    """Each table that was made by a plugin which is no longer installed, with that plugin's name."""
    found = rows(db, "SELECT name, owner FROM plugin_tables") if db.table_exists("main", "plugin_tables") else []
    return {table: owner for table, owner in found if owner not in installed}


def tables_of(db: Database) -> list[str]:
    listing = "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name NOT GLOB 'sqlite_*'"
    return sorted(name for (name,) in rows(db, listing))


def columns_of(db: Database, table: str) -> list[str]:
    return [name for (name,) in rows(db, "SELECT name FROM pragma_table_info(?)", table)]
