"""The filter that takes secrets out of a copy that leaves the device, and puts them back on a restore."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import apsw

from mcp_server.core.registry import Registry
from mcp_server.core.store import Database, atomic, columns_of, orphaned_tables, rows, tables_of
from mcp_server.core.table_policy import Before

STRIPPED = 0x54727673
"""The `application_id` of a file that has been stripped."""


def strip(db: Database, catalogue: Registry) -> None:
    """The file may be an older release's, which lacks some tables and columns."""
    keeping, present = catalogue.keeping, set(tables_of(db))
    db.pragma("foreign_keys", "on")  # what hangs on a secret row goes with it
    with atomic(db):
        for table in present & keeping.secret_rows.keys():
            _drop_rows(db, table, keeping.secret_rows[table])
    db.pragma("foreign_keys", "off")
    with _no_triggers(db), atomic(db):
        for table in present & keeping.masks.keys():
            changes = [(row["id"], masked) for row in named_rows(db, table) if (masked := keeping.masks[table](row))]
            for id_, masked in changes:
                _update(db, table, id_, masked)
    with atomic(db):
        for step in keeping.on_masked:
            step(db)
        for table in present & left_out(db, catalogue):
            db.execute(f'DELETE FROM "{table}"')
        for table in present & keeping.secrets.keys():
            for column in {*keeping.secrets[table]} & {*columns_of(db, table)}:
                db.execute(f'UPDATE "{table}" SET "{column}" = \'\'')
        db.executemany("DELETE FROM settings WHERE name = ?", [(name,) for name in secret_settings(db, catalogue)])
    db.pragma("application_id", STRIPPED)
    db.execute("VACUUM")  # or free pages would still hold what was taken out


def is_stripped(db: Database) -> bool:
    return bool(db.pragma("application_id") == STRIPPED)


def unmask(db: Database, before: Before, catalogue: Registry) -> None:
    """Give each masked row its words back, where the household that is being replaced still has that row."""
    if not is_stripped(db):
        return
    with _no_triggers(db), atomic(db):
        for table, mask in catalogue.keeping.masks.items():
            columns = columns_of(db, table)
            for values in before(f'SELECT {", ".join(f"[{name}]" for name in columns)} FROM "{table}"'):
                row = dict(zip(columns, values, strict=True))
                masked = mask(row)
                sql = f'SELECT {", ".join(f"[{name}]" for name in masked)} FROM "{table}" WHERE id = ?'
                if masked and rows(db, sql, row["id"]) == [tuple(masked.values())]:
                    with suppress(apsw.ConstraintError):  # the backup has those words in another row
                        _update(db, table, row["id"], {name: row[name] for name in masked})
    db.pragma("application_id", 0)


def named_rows(db: Database, table: str) -> Iterator[dict[str, Any]]:
    columns = columns_of(db, table)
    return (dict(zip(columns, row, strict=True)) for row in db.execute(f'SELECT * FROM "{table}"'))


def left_out(db: Database, catalogue: Registry) -> set[str]:
    """A plugin that has been removed can no longer say what is secret in its tables, so all of it is."""
    return {"pin", *catalogue.keeping.access, *catalogue.keeping.fleeting, *orphaned_tables(db, catalogue.migrations)}


def secret_settings(db: Database, catalogue: Registry) -> set[str]:
    """And those that no installed feature has, which may be a removed plugin's."""
    public = {name for name, each in catalogue.settings.items() if not each.secret}
    return {name for (name,) in rows(db, "SELECT name FROM settings")} - public


def _update(db: Database, table: str, id_: int, values: Mapping[str, Any]) -> None:
    db.execute(
        f'UPDATE "{table}" SET {", ".join(f"[{name}] = ?" for name in values)} WHERE id = ?', (*values.values(), id_)
    )


def _drop_rows(db: Database, table: str, is_secret: Callable[[Mapping[str, Any]], bool]) -> None:
    columns = columns_of(db, table)
    every = db.execute(f'SELECT rowid, * FROM "{table}"')
    secret = [(rowid,) for rowid, *row in every if is_secret(dict(zip(columns, row, strict=True)))]
    db.executemany(f'DELETE FROM "{table}" WHERE rowid = ?', secret)


@contextmanager
def _no_triggers(db: Database) -> Iterator[None]:
    """A mask is no change by the household: a calendar's server, for one, must not be sent it."""
    db.config(apsw.SQLITE_DBCONFIG_ENABLE_TRIGGER, 0)
    try:
        yield
    finally:
        db.config(apsw.SQLITE_DBCONFIG_ENABLE_TRIGGER, 1)
