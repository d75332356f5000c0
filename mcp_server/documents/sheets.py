"""A table's values, read in the ways of writing dates and numbers that the whole file shows. Pure."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, partial
from typing import Generic, TypeVar

from mcp_server.core.replies import Refusal, sentences
from mcp_server.documents.skips import MOST_SKIPPED, Skipped, write_skips
from mcp_server.documents.tables import BRACKETS, Row, Table
from mcp_server.spoken.quantities import read_unit
from mcp_server.written import dates, figures
from mcp_server.written.cells import NOT_GIVEN, Ambiguous, Unreadable, quoted

T = TypeVar("T")

QUANTITY_HEADINGS = {
    "quantity": (
        r"(item |total )?(quantity|quantities|qty|qnty)\b.*",
        r"(amount )?(on hand|in stock|stock|left|remaining)|count|how (much|many)",
        r"(net )?(weight|volume)|(amount|amt) (bought|purchased)",
        r"amount|amt",
        r"number|size",
    ),
    "unit": (r"units?( of measure(ment)?)?|uom|measure(ment)?",),
}
_TOTAL = re.compile(
    r"sum:?|average:?|((grand|overall|monthly|weekly) |sub[ -]?)?totals?"
    r"( (items|spent|cost|amount|quantity|count|for .*|\([^()]*\)))?(:.*)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Entries(Generic[T]):
    by_line: dict[int, T]
    skipped: list[Skipped]


class Sheet:
    def __init__(self, table: Table, *, verbatim: bool = False) -> None:
        """`verbatim` is for a table that Trivet wrote, in which every word is meant as it stands."""
        self.rows, self.verbatim, self._table = list(table.rows()), verbatim, table
        self._date_readers: dict[str, Callable[[str], date]] = {}
        self._size = cache(figures.read_size)

    def read(self, entry: Callable[[Row], T]) -> Entries[T]:
        """Refuses a file in which no row can be read, or more than could be named."""
        entries, name = Entries[T]({}, []), self._table.document.name
        for row in self.rows:
            try:
                if not self._is_total(row):
                    if row.overflows:
                        raise Unreadable("there are more cells than headings")
                    entries.by_line[row.line] = entry(row)
            except Unreadable as fault:
                entries.skipped.append(Skipped(row.line, str(fault)))
            except Ambiguous as doubt:
                raise Refusal(
                    f"I've imported nothing: on line {row.line} of {name}, {doubt}.", code="invalid"
                ) from None
            if len(entries.skipped) > MOST_SKIPPED:
                problem = f"I can't read over {MOST_SKIPPED:,} rows of {name}, so I've imported nothing."
                raise Refusal(f"{problem} The first is {entries.skipped[0]}.", code="invalid")
        if not entries.by_line:
            problem = f"I could read no row of {name}." if entries.skipped else f"{name} has headings but no rows."
            raise Refusal(sentences(problem, write_skips(entries.skipped)), code="invalid")
        return entries

    def day(self, row: Row, field: str) -> date | None:
        text = row.cells.get(field, "")
        if text.lower() in NOT_GIVEN or text.lower() in ("none", "never"):
            return None
        if field not in self._date_readers:
            order = dates.date_order(self._column(field), self._everything())
            self._date_readers[field] = cache(partial(dates.read_date, order=order))
        return _settled(self._date_readers[field], text)

    def size(self, row: Row) -> tuple[float | None, str]:
        """From the columns of `QUANTITY_HEADINGS`. The unit may also follow the amount, or be in its heading."""
        text, unit = row.cells.get("quantity", ""), row.cells.get("unit", "")
        if text.lower() in NOT_GIVEN or self._money == "prices":
            return None, ""
        amount, own_unit = _settled(self._amount_reader, figures.without_currency(text) if self._money else text)
        if self.verbatim and not own_unit and read_unit(unit) == unit:
            return amount, unit
        return self._size(amount, own_unit or ("" if unit.lower() in NOT_GIVEN else unit) or self._heading_unit)

    @cached_property
    def _amount_reader(self) -> Callable[[str], tuple[float, str]]:
        column = map(figures.without_currency, self._column("quantity"))
        mark = figures.decimal_mark(column, self._everything(), self._table.separator)
        return cache(partial(figures.read_amount, mark=mark))

    @cached_property
    def _heading_unit(self) -> str:
        """From "Weight (kg)" or "qty_kg"."""
        heading = self._table.heading("quantity")[:80]
        return next(filter(None, map(read_unit, [*BRACKETS.findall(heading), re.split("[ _]", heading)[-1]])), "")

    @cached_property
    def _money(self) -> str:
        """An "amount" in dollars is what was paid. A "quantity" in dollars has merely been formatted so."""
        heading, column = self._table.heading("quantity"), [text for text in self._column("quantity") if text]
        signed = sum(bool(figures.CURRENCY.search(text)) for text in column)
        if 2 * signed <= len(column) and not figures.CURRENCY.search(heading):
            return ""
        return "prices" if re.match(r"am(oun)?t", heading.lower()) and "unit" not in self._table.columns else "signs"

    def _is_total(self, row: Row) -> bool:
        """It has that word, and no other in a column that is read. Beside a date it may be a brand, and is named."""
        words = [text for field, text in row.cells.items() if text and field not in QUANTITY_HEADINGS]
        if not words:
            return any(_TOTAL.fullmatch(text.strip()) for text in row.whole)
        if all(_TOTAL.fullmatch(text) or text.isdecimal() for text in words) and any(map(_TOTAL.fullmatch, words)):
            return True
        if not self.verbatim and _TOTAL.fullmatch(row.cells.get("item", "")):
            raise Unreadable("there is a total")
        return False

    def _column(self, field: str) -> set[str]:
        return {row.cells.get(field, "") for row in self.rows}

    def _everything(self) -> Iterator[str]:
        yield from {text.strip() for row in self.rows for text in row.whole}


def _settled(read: Callable[[str], T], text: str) -> T:
    try:
        return read(text)
    except Ambiguous as doubt:
        raise Ambiguous(f"{quoted(text)} {doubt}") from None
