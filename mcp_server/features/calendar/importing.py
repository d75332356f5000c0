"""Bringing in a calendar file."""

import re
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePath

from mcp_server.core.call import Call, Commit
from mcp_server.core.documents import Document, Importer
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.store import rows
from mcp_server.features.calendar import calendars, shelf
from mcp_server.features.calendar.ics import expanding
from mcp_server.features.calendar.ics.expanding import Expansion
from mcp_server.features.calendar.ics.rules import BadEvent
from mcp_server.features.calendar.ics.splitting import Entry, Export, is_calendar, split
from mcp_server.features.calendar.wording import VIEW
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted

MOST_SECONDS = 600


@dataclass
class Reading:
    events: dict[str, Expansion] = field(default_factory=dict)
    """By UID."""
    faults: list[str] = field(default_factory=list)
    """One for each event left out: "Mystery lunch has no start"."""

    @property
    def warning(self) -> str:
        named = "; ".join(self.faults[:2]) + (f"; and {len(self.faults) - 2} more" if len(self.faults) > 2 else "")
        return f"I skipped {counted(len(self.faults), 'event')}: {named}." if self.faults else ""


def read_entries(entries: Iterable[Entry], now: datetime) -> Reading:
    """Slow, so it is for a worker thread."""
    reading, deadline = Reading(), time.monotonic() + MOST_SECONDS
    for entry in entries:
        if time.monotonic() > deadline:
            raise Refusal("That calendar takes too long to read. Export a shorter stretch of it.", code="too_big")
        try:
            reading.events[entry.uid] = expanding.expand(entry.ics, now)
        except BadEvent as reason:
            reading.faults.append(f"{entry.title or 'one with no title'} {reason}")
    return reading


def email_in(*texts: str) -> str:
    """Google names a calendar, and its address, after its owner."""
    found = re.search(r"[\w.+-]+@(?![\w.]*calendar\.google)[\w-]+(\.[\w-]+)+", " ".join(text[:500] for text in texts))
    return found[0].lower() if found else ""


def zone_warning(export: Export) -> str:
    zones = write_list(zone[:60] for zone in sorted(export.unknown_zones)[:3])
    return f"I don't know the time zone {zones}, so I took its times as local. Check them." if zones else ""


def _read(document: Document, now: datetime) -> Commit:
    if not is_calendar(document.text):
        raise Refusal(f"{document.name} isn't an iCalendar file: it has no BEGIN:VCALENDAR line.", code="invalid")
    export = split(document.text)
    reading = read_entries(export.entries, now)
    cut_off = "" if export.whole else "The file is cut off, so some events may be missing."
    warnings = sentences(reading.warning, zone_warning(export), cut_off)
    if not reading.events:
        raise Refusal(sentences(f"{document.name} has no events that I can use.", warnings), code="invalid")

    def commit(call: Call) -> Reply:
        name = export.name or PurePath(document.name).stem[:80]
        outcomes = Counter(_bring_in(call, name, uid, expansion) for uid, expansion in reading.events.items())
        return Reply(
            sentences(_summary(document.name, outcomes), warnings),
            {"kind": "calendar", "skipped": reading.faults[:100]}
            | {outcome: outcomes[outcome] for outcome in ("added", "updated", "unchanged", "subscribed")},
            view=VIEW,
            did=f"importing {document.name}",
        )

    return commit


def _bring_in(call: Call, name: str, uid: str, expansion: Expansion) -> str:
    sql = "SELECT calendar, kind, ics FROM calendar_events JOIN calendars c ON c.id = calendar WHERE uid = ?"
    for calendar, kind, ics in rows(call.db, sql, uid):
        if kind != "local":
            return "subscribed"  # a file is a snapshot, and must not overrule the live copy
        if Entry(uid, "", ics).version == Entry(uid, "", expansion.ics).version:
            return "unchanged"
        shelf.save(call.db, calendar, uid, expansion)
        return "updated"
    calendar = calendars.local(call.db, name).id
    call.db.execute("UPDATE calendars SET email = ?1 WHERE id = ?2 AND email < ?1", (email_in(name), calendar))
    shelf.save(call.db, calendar, uid, expansion)
    return "added"


def _summary(name: str, outcomes: Counter[str]) -> str:
    done = write_list(f"{verb} {counted(outcomes[verb], 'event')}" for verb in ("added", "updated") if outcomes[verb])
    live = outcomes["subscribed"]
    return sentences(
        f"From {name} I {done}." if done else f"Nothing in {name} is new.",
        f"I left {counted(live, 'event')} as a subscribed calendar has {'it' if live == 1 else 'them'}."
        if live
        else "",
    )


IMPORTER = Importer("calendar", lambda document: is_calendar(document.text), _read)
