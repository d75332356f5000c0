"""Dependency tracking: whether any table that a piece of work read has been written since."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from mcp_server.core.store import Database


class Tracker:
    """Of one connection. A write that is rolled back counts too, which only costs a second look."""

    def __init__(self) -> None:
        self._writes = Counter[str]()
        self._noted: dict[str, tuple[frozenset[str], object]] = {}

    def on_write(self, action: int, database: str, table: str, rowid: int) -> None:
        self._writes[table] += 1

    @contextmanager
    def noting(self, db: Database, name: str, occasion: object) -> Iterator[None]:
        """Remember under `name` which tables the work inside reads."""
        statements: set[str] = set()

        def trace(cursor: object, sql: str, bindings: object) -> bool:
            statements.add(sql)
            return True

        earlier, db.exec_trace = db.exec_trace, trace
        try:
            yield
        finally:
            db.exec_trace = earlier
        words = frozenset(re.findall(r"\w+", " ".join(statements)))  # its tables are among them
        self._noted[name] = words, self._state(db, words, occasion)

    def is_current(self, db: Database, name: str, occasion: object) -> bool:
        """Whether that work was done on this same occasion, and would read the same now."""
        words, state = self._noted.get(name, (frozenset(), None))
        return state == self._state(db, words, occasion)

    def keep_only(self, names: Collection[str]) -> None:
        self._noted = {name: noted for name, noted in self._noted.items() if name in names}

    def _state(self, db: Database, words: frozenset[str], occasion: object) -> object:
        # SQLite reports no write to a table WITHOUT ROWID, nor a DELETE of every row, but it counts them.
        unreported = db.total_changes() - self._writes.total()
        return occasion, unreported, {table: count for table, count in self._writes.items() if table in words}


_TRACKERS: WeakKeyDictionary[Database, Tracker] = WeakKeyDictionary()


def tracker(db: Database) -> Tracker:
    if db not in _TRACKERS:
        _TRACKERS[db] = Tracker()
        db.set_update_hook(_TRACKERS[db].on_write)
    return _TRACKERS[db]
