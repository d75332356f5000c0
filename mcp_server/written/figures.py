"""Numbers as spreadsheets write them. The rest of a file settles what one cell leaves open. Pure."""

import re
from collections.abc import Iterable

from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.quantities import read_quantity, read_unit
from mcp_server.spoken.words import fold, singular
from mcp_server.written.cells import LONGEST_VALUE, Ambiguous, Unreadable, plain, quoted

MOST_AMOUNT = 1_000_000
CURRENCY = re.compile(r"[$¢-¥₠-₿]|\b(usd|eur|gbp|cad|aud|nzd|chf|inr|jpy|sek|nok|dkk|kr|rs|zł)\b\.?", re.IGNORECASE)

_FIGURES = re.compile(r"\+?([.,]?\d(?:[\d.,'’]| (?=\d{3}\b))*)(e[-+]?\d{1,2})? ?([^\W\d_][^\d]*)?")
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_PRICE = re.compile(r"-?(?:\d+|\d{1,3}(?:[.,' ]\d{3})+)([.,])\d\d?")
_PACKS = re.compile(r"(\d{1,3}) ?[x×*] ?(?=\d)")
_COUNTS = frozenset({"each", "ea", "x", "count", "ct", "unit", "item", "whole", "piece", "pc", "no", "number", ""})


def decimal_mark(column: Iterable[str], other_cells: Iterable[str], separator: str) -> str | None:
    """By the column's own numbers, or else by the separator, or else by prices and the like in other columns."""
    figures = [match[1] for text in column if (match := _FIGURES.fullmatch(plain(text)))]
    marks = {mark for each in figures if (mark := _own_mark(each))}
    # Where commas part the cells and no number holds one, a point is a decimal point.
    if not marks and separator == "," and not any("," in each for each in figures):
        return "."
    if not marks and any(map(_EITHER_WAY.fullmatch, figures)):
        marks = {match[1] for text in other_cells if (match := _PRICE.fullmatch(without_currency(plain(text))))}
    return marks.pop() if len(marks) == 1 else None


def without_currency(text: str) -> str:
    return CURRENCY.sub("", text).strip()


def read_amount(text: str, mark: str | None) -> tuple[float, str]:
    """The number in a cell, and any unit written after it. "2 x 400 g" is 800 g."""
    figures = plain(text)
    packs = _PACKS.match(figures)
    if match := _FIGURES.fullmatch(figures, packs.end() if packs else 0):
        amount, unit = _number(match[1], mark), (match[3] or "").strip()
        amount = None if amount is None else amount * float(f"{packs[1] if packs else 1}{match[2] or ''}")
    elif (number := read_number(text)) is not None:
        amount, unit = float(number), ""
    else:
        quantity = read_quantity(text[:LONGEST_VALUE])
        amount, unit = (float(quantity.amount) if quantity.amount and not quantity.thing else None), quantity.unit
    if amount is None:
        raise Unreadable(f"I can't read the amount {quoted(text)}")
    if amount > MOST_AMOUNT:
        raise Unreadable(f"the amount {quoted(text)} is over {MOST_AMOUNT:,}")
    return round(amount, 6), unit


def read_size(amount: float, unit: str) -> tuple[float, str]:
    """With the unit by its usual name. One that is not known, such as "sleeve", is kept as a unit of its own."""
    word = singular(fold(re.sub(r"\(s\)", "", unit[:LONGEST_VALUE], flags=re.IGNORECASE)))
    if word in ("dozen", "doz", "dz"):
        return amount * 12, ""
    if word in _COUNTS:
        return amount, ""
    if len(word) > 20 or re.search(r"\d", word):
        raise Unreadable(f"I can't read the unit {quoted(unit)}")
    return amount, read_unit(word) or word


def _own_mark(figures: str) -> str | None:
    """The decimal mark that this number alone proves."""
    marks = re.findall("[.,]", figures)
    if not marks or _EITHER_WAY.fullmatch(figures):
        return None
    return str(marks[-1]) if marks.count(marks[-1]) == 1 else {",": ".", ".": ","}[marks[-1]]


def _number(figures: str, mark: str | None) -> float | None:
    if mark is None and _EITHER_WAY.fullmatch(figures):
        whole = re.sub("[.,]", "", figures)
        small = f"{int(whole) / 1000:g}"
        raise Ambiguous(f"could be {small} or {whole}. Write it as {whole}, or with two or four decimals")
    mark = _own_mark(figures) or mark or "."
    whole, _, decimals = figures.partition(mark)
    # India groups in twos above the first thousand.
    if not re.fullmatch(r"\d*|\d{1,3}(,\d\d)?([.,'’ ]\d{3})+", whole) or not re.fullmatch(r"\d*", decimals):
        return None
    return float(re.sub(r"\D", "", whole) + "." + decimals)
