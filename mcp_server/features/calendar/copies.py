"""Keeping a copy of a calendar that lives elsewhere. An event is overwritten only when its source changes it."""

import asyncio
import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from mcp_server.core.call import Call
from mcp_server.core.callers import Caller
from mcp_server.core.documents import Document
from mcp_server.core.network import web
from mcp_server.core.replies import Refusal
from mcp_server.core.store import first, rows
from mcp_server.features.calendar import shelf
from mcp_server.features.calendar.dav import Original, Server
from mcp_server.features.calendar.ics.splitting import is_calendar, split
from mcp_server.features.calendar.importing import Reading, read_entries, zone_warning


@dataclass(frozen=True)
class Held:
    """What the last good refresh left."""

    version: str = ""
    versions: Mapping[str, str] = field(default_factory=dict)
    """By UID."""


@dataclass(frozen=True)
class Copy:
    version: str
    originals: Sequence[Original]
    changed: Reading
    """Only the events whose version is new have been read."""
    name: str = ""
    warning: str = ""


def held(call: Call, calendar: int) -> Held:
    versions = dict(rows(call.db, "SELECT uid, version FROM calendar_originals WHERE calendar = ?", calendar))
    return Held(first(call.db, "SELECT version FROM calendars WHERE id = ?", calendar) or "", versions)


async def of_feed(address: str, caller: Caller, have: Held, now: datetime) -> Copy | None:
    """None if nothing has changed."""
    fetched = await web.fetch(address, caller)
    return await asyncio.to_thread(_read_feed, web.host_of(address), fetched.content, have, now)


def of_server(server: Server, have: Held, now: datetime) -> Copy | None:
    version = server.version()
    if version and version == have.version:
        return None
    originals = server.originals()
    # A server that has checked the password is believed when it says that the one last event has gone.
    if not originals and len(have.versions) > 1:
        raise Refusal("It has suddenly come back empty.", code="unreachable")
    return _copy(version, originals, have, now)


def merge(call: Call, calendar: int, copy: Copy) -> None:
    """Leaves alone what is waiting to be sent, and keeps the old form of an event that has become unreadable."""
    db = call.db
    waiting = {uid for (uid,) in rows(db, "SELECT uid FROM calendar_unsent WHERE calendar = ?", calendar)}
    gone = held(call, calendar).versions.keys() - {each.entry.uid for each in copy.originals} - waiting
    for uid in gone:
        db.execute("DELETE FROM calendar_events WHERE calendar = ? AND uid = ?", (calendar, uid))
        db.execute("DELETE FROM calendar_originals WHERE calendar = ? AND uid = ?", (calendar, uid))
    taken = [each for each in copy.originals if each.entry.uid in copy.changed.events and each.entry.uid not in waiting]
    for each in taken:
        uid = each.entry.uid
        # The live copy takes over from one that was imported from a file.
        sql = (
            "DELETE FROM calendar_events WHERE uid = ? AND +calendar IN (SELECT id FROM calendars WHERE kind = 'local')"
        )
        db.execute(sql, (uid,))
        shelf.save(db, calendar, uid, copy.changed.events[uid])
        note_original(call, calendar, uid, each.version, each.href)
    for uid in gone | {each.entry.uid for each in taken}:  # what came from the server need not go back to it
        db.execute("DELETE FROM calendar_unsent WHERE calendar = ? AND uid = ?", (calendar, uid))
    version = "" if waiting else copy.version
    db.execute(
        "UPDATE calendars SET version = ?, unreadable = ? WHERE id = ?", (version, len(copy.changed.faults), calendar)
    )


def note_original(call: Call, calendar: int, uid: str, version: str, href: str) -> None:
    call.db.execute("INSERT OR REPLACE INTO calendar_originals VALUES (?, ?, ?, ?)", (calendar, uid, version, href))


def _read_feed(host: str, content: bytes, have: Held, now: datetime) -> Copy | None:
    version = hashlib.sha256(re.sub(rb"\nDTSTAMP[^\n]*", b"", content)).hexdigest()  # Google stamps every fetch anew
    if version == have.version:
        return None
    text = Document.decode(f"What {host} sent", content).text
    if not is_calendar(text):
        raise Refusal(f"What {host} sent isn't a calendar. It may be a page that wants a sign-in.", code="invalid")
    export = split(text)
    if not export.whole:
        raise Refusal(f"The calendar from {host} was cut off.", code="unreachable")
    if have.versions and not export.entries:
        raise Refusal("It has suddenly come back empty.", code="unreachable")
    originals = [Original(entry, entry.version) for entry in export.entries]
    return _copy(version, originals, have, now, export.name, zone_warning(export))


def _copy(
    version: str, originals: list[Original], have: Held, now: datetime, name: str = "", warning: str = ""
) -> Copy:
    reading = read_entries((each.entry for each in originals if have.versions.get(each.entry.uid) != each.version), now)
    if len(reading.faults) == len(originals) > 1:
        raise Refusal(f"None of its events can be read. {reading.warning}", code="invalid")
    return Copy(version, originals, reading, name, warning)
