"""A table of events, as Outlook exports one and as schools and clubs keep theirs, turned into iCalendar. Pure."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from mcp_server.core.documents import Document
from mcp_server.core.documents.cells import NOT_GIVEN, Unreadable
from mcp_server.core.documents.dates import read_time, time_in
from mcp_server.core.documents.sheets import Entries, Sheet
from mcp_server.core.documents.tables import Row, Table, find_table

_HEADINGS = {
    "title": (r"subject|summary|(event|appointment|activity|fixture)s?( (name|title))?", r"title"),
    "start": (r"(start|begin)s? ?(date|day|on)( time)?", r"date", r"(start|begin)s?|from|when|day"),
    "end": (r"(end|finish)s? ?(date|day|on)( time)?",),
    "start time": (r"(start|begin)s? ?(time|at)", r"time|(start|begin)s?|from|kick ?off"),
    "end time": (r"(end|finish)s? ?(time|at)", r"ends?|finish(es)?|until|to"),
    "all day": (r"all ?day( event)?",),
    "place": (r"location|place|venue|where",),
    "goods": (r"(item|product|food|quantity|qty|amount|unit)s?( name)?",),
}
_YES = frozenset({"true", "yes", "y", "1", "x", "on"})
_RANGE = re.compile(r" ?[-–] ?| to ")
_WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)")


def find_events(document: Document) -> Table | None:
    """A shop's list of orders has a title and a date too, but goods and no times."""
    table = find_table(document, _HEADINGS, "title")
    if table is None or "start" not in table.columns or "goods" in table.columns:
        return None
    return table if len(table.columns) > 2 or table.heading("title").lower() != "title" else None


def events_in(table: Table) -> Entries[str]:
    """Each row's VEVENT. Its title and start stand for a UID, so that importing it again adds nothing."""
    sheet = Sheet(table)

    def event(row: Row) -> str:
        if not row.cells["title"]:
            raise Unreadable("there is no title")
        texts = {"SUMMARY": row.cells["title"], "LOCATION": row.cells.get("place", "")}
        lines = [f"{name}:" + re.sub(r"([\\,;])", r"\\\1", text[:300]) for name, text in texts.items()]
        start, end = _span(sheet, row)
        return "\n".join(["BEGIN:VEVENT", *lines, f"DTSTART:{_written(start)}", f"DTEND:{_written(end)}", "END:VEVENT"])

    return sheet.read(event)


def _span(sheet: Sheet, row: Row) -> tuple[date, date]:
    # A column called "end" holds dates in one file and times in the next.
    end_field = "end time" if "end" not in row.cells and _has_date(row.cells.get("end time", "")) else "end"
    first, last = sheet.day(row, "start"), sheet.day(row, end_field)
    if first is None:
        raise Unreadable("there is no date")
    if last and last < first:
        raise Unreadable("the end is before the start")
    if (instant := _instant(row.cells["start"])) is not None:
        return instant, max(instant, _instant(row.cells.get(end_field, "")) or instant + timedelta(hours=1))
    begins, ends = _times(row, end_field)
    if begins is None or row.cells.get("all day", "").lower() in _YES or begins == (ends or begins) == time.min:
        # Outlook ends the day at the midnight after it; people give the last day itself.
        return first, last if last and last > first and ends == time.min else (last or first) + timedelta(1)
    start = datetime.combine(first, begins)
    if ends is None:
        return start, datetime.combine(last or first, begins) + timedelta(hours=1)
    end = datetime.combine(last or first, ends)
    return start, end if end >= start else end + timedelta(1)


def _times(row: Row, end_field: str) -> tuple[time | None, time | None]:
    begins = row.cells.get("start time", "").lower() or time_in(row.cells["start"])
    ends = (row.cells.get("end time", "").lower() if end_field == "end" else "") or time_in(
        row.cells.get(end_field, "")
    )
    if begins in NOT_GIVEN or begins in ("all day", "all-day"):
        return None, None
    if len(both := _RANGE.split(begins)) == 2:
        begins, ends = both
    start, end = read_time(begins), None if ends in NOT_GIVEN else read_time(ends)
    if end and "p" in ends and not re.search("[ap]", begins) and 0 < start.hour <= end.hour - 12:
        start = start.replace(hour=start.hour + 12)  # "3-4 pm"
    return start, end


def _has_date(text: str) -> bool:
    return len(re.findall(r"\d+|[^\W\d]{3,}", text.partition(":")[0][:60])) > 2


def _instant(text: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(text.upper()).astimezone(UTC) if _WITH_OFFSET.fullmatch(text.upper()) else None
    return None


def _written(moment: date) -> str:
    if isinstance(moment, datetime):
        return f"{moment:%Y%m%dT%H%M%S}{'Z' if moment.tzinfo else ''}"
    return f"{moment:%Y%m%d}"
