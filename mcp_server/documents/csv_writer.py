"""The CSV writer. A spreadsheet opens its output with accents intact, and never takes text for a formula."""

import csv
import re
from collections.abc import Iterable, Sequence
from datetime import date
from typing import TextIO

from mcp_server.core.importers import Cell

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_FIGURES = r"[\d .,:/%$£€()'e+-]"
# After a separator too: a spreadsheet that expects that one starts a cell there, whatever the quotes say.
_FORMULA = r"""(?:^|(?<=[,;])){mark}(?=['"]{{0,200}}+[=+\-@＝＋－＠])"""
_VALUE = rf"(?='*+(?:true|false|(?=.*\d){_FIGURES}*+(?:{_MONTH}{_FIGURES}*+|[ap]m)?)$)"
_UNGUARDED = re.compile(rf"{_FORMULA.format(mark='')}|^{_VALUE}", re.IGNORECASE)
_GUARDED = re.compile(_FORMULA.format(mark="'") + f"|^'{_VALUE}", re.IGNORECASE)


def write_csv(file: TextIO, rows: Iterable[Sequence[Cell]], *, decimal_comma: bool) -> None:
    """To a file in UTF-8 that leaves line ends alone. Without the byte-order mark, Excel would garble accents."""
    file.write("\ufeff")
    writer = csv.writer(file, delimiter=";" if decimal_comma else ",")
    writer.writerows([_written(cell, "," if decimal_comma else ".") for cell in row] for row in rows)


def guarded(text: str) -> str:
    """With an apostrophe before what a spreadsheet would run, or turn into a number or a date."""
    return _UNGUARDED.sub("'", text)


def unguarded(text: str) -> str:
    return _GUARDED.sub("", text) if "'" in text else text


def _written(cell: Cell, mark: str) -> str:
    if cell is None or isinstance(cell, str):
        return guarded(" ".join((cell or "").split()))
    if isinstance(cell, date):
        return cell.isoformat()
    whole, _, decimals = f"{cell:.6f}".rstrip("0").partition(".")
    # "1,125" could be taken for over a thousand, but "1,1250" cannot.
    return f"{whole}{mark}{decimals}{'0' * (len(decimals) == 3)}" if decimals else whole
