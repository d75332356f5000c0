"""A table's rows as things in the pantry, or as purchases. Pure."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, partial
from typing import Generic, TypeVar

from mcp_server.core.replies import Refusal
from mcp_server.features.food import find_food
from mcp_server.features.pantry.readers import read_portion
from mcp_server.features.pantry.spreadsheets import cells
from mcp_server.features.pantry.spreadsheets.cells import Ambiguous, Unreadable, quoted
from mcp_server.features.pantry.spreadsheets.table import Row, Table
from mcp_server.features.pantry.things import Level, Purchase, Thing, seen
from mcp_server.spoken.words import fold

T = TypeVar("T")

_NOT_GIVEN = frozenset({"", "-", "–", "—", "?", "n/a", "na", "unknown", "null"})
_LEVELS = {
    **dict.fromkeys(("yes", "y", "true", "some", "plenty", "lots", "ok", "full", "in stock", "a few"), Level.IN_STOCK),
    **dict.fromkeys(("low", "running low", "a little", "nearly out", "almost out"), Level.LOW),
    **dict.fromkeys(("out", "out of stock", "none", "no", "n", "false", "empty", "gone", "finished"), Level.OUT),
}
_TOTAL = re.compile(r"(grand |sub ?)?totals?:?|sum", re.IGNORECASE)


@dataclass(frozen=True)
class Skipped:
    line: int
    reason: str


@dataclass(frozen=True)
class Entries(Generic[T]):
    by_line: dict[int, T]
    skipped: list[Skipped]


def things_in(table: Table, today: date) -> Entries[Thing]:
    sheet = _Sheet(table, "expires")

    def thing(row: Row) -> Thing:
        name, amount, unit = sheet.portion(row)
        words = (fold(row.cells.get(field, "")) for field in ("level", "quantity"))
        level = next(filter(None, map(_LEVELS.get, words)), Level.IN_STOCK)
        known = Thing(name, expires=sheet.day(row), usual_product=_product(row, name))
        return seen(known, today, level, amount, unit)

    return sheet.read(thing)


def purchases_in(table: Table, today: date) -> Entries[tuple[str, Purchase]]:
    sheet = _Sheet(table, "date")

    def purchase(row: Row) -> tuple[str, Purchase]:
        name, amount, unit = sheet.portion(row)
        if (day := sheet.day(row)) is None:
            raise Unreadable("there is no date")
        if day > today + timedelta(365):
            raise Unreadable(f"the date {quoted(row.cells['date'])} is over a year away")
        if amount == 0:
            raise Unreadable("the amount is 0")
        return name, Purchase(day, amount, unit, _product(row, name))

    return sheet.read(purchase)


class _Sheet:
    """A table, with the ways of writing dates and numbers that its columns show. Each value is read once."""

    def __init__(self, table: Table, date_field: str) -> None:
        self._table, self._date_field, self._unit = table, date_field, table.unit
        self._rows = list(table.rows())
        order = cells.date_order(self._column(date_field))
        mark = cells.decimal_mark(self._column("quantity"), table.separator)
        self._date = cache(partial(cells.read_date, order=order))
        self._amount = cache(partial(cells.read_amount, mark=mark))
        self._name, self._size = cache(_name), cache(cells.read_size)

    def read(self, entry: Callable[[Row], T]) -> Entries[T]:
        entries = Entries[T]({}, [])
        for row in self._rows:
            try:
                entries.by_line[row.line] = entry(row)
            except Unreadable as fault:
                entries.skipped.append(Skipped(row.line, str(fault)))
        return entries

    def portion(self, row: Row) -> tuple[str, float | None, str]:
        if row.overflows:
            raise Unreadable("there are more cells than headings")
        if any(map(_TOTAL.fullmatch, (row.cells["item"], row.cells.get("date", "")))):
            raise Unreadable("there is a total")
        if "quantity" not in row.cells and (portion := read_portion(row.cells["item"][:200])).unit:
            return self._name(portion.name), portion.amount, portion.unit
        name, text = self._name(row.cells["item"]), row.cells.get("quantity", "")
        if text.lower() in _NOT_GIVEN or text.lower() in _LEVELS:
            return name, None, ""
        amount, unit = self._settled(self._amount, row, text)
        return name, *self._size(amount, unit or row.cells.get("unit") or self._unit)

    def day(self, row: Row) -> date | None:
        text = row.cells.get(self._date_field, "")
        return None if text.lower() in {*_NOT_GIVEN, "none", "never"} else self._settled(self._date, row, text)

    def _settled(self, read: Callable[[str], T], row: Row, text: str) -> T:
        try:
            return read(text)
        except Ambiguous as doubt:
            where = f"line {row.line} of {self._table.document.name}"
            raise Refusal(f"I've imported nothing: on {where}, {quoted(text)} {doubt}.", code="invalid") from None

    def _column(self, field: str) -> Sequence[str]:
        return list({row.cells.get(field, "") for row in self._rows})


def _name(text: str) -> str:
    if text.lower() in _NOT_GIVEN or not text.strip("."):
        raise Unreadable("there is no item")
    if len(text) > 80:
        raise Unreadable("the item's name is over 80 characters long")
    # "Milk" is capitalised for the spreadsheet's sake, and would read oddly in a sentence. "Weetabix" can bear it.
    return unicodedata.normalize("NFKC", text).lower().rstrip(".") if find_food(text) else text


def _product(row: Row, name: str) -> str:
    product, brand = (row.cells.get(field, "") for field in ("product", "brand"))
    if brand.lower() not in _NOT_GIVEN and fold(brand) not in fold(product):
        product = f"{brand} {product or name}"
    if len(product) > 200:
        raise Unreadable("the product's name is over 200 characters long")
    return "" if product.lower() in _NOT_GIVEN else product
