"""Copies that leave the device, and so hold no secret: a backup to download, everything as JSON, or one table."""

import base64
import json
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, TextIO

from mcp_server.core.custody.copies import check_household, copy, drafting, put_in_place, reading
from mcp_server.core.documents.writing import write_csv
from mcp_server.core.feature import Catalogue
from mcp_server.core.region import writes_decimal_commas
from mcp_server.core.replies import Refusal
from mcp_server.core.settings import zone_of
from mcp_server.core.store import Database, atomic, first, rows
from mcp_server.spoken.lists import write_list

FORMAT, VERSION = "trivet-export", 1


def portable_backup(database: Path, target: Path, catalogue: Catalogue) -> None:
    def edit(db: Database) -> None:
        _strip(db, catalogue)
        db.execute("VACUUM")  # or free pages would still hold what was taken out

    copy(database, target, edit)


def export(database: Path, target: Path, catalogue: Catalogue, kind: str = "") -> None:
    with drafting(target.parent) as draft:
        with draft.open("w", encoding="utf-8", newline="") as file:
            write_export(database, file, catalogue, kind)
        put_in_place(draft, target)


def table_kinds(catalogue: Catalogue) -> list[str]:
    return [kind for kind, importer in catalogue.importers.items() if importer.export]


def write_export(database: Path, file: TextIO, catalogue: Catalogue, kind: str) -> None:
    """One kind as CSV, or with no kind, everything as JSON."""
    if not kind:
        return write_json(database, file, catalogue)
    if not (importer := catalogue.importers.get(kind.lower())) or not importer.export:
        raise Refusal(f"I can't export {kind} as a table, only {write_list(table_kinds(catalogue))}.", code="invalid")
    with reading(database) as db, atomic(db):
        return write_csv(file, importer.export(db), decimal_comma=writes_decimal_commas(zone_of(db)))


def write_json(database: Path, file: TextIO, catalogue: Catalogue) -> None:
    """A row at a time, since ten years of ledger do not fit a Pi's memory. It needs no room in the home."""
    with reading(database) as db, atomic(db):
        check_household(db)
        file.write(f'{{"format": "{FORMAT}", "version": {VERSION}, "tables": {{')
        left_out = {*_left_out(catalogue), *catalogue.keeping.derived}
        for place, table in enumerate(each for each in tables_of(db) if each not in left_out):
            file.write(f'{"," * bool(place)}\n"{table}": [')
            for number, row in enumerate(_rows_to_tell(db, table, catalogue)):
                file.write(f"{',' * bool(number)}\n  {json.dumps(row, ensure_ascii=False, default=_as_text)}")
            file.write("]")
        file.write("\n}}\n")


def tables_of(db: Database) -> list[str]:
    listing = "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name NOT GLOB 'sqlite_*'"
    return sorted(name for (name,) in rows(db, listing))


def _left_out(catalogue: Catalogue) -> set[str]:
    return {"pin", *catalogue.keeping.access, *catalogue.keeping.fleeting}


def _secret_settings(catalogue: Catalogue) -> set[str]:
    return {name for name, each in catalogue.settings.items() if each.secret}


def _rows_to_tell(db: Database, table: str, catalogue: Catalogue) -> Iterator[dict[str, object]]:
    columns = [name for (name,) in rows(db, "SELECT name FROM pragma_table_info(?)", table)]
    blanks = {column: "" for column in catalogue.keeping.secrets.get(table, ()) if column in columns}
    is_secret = catalogue.keeping.secret_rows.get(table)
    for row in db.execute(f'SELECT * FROM "{table}"'):
        named = dict(zip(columns, row, strict=True))
        if is_secret and is_secret(named):
            continue
        if table != "settings" or row[0] not in _secret_settings(catalogue):
            yield named | blanks


def _strip(db: Database, catalogue: Catalogue) -> None:
    """The file may be an older release's, which lacks some tables."""
    secrets, present = catalogue.keeping.secrets, set(tables_of(db))
    db.pragma("foreign_keys", "on")  # what hangs on a secret row goes with it
    with atomic(db):
        for table in present & catalogue.keeping.secret_rows.keys():
            _drop_rows(db, table, catalogue.keeping.secret_rows[table])
    db.pragma("foreign_keys", "off")
    with atomic(db):
        for table in present & _left_out(catalogue):
            db.execute(f'DELETE FROM "{table}"')
        for table in present & secrets.keys():
            for column in secrets[table]:
                if first(db, "SELECT 1 FROM pragma_table_info(?) WHERE name = ?", table, column):
                    db.execute(f'UPDATE "{table}" SET "{column}" = \'\'')
        db.executemany("DELETE FROM settings WHERE name = ?", [(name,) for name in _secret_settings(catalogue)])


def _drop_rows(db: Database, table: str, is_secret: Callable[[Mapping[str, Any]], bool]) -> None:
    columns = [name for (name,) in rows(db, "SELECT name FROM pragma_table_info(?)", table)]
    every = db.execute(f'SELECT rowid, * FROM "{table}"')
    secret = [(rowid,) for rowid, *row in every if is_secret(dict(zip(columns, row, strict=True)))]
    db.executemany(f'DELETE FROM "{table}" WHERE rowid = ?', secret)


def _as_text(blob: bytes) -> str:
    return base64.b64encode(blob).decode()
