"""Finding the table in a CSV file, whatever its separator and headings, and whatever stands above it. Pure."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from mcp_server.core.documents import Document
from mcp_server.core.replies import Refusal
from mcp_server.spoken.quantities import read_unit
from mcp_server.spoken.words import fold

MOST_ROWS = 100_000
_HEADING_LINES = 30
_MOST_COLUMNS = 200
_SEPARATORS = ",;\t|"
_EXPIRY = r".*\b(expir\w*|exp|(best|use|sell|eat) ?(by|before)|good (until|till)|bbe?|bbd)\b.*"
# For each field, its headings from the likeliest down: beside a quantity, an "amount" is money.
_HEADINGS = {
    "expires": (_EXPIRY,),
    "date": (
        r"(date (of )?)?(purchased?|bought|order(ed)?|shopping|transaction|receipt) ?(date|on|at|time)|date",
        r"(?!.*\b(added|updated|opened|checked|counted|modified|created|entered|stock)\b).*\bdate\b.*",
        r"(last )?(purchased|bought)|day|when|timestamp|datetime",
    ),
    "item": (
        r"((pantry|food|grocery) )?items?( ?name)?",
        r"(foods?|ingredients?|grocery|groceries|things?|staples?|articles?|goods|what)( ?name)?",
        r"name",
        r"products?( ?name)?",
        r"(item |product )?description",
    ),
    "product": (r"(usual )?products?( ?name)?", r"(item |product )?description"),
    "brand": (r"brand( name)?",),
    "quantity": (
        r"(item )?(quantity|quantities|qty|qnty)\b.*",
        r"(amount )?(on hand|in stock|stock|left|remaining)|count|how (much|many)",
        r"(amount|amt)( bought| purchased)?|weight|volume|number|size",
    ),
    "unit": (r"units?( of measure(ment)?)?|uom|measure(ment)?",),
    "level": (r"status|level|stock level",),
}
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")


@dataclass(frozen=True)
class Row:
    line: int
    cells: Mapping[str, str]
    """By field. A field that has no column is missing."""
    overflows: bool


@dataclass(frozen=True)
class Table:
    document: Document
    separator: str
    heading_line: int
    headings: Sequence[str]
    columns: Mapping[str, int]

    def heading(self, field: str) -> str:
        return self.headings[self.columns[field]] if field in self.columns else ""

    @property
    def unit(self) -> str:
        """From a heading such as "Weight (kg)"."""
        return next(filter(None, map(read_unit, _BRACKETS.findall(self.heading("quantity")))), "")

    def rows(self) -> Iterator[Row]:
        """Blank rows, and the headings where they come again, are no rows."""
        lines = islice(io.StringIO(self.document.text), self.heading_line, None)
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)
        line, count = self.heading_line + 1, 0
        try:
            for raw in reader:
                cells = [_tidied(cell) for cell in raw] if any(raw) else []
                if any(cells) and cells != self.headings and not cells[0].startswith("```"):
                    if (count := count + 1) > MOST_ROWS:
                        raise Refusal(f"{self.document.name} has over {MOST_ROWS:,} rows. Split it.", code="too_big")
                    by_field = {field: "".join(cells[at : at + 1]) for field, at in self.columns.items()}
                    yield Row(line, by_field, any(cells[len(self.headings) :]))
                line = self.heading_line + reader.line_num + 1
        except csv.Error as error:
            fault = "a cell that is too long" if "limit" in str(error) else "a stray or unclosed quotation mark"
            raise Refusal(f"Line {line} of {self.document.name} has {fault}. Mend it.", code="invalid") from None


def find_table(document: Document) -> Table | None:
    """The line near the top that names an item column, and the most other fields."""
    tables = []
    for number, line in enumerate(islice(io.StringIO(document.text), _HEADING_LINES), 1):
        for separator in _SEPARATORS:
            cells = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), [])
            headings = [_tidied(cell) for cell in cells[:_MOST_COLUMNS]]
            if "item" in (columns := _columns(headings)):
                tables.append(Table(document, separator, number, headings, columns))
    return max(tables, key=lambda table: len(table.columns), default=None)


def _columns(headings: Sequence[str]) -> dict[str, int]:
    free = {at: fold(_BRACKETS.sub("", heading[:80])) for at, heading in enumerate(headings) if heading}
    columns = {}
    for field, patterns in _HEADINGS.items():
        for pattern in patterns:
            if found := [at for at, heading in free.items() if re.fullmatch(pattern, heading)]:
                columns[field] = found[0]
                # A second expiry column must not be left to pass for the purchase date.
                free = {at: text for at, text in free.items() if at not in (found if field == "expires" else found[:1])}
                break
    return columns


def _tidied(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", cell)).split())
