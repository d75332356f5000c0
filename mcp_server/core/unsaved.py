"""Writes that the disk would not take, kept in memory as a changeset and laid over every later transaction."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import apsw


@contextmanager
def recording(db: apsw.Connection) -> Iterator[Callable[[], bytes]]:
    """Yields a function that returns all that has been written so far."""
    session = apsw.Session(db, "main")
    try:
        session.config(apsw.SQLITE_SESSION_OBJCONFIG_ROWID, 1)  # tables with no primary key too
        session.attach()
        yield session.changeset
    finally:
        session.close()


def replay(db: apsw.Connection, changeset: bytes) -> None:
    """What triggers and cascades did is in the changeset already, so they must not do it again."""
    db.config(apsw.SQLITE_DBCONFIG_ENABLE_TRIGGER, 0)
    try:
        apsw.Changeset.apply(
            changeset,
            db,
            conflict=lambda reason, change: apsw.SQLITE_CHANGESET_OMIT,
            flags=apsw.SQLITE_CHANGESETAPPLY_FKNOACTION,
        )
    finally:
        db.config(apsw.SQLITE_DBCONFIG_ENABLE_TRIGGER, 1)
