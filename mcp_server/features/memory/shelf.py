"""Facts in the store."""

from mcp_server.core.call import Call
from mcp_server.core.replies import Refusal
from mcp_server.core.store import Database, rows
from mcp_server.features.memory.facts import Fact

_SELECT = "SELECT kind, text, subject, detail, person, id FROM facts"


def all_facts(db: Database) -> list[Fact]:
    """The latest first."""
    return [Fact(*row) for row in rows(db, f"{_SELECT} ORDER BY id DESC")]


def medicines(db: Database) -> list[Fact]:
    return [Fact(*row) for row in rows(db, f"{_SELECT} WHERE kind = 'medicine' ORDER BY id")]


def subjects(db: Database) -> list[str]:
    return [subject for (subject,) in rows(db, "SELECT DISTINCT subject FROM facts")]


def fact_by_id(db: Database, fact_id: int) -> Fact:
    if not (found := rows(db, f"{_SELECT} WHERE id = ?", fact_id)):
        raise Refusal("I no longer have that fact.", code="not_found")
    return Fact(*found[0])


def keep(call: Call, fact: Fact) -> Fact:
    """Returns the fact as the store now holds it."""
    call.db.execute(
        "INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        (fact.kind, fact.text, fact.subject, fact.detail, fact.person, call.instant),
    )
    return fact_by_id(call.db, call.db.last_insert_rowid())


def drop(db: Database, fact: Fact) -> None:
    db.execute("DELETE FROM facts WHERE id = ?", (fact.id,))
