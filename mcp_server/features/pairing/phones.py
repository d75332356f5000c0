"""The paired phones. Each holds a token, of which only a hash is kept, and acts as the owner."""

from dataclasses import dataclass

from mcp_server.core.call import Call
from mcp_server.core.callers import Caller, at_a_phone
from mcp_server.core.network import tokens
from mcp_server.core.store import Database, first, rows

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
    """The phone and its token. A second "iPhone" becomes "iPhone 2"."""
    base = " ".join("".join(each if each.isprintable() else " " for each in name).split())[:LONGEST_NAME] or "Phone"
    taken = {phone.name.casefold() for phone in paired(call.db)}
    names = (base, *(f"{base} {number}" for number in range(2, len(taken) + 3)))
    name, token = next(each for each in names if each.casefold() not in taken), tokens.new_token()
    sql = "INSERT INTO phones VALUES (NULL, ?, ?, ?3, ?3) RETURNING id"
    return Phone(first(call.db, sql, name, tokens.digest(token), call.instant), name, call.instant, call.instant), token


def holder(db: Database, token: str) -> Phone | None:
    found = rows(db, "SELECT id, name, paired_at, seen_at FROM phones WHERE sha256 = ?", tokens.digest(token))
    return Phone(*found[0]) if found else None


def note_seen(call: Call, phone: Phone) -> None:
    if abs(call.instant - phone.seen_at) > SEEN_SLACK_SECONDS:
        call.db.execute("UPDATE phones SET seen_at = ? WHERE id = ?", (call.instant, phone.id))
