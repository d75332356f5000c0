"""Redaction of backups: what the household has erased is taken out of the copies that were made before."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import apsw

from mcp_server.backup.copies import copy, reading
from mcp_server.core.store import Database, atomic, first, rows

_UNDER_WAY = ("questions", "contexts", "recent_changes", "proposals")
"""They quote what was said, and a restore would empty them."""
_FIRST_LINE = "SELECT at FROM ledger ORDER BY id LIMIT 1"


def note_erased(db: Database, table: str, ids: Iterable[int]) -> None:
    """The table must never give an id out twice. Rows that refer to others are noted first."""
    db.executemany("INSERT OR IGNORE INTO erased_rows VALUES (?, ?)", [(table, id_) for id_ in ids])


def drop_questions(backup: Database) -> None:
    """An open question may hold a password that is about to be declined."""
    backup.pragma("secure_delete", "on")
    backup.execute("DELETE FROM questions")


def redact(backup: Path, database: Path) -> None:
    """Rewrite it without the erased rows, and with no wording that the ledger has lost. Raises Unsound."""
    with reading(database) as live, atomic(live):
        began = first(live, _FIRST_LINE)
        erased = rows(live, "SELECT table_name, id FROM erased_rows ORDER BY rowid")
        worded = {line for (line,) in live.execute("SELECT line FROM ledger_wording")}
    with reading(backup) as db:
        if first(db, _FIRST_LINE) != began:  # another household's, in which the same ids mean other things
            return

    def edit(db: Database) -> None:
        db.pragma("foreign_keys", "on")
        present = {name for (name,) in rows(db, "SELECT name FROM pragma_table_list")}
        with atomic(db):
            for table, id_ in erased:
                if table in present:
                    with suppress(apsw.ConstraintError):  # a person to whom other records of that day still refer
                        db.execute(f'DELETE FROM "{table}" WHERE id = ?', (id_,))
            lost = [row for row in rows(db, "SELECT line FROM ledger_wording") if row[0] not in worded]
            db.executemany("DELETE FROM ledger_wording WHERE line = ?", lost)
            for table in _UNDER_WAY:
                db.execute(f"DELETE FROM {table}")
        db.execute("VACUUM")  # or free pages would still hold what was taken out

    copy(backup, backup, edit)
