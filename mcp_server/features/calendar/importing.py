"""Bringing in a calendar file."""

import re
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from mcp_server.core.call import Call, Commit
from mcp_server.core.documents import Document, Importer
from mcp_server.core.documents.skips import MOST_SKIPPED, Skipped, write_faults, write_skips
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.store import first, rows
from mcp_server.features.calendar import calendars, shelf
from mcp_server.features.calendar.ics import expanding, merging, weighing
from mcp_server.features.calendar.ics.expanding import Expansion
from mcp_server.features.calendar.ics.rules import BadEvent
from mcp_server.features.calendar.ics.splitting import Entry, Export, is_calendar, split
from mcp_server.features.calendar.spreadsheets import events_in, find_events
from mcp_server.features.calendar.wording import VIEW
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted

MOST_SECONDS = 600
_IMPORTED = "SELECT version FROM calendar_originals WHERE calendar = ? AND uid = ?"


@dataclass
class Reading:
    events: dict[str, Expansion] = field(default_factory=dict)
    """By UID."""
    faults: list[str] = field(default_factory=list)
    """One for each event left out: "Mystery lunch has no start"."""

    @property
    def warning(self) -> str:
        return write_faults(self.faults, "event")


def read_entries(entries: Iterable[Entry], now: datetime) -> Reading:
    """Slow, so it is for a worker thread."""
    reading, deadline = Reading(), time.monotonic() + MOST_SECONDS
    entries, turns = list(entries), 0
    weighing.weigh(entries, now.date())
    for entry in entries:
        if time.monotonic() > deadline:
            raise Refusal("That calendar takes too long to read. Export a shorter stretch of it.", code="too_big")
        try:
            reading.events[entry.uid] = expanding.expand(entry.ics, now)
            turns += len(reading.events[entry.uid].occurrences) - 1
        except BadEvent as reason:
            reading.faults.append(f"{entry.title or 'one with no title'} {reason}")
        if turns > weighing.MOST_TURNS:  # the weighing is only rough
            raise weighing.too_many_turns()
        if len(reading.faults) > MOST_SKIPPED:
            raise Refusal(f"I can't read over {MOST_SKIPPED:,} of its events: {reading.faults[0]}.", code="invalid")
    return reading


def email_in(*texts: str) -> str:
    """Google names a calendar, and its address, after its owner."""
    found = re.search(r"[\w.+-]+@(?![\w.]*calendar\.google)[\w-]+(\.[\w-]+)+", " ".join(text[:500] for text in texts))
    return found[0].lower() if found else ""


def zone_warning(export: Export) -> str:
    zones = write_list(zone[:60] for zone in sorted(export.unknown_zones)[:3])
    return f"I don't know the time zone {zones}, so I took its times as local. Check them." if zones else ""


def _read(document: Document, now: datetime) -> Commit:
    text, bad_rows = _as_icalendar(document)
    export = split(text)
    reading = read_entries(export.entries, now)
    cut_off = "" if export.whole else "The file is cut off, so some events may be missing."
    warnings = sentences(write_skips(bad_rows), reading.warning, zone_warning(export), cut_off)
    if not reading.events:
        raise Refusal(sentences(f"{document.name} has no events that I can use.", warnings), code="invalid")

    def commit(call: Call) -> Reply:
        name = export.name or document.title or "Imported"
        outcomes = Counter(_bring_in(call, name, *each, is_whole=export.whole) for each in reading.events.items())
        return Reply(
            sentences(_summary(document.name, outcomes), warnings),
            {"imported": outcomes["added"] + outcomes["updated"], "skipped": [*map(str, bad_rows), *reading.faults]}
            | {outcome: outcomes[outcome] for outcome in ("added", "updated", "unchanged", "subscribed")},
            view=VIEW,
            did=f"importing {document.name}",
        )

    return commit


def _as_icalendar(document: Document) -> tuple[str, list[Skipped]]:
    if is_calendar(document.text):
        return document.text, []
    if table := find_events(document):
        events = events_in(table)
        return "\n".join([*events.by_line.values(), "END:VCALENDAR"]), events.skipped
    problem = "it has no BEGIN:VCALENDAR line, nor headings like subject,start date,start time,end time"
    raise Refusal(f"{document.name} isn't a calendar: {problem}.", code="invalid")


def _bring_in(call: Call, name: str, uid: str, expansion: Expansion, *, is_whole: bool) -> str:
    version, is_partial = Entry(uid, "", expansion.ics).version, merging.is_partial(expansion.ics)
    sql = "SELECT calendar, kind, ics FROM calendar_events JOIN calendars c ON c.id = calendar WHERE uid = ?"
    for calendar, kind, ics in rows(call.db, sql, uid):
        if kind != "local":
            return "subscribed"  # a file is a snapshot, and must not overrule the live copy
        # A file that says what it said last time takes back nothing that has been changed since.
        if version in (Entry(uid, "", ics).version, first(call.db, _IMPORTED, calendar, uid)):
            return "unchanged"
        if not is_whole:  # the rest of this very event may be in the part that is missing
            return "spared"
        if is_partial or merging.is_partial(ics):
            try:
                expansion = expanding.expand(merging.merged(ics, expansion.ics), call.now)
            except BadEvent:
                return "unfit"
            if Entry(uid, "", expansion.ics).version == Entry(uid, "", ics).version:
                return "unchanged"
        outcome = "updated"
        break
    else:
        calendar, outcome = calendars.local(call.db, name).id, "added"
        call.db.execute("UPDATE calendars SET email = ?1 WHERE id = ?2 AND email < ?1", (email_in(name), calendar))
    shelf.save(call.db, calendar, uid, expansion)
    if not is_partial:
        call.db.execute("INSERT OR REPLACE INTO calendar_originals VALUES (?, ?, ?, '')", (calendar, uid, version))
    return outcome


def _summary(name: str, outcomes: Counter[str]) -> str:
    done = write_list(f"{verb} {counted(outcomes[verb], 'event')}" for verb in ("added", "updated") if outcomes[verb])
    live, spared, unfit = outcomes["subscribed"], outcomes["spared"], outcomes["unfit"]
    return sentences(
        f"From {name} I {done}." if done else "" if spared or unfit else f"Nothing in {name} is new.",
        f"I left {counted(spared, 'event')} unchanged, as only a whole file may replace one." if spared else "",
        f"I couldn't fit the changes into {counted(unfit, 'repeating event')}, so I made none there." if unfit else "",
        f"I left {counted(live, 'event')} as a subscribed calendar has {'it' if live == 1 else 'them'}."
        if live
        else "",
    )


IMPORTER = Importer("calendar", lambda document: is_calendar(document.text) or bool(find_events(document)), _read)
