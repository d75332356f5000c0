"""Clock trust: whether the time can be believed. A Pi with no clock battery starts at the time at which it stopped."""

from dataclasses import replace

from mcp_server.core.clock import Moment
from mcp_server.core.store import Database, first, rows

EARLIEST_YEAR = 2026
JUMP_SECONDS = 60
PROBATION_SECONDS = 7 * 24 * 3600
"""How long the clock must run on from a leap before anything is deleted on its word."""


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
        _note_leap(db, moment)
        db.execute("DELETE FROM clock_watch")
        db.execute("INSERT INTO clock_watch VALUES (?, ?, ?)", (moment.boot, moment.sure, offset))


def confirm(db: Database, moment: Moment) -> None:
    """A person's word holds until the next boot."""
    watch(db, moment)
    db.execute("UPDATE clock_watch SET sure = 1")


def lead_seconds(db: Database, moment: Moment) -> float:
    """How far ahead the clock is, if its recent leaps were all mistakes. Time spent switched off is a leap too."""
    latest = _unnoted_leap(db, moment)
    sql = "SELECT seconds FROM clock_leaps WHERE landed_at > ? ORDER BY id"
    lead = 0.0
    for (seconds,) in [*rows(db, sql, moment.instant - latest - PROBATION_SECONDS), (latest,)]:
        lead = max(0.0, lead + seconds)
    return lead


def _unnoted_leap(db: Database, moment: Moment) -> float:
    offset = first(db, "SELECT offset_seconds FROM clock_watch WHERE boot = ?", moment.boot)
    expected = _last_seen(db) if offset is None else moment.monotonic + offset
    seconds: float = 0.0 if expected is None else moment.instant - expected
    return seconds if abs(seconds) > JUMP_SECONDS else 0.0


def _last_seen(db: Database) -> float | None:
    """What the clock said at the ledger's last line, or at a leap since."""
    line, at = next(iter(rows(db, "SELECT id, at FROM ledger ORDER BY id DESC LIMIT 1")), (0, None))
    instant: float | None = first(db, "SELECT landed_at FROM clock_leaps WHERE line >= ? ORDER BY id DESC", line) or at
    return instant


def _note_leap(db: Database, moment: Moment) -> None:
    if seconds := _unnoted_leap(db, moment):
        db.execute("UPDATE clock_leaps SET landed_at = landed_at + ?", (seconds,))
        db.execute("DELETE FROM clock_leaps WHERE landed_at <= ?", (moment.instant - PROBATION_SECONDS,))
        sql = "INSERT INTO clock_leaps SELECT NULL, ?, ?, ifnull(max(id), 0) FROM ledger"
        db.execute(sql, (seconds, moment.instant))


def _is_sure(db: Database, moment: Moment) -> bool:
    for boot, sure in rows(db, "SELECT boot, sure FROM clock_watch"):
        if boot == moment.boot or not sure:
            return bool(sure)
    # With no time source to ask, a clock is believed unless it has gone back.
    last_seen = first(db, "SELECT at FROM ledger ORDER BY id DESC LIMIT 1") or 0
    return moment.vouched is None and moment.instant > last_seen - JUMP_SECONDS
