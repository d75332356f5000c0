"""Whether the clock can be believed. A Pi with no clock battery starts at the time at which it stopped."""

from dataclasses import replace

from mcp_server.core.clock import Moment
from mcp_server.core.store import Database, first, rows

JUMP_SECONDS = 60


def judged(db: Database, moment: Moment) -> Moment:
    return moment if moment.vouched else replace(moment, sure=_is_sure(db, moment))


def watch(db: Database, moment: Moment) -> None:
    """Note a new boot or a jump. What lasts ten minutes ends, if nobody can tell how many have passed."""
    offset = moment.instant - moment.monotonic
    known = first(db, "SELECT offset_seconds FROM clock_watch WHERE boot = ?", moment.boot)
    has_jumped = known is not None and abs(offset - known) > JUMP_SECONDS
    if has_jumped or (known is None and not moment.sure):
        db.execute(
            """
            UPDATE proposals SET state = 'expired', step = NULL, terms = NULL WHERE state = 'pending';
            DELETE FROM questions; DELETE FROM contexts; DELETE FROM pin_entries; DELETE FROM recent_changes
            """
        )
    if has_jumped:  # or setting the clock forward would end the wait after wrong PINs
        db.execute("UPDATE pin SET tried_at = tried_at + ?", (offset - known,))
    if has_jumped and offset < known:  # or an hour of focus would last until the clock had caught up
        db.execute("UPDATE holds SET until = until + ? WHERE at_home", (offset - known,))
    if has_jumped or known is None:
        db.execute("DELETE FROM clock_watch")
        db.execute("INSERT INTO clock_watch VALUES (?, ?, ?)", (moment.boot, moment.sure, offset))


def confirm(db: Database, moment: Moment) -> None:
    """A person's word holds until the next boot."""
    watch(db, moment)
    db.execute("UPDATE clock_watch SET sure = 1")


def _is_sure(db: Database, moment: Moment) -> bool:
    for boot, sure in rows(db, "SELECT boot, sure FROM clock_watch"):
        if boot == moment.boot or not sure:
            return bool(sure)
    # With no time source to ask, a clock is believed unless it has gone back.
    last_seen = first(db, "SELECT at FROM ledger ORDER BY id DESC LIMIT 1") or 0
    return moment.vouched is None and moment.instant > last_seen - JUMP_SECONDS
