"""SQL for paired phones. Each holds a token, of which only a hash is kept, and acts as the owner."""

from dataclasses import dataclass

from mcp_server.core.call import Call
from mcp_server.core.callers import Caller, at_a_phone
from mcp_server.core.store import Database, first, rows
from mcp_server.network import tokens
from mcp_server.spoken.names import first_free, printable

LONGEST_NAME = 40
SEEN_SLACK_SECONDS = 3600
"""A phone asks many times a minute, and the disk is an SD card."""


@dataclass(frozen=True)
class Phone:
    id: int
    name: str
    paired_at: float
    seen_at: float

    @property
    def caller(self) -> Caller:
        return at_a_phone(self.name)


def paired(db: Database) -> list[Phone]:
    return [Phone(*row) for row in rows(db, "SELECT id, name, paired_at, seen_at FROM phones ORDER BY id")]


def add(call: Call, name: str) -> tuple[Phone, str]:
    """The phone and its token."""
    taken, token = {phone.name.casefold() for phone in paired(call.db)}, tokens.new_token()
    name = first_free(printable(name, LONGEST_NAME) or "Phone", lambda name: name.casefold() not in taken)
    sql = "INSERT INTO phones VALUES (NULL, ?, ?, ?3, ?3) RETURNING id"
    return Phone(first(call.db, sql, name, tokens.digest(token), call.instant), name, call.instant, call.instant), token


def holder(db: Database, token: str) -> Phone | None:
    found = rows(db, "SELECT id, name, paired_at, seen_at FROM phones WHERE sha256 = ?", tokens.digest(token))
    return Phone(*found[0]) if found else None


def note_seen(call: Call, phone: Phone) -> None:
    if abs(call.instant - phone.seen_at) > SEEN_SLACK_SECONDS:
        call.db.execute("UPDATE phones SET seen_at = ? WHERE id = ?", (call.instant, phone.id))


def remove(db: Database, phone: Phone) -> None:
    db.execute("DELETE FROM phones WHERE id = ?", (phone.id,))
