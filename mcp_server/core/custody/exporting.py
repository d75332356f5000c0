"""Copies that leave the device, and so hold no secret: a backup to download, and everything as JSON."""

import base64
import json
import os
from pathlib import Path
from typing import TextIO

from mcp_server.core.custody.copies import copy, draft_of, put_in_place
from mcp_server.core.feature import Catalogue
from mcp_server.core.store import Database, atomic, first, rows

FORMAT, VERSION = "trivet-export", 1


def portable_backup(database: Path, target: Path, catalogue: Catalogue) -> None:
    def edit(db: Database) -> None:
        _strip(db, catalogue)
        db.execute("VACUUM")  # or free pages would still hold what was taken out

    copy(database, target, edit)


def export(database: Path, target: Path, catalogue: Catalogue) -> None:
    part = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with draft_of(database, database.with_name(f".export.{os.getpid()}.part")) as db:
            _strip(db, catalogue)
            part.touch(0o600)
            with part.open("w", encoding="utf-8") as file:
                _write(db, file, {"pin", *catalogue.keeping.access, *catalogue.keeping.fleeting})
        put_in_place(part, target)
    finally:
        part.unlink(missing_ok=True)


def tables_of(db: Database) -> list[str]:
    listing = "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name NOT GLOB 'sqlite_*'"
    return sorted(name for (name,) in rows(db, listing))


def _strip(db: Database, catalogue: Catalogue) -> None:
    """The file may be an older release's, which lacks some tables."""
    keeping, present = catalogue.keeping, set(tables_of(db))
    with atomic(db):
        for table in present & {"pin", *keeping.access, *keeping.fleeting}:
            db.execute(f'DELETE FROM "{table}"')
        for table in present & keeping.secrets.keys():
            for column in keeping.secrets[table]:
                if first(db, "SELECT 1 FROM pragma_table_info(?) WHERE name = ?", table, column):
                    db.execute(f'UPDATE "{table}" SET "{column}" = \'\'')
        secret = [(each.name,) for each in catalogue.settings.values() if each.secret]
        db.executemany("DELETE FROM settings WHERE name = ?", secret)


def _write(db: Database, file: TextIO, left_out: set[str]) -> None:
    """A row at a time, since ten years of ledger do not fit a Pi's memory."""
    file.write(f'{{"format": "{FORMAT}", "version": {VERSION}, "tables": {{')
    for place, table in enumerate(each for each in tables_of(db) if each not in left_out):
        columns = [name for (name,) in rows(db, "SELECT name FROM pragma_table_info(?)", table)]
        file.write(f'{"," * bool(place)}\n"{table}": [')
        for number, row in enumerate(db.execute(f'SELECT * FROM "{table}"')):
            text = json.dumps(dict(zip(columns, row, strict=True)), ensure_ascii=False, default=_as_text)
            file.write(f"{',' * bool(number)}\n  {text}")
        file.write("]")
    file.write("\n}}\n")


def _as_text(blob: bytes) -> str:
    return base64.b64encode(blob).decode()
