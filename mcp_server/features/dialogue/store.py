"""SQL for taught phrases, and for what the ledger holds of misses and of a tool's uses."""

from collections.abc import Sequence

from mcp_server.core import ledger
from mcp_server.core.call import Call
from mcp_server.core.callers import TOUCH
from mcp_server.core.store import Database, rows
from mcp_server.language.words import wording

MOST_LINES_SEARCHED = 2000


def phrases(db: Database) -> list[tuple[str, str, str]]:
    """Each with its wording, as it was said, and what it means."""
    return rows(db, "SELECT wording, said, meant FROM taught_phrases ORDER BY wording")


def teach(db: Database, said: str, meant: str) -> None:
    db.execute("REPLACE INTO taught_phrases VALUES (?, ?, ?)", (wording(said), said, meant))


def remove(db: Database, words: str) -> bool:
    """Whether there was a phrase with this wording."""
    return bool(rows(db, "DELETE FROM taught_phrases WHERE wording = ? RETURNING 1", words))


def erase_mentions(call: Call, erased: ledger.Erased) -> None:
    for words, said, meant in phrases(call.db):
        if erased.mentions(said, meant):
            remove(call.db, words)


def misses(db: Database, since: float) -> list[str]:
    """The latest first."""
    sql = (
        "SELECT said FROM ledger JOIN ledger_wording ON line = id WHERE id > (SELECT max(id) FROM ledger) - ?"
        " AND tool = 'note_exchange' AND at > ? AND arguments ->> 'missed' ORDER BY id DESC"
    )
    return [said for (said,) in rows(db, sql, MOST_LINES_SEARCHED, since)]


def uses(call: Call, tool_name: str) -> Sequence[tuple[int, str]]:
    """The caller's lines that used a tool, or corrected or asked about it, while undo can reach them. Latest first."""
    return rows(
        call.db,
        "SELECT id, tool FROM ledger LEFT JOIN ledger_wording ON line = id "
        "WHERE id >= (SELECT min(line) FROM recent_changes) AND caller = ?1 AND engine != ?2 "
        "AND (tool = ?3 OR tool = 'correct_change' AND arguments ->> 'tool_name' = ?3 "
        "OR tool = 'ask_first' AND ifnull(arguments ->> 'tool_name', ?3) = ?3) ORDER BY id DESC",
        *(call.caller.name, TOUCH, tool_name),
    )
