"""The background job that sends changes to CalDAV servers and refreshes every calendar that lives elsewhere."""

import asyncio
import logging
from datetime import datetime
from functools import partial

from mcp_server.core.call import Call, Errand
from mcp_server.core.feature import Job
from mcp_server.core.replies import Refusal
from mcp_server.core.store import first, rows
from mcp_server.features.calendar import calendars, copies, dav, polls
from mcp_server.features.calendar.copies import Copy, Held
from mcp_server.features.calendar.dav import Account, Change, Receipt
from mcp_server.features.calendar.freshness import DAY_SECONDS
from mcp_server.features.calendar.ics.splitting import split

log = logging.getLogger(__name__)

POLL_SECONDS = 245
"""The scheduler looks at least once a minute, so this is a poll in every five."""


def _due(call: Call) -> list[int]:
    unsent = {calendar for (calendar,) in rows(call.db, "SELECT calendar FROM calendar_unsent WHERE NOT tried")}
    times = polls.times(call.db).items()
    return [each for each, (tried_at, _) in times if abs(call.instant - tried_at) >= POLL_SECONDS or each in unsent]


async def _refresh_all(errand: Errand) -> None:
    """Side by side, so that a server that hangs does not hold up the others."""
    await asyncio.gather(*(_refresh(errand, *each) for each in await errand.transact(_begin)))


def _begin(call: Call) -> list[tuple[int, str, Account, datetime, list[Change]]]:
    begun = []
    for calendar in _due(call):
        polls.begin(call, calendar)
        sql = "SELECT kind, address, username, password FROM calendars WHERE id = ?"
        ((kind, *secrets),) = rows(call.db, sql, calendar)
        # A further edit resets `tried`, which is how a receipt knows that it is not for the latest form.
        call.db.execute("UPDATE calendar_unsent SET tried = 1 WHERE calendar = ?", (calendar,))
        changes = rows(
            call.db,
            "SELECT uid, ics, href, version FROM calendar_unsent LEFT JOIN calendar_events USING (calendar, uid) "
            "LEFT JOIN calendar_originals USING (calendar, uid) WHERE calendar = ?",
            calendar,
        )
        begun.append((calendar, kind, Account(*secrets), call.now, [Change(*row) for row in changes]))
    return begun


async def _refresh(
    errand: Errand, calendar: int, kind: str, account: Account, now: datetime, changes: list[Change]
) -> None:
    copy, problem = None, ""
    try:
        for change in changes:
            receipt = await asyncio.to_thread(_send, account, change)
            await errand.transact(partial(_note_receipt, calendar=calendar, change=change, receipt=receipt))
        have = await errand.transact(lambda call: copies.held(call, calendar))
        if kind == "feed":
            copy = await copies.of_feed(account.address, errand.caller, have, now)
        else:
            copy = await asyncio.to_thread(_pull, account, have, now)
    except Refusal as refusal:
        problem = refusal.speech
    except Exception as error:  # its message may hold the address
        log.error("Refreshing calendar %s failed with %s", calendar, type(error).__name__)
        problem = "Something went wrong on my side."
    await errand.transact(lambda call: _finish(call, calendar, copy, problem))


def _send(account: Account, change: Change) -> Receipt:
    with dav.connected(account) as server:
        return server.send(change)


def _pull(account: Account, have: Held, now: datetime) -> Copy | None:
    with dav.connected(account) as server:
        return copies.of_server(server, have, now)


def _still_followed(call: Call, calendar: int) -> bool:
    return bool(first(call.db, "SELECT 1 FROM calendars WHERE id = ?", calendar))


def _finish(call: Call, calendar: int, copy: Copy | None, problem: str) -> None:
    if not _still_followed(call, calendar):
        return
    if copy:
        copies.merge(call, calendar, copy)
    polls.end(call, calendar, problem, brought_news=copy is not None)


def _note_receipt(call: Call, calendar: int, change: Change, receipt: Receipt) -> None:
    if not _still_followed(call, calendar):
        return
    which = (calendar, change.uid)
    if receipt.outcome != "taken":
        _give_way(call, calendar, change, receipt)
        return
    if change.ics is None:
        call.db.execute("DELETE FROM calendar_originals WHERE calendar = ? AND uid = ?", which)
    else:
        copies.note_original(call, *which, receipt.version, receipt.href)
    call.db.execute("DELETE FROM calendar_unsent WHERE calendar = ? AND uid = ? AND tried", which)


def _give_way(call: Call, calendar: int, change: Change, receipt: Receipt) -> None:
    """The server's form of the event will replace ours, and the household is told. A new event is kept here."""
    which, label = (calendar, change.uid), calendars.by_id(call.db, calendar).label
    title = next((entry.title for entry in split(change.ics or "").entries), "an event")
    if receipt.outcome == "refused" and change.href is None:
        home = calendars.local(call.db, calendars.HOME).id
        call.db.execute("UPDATE calendar_events SET calendar = ? WHERE calendar = ? AND uid = ?", (home, *which))
        statement = f"I wasn't allowed to add {title} to {label}, so it's only kept here."
    else:
        copies.note_original(call, *which, "", receipt.href)
        why = "it was changed there too" if receipt.outcome == "conflict" else "the server refused it"
        statement = f"Your change to {title} didn't reach {label}: {why}. I've gone back to the server's version."
    call.db.execute("DELETE FROM calendar_unsent WHERE calendar = ? AND uid = ?", which)
    call.db.execute("UPDATE calendars SET version = '' WHERE id = ?", (calendar,))
    call.db.execute("DELETE FROM calendar_rejections WHERE at < ?", (call.steady_instant - DAY_SECONDS,))
    call.db.execute("INSERT INTO calendar_rejections VALUES (?, ?, ?)", (calendar, call.instant, statement))


REFRESH = Job(lambda call: bool(_due(call)), _refresh_all)
