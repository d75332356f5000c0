"""SQL for the desk's own ledger: each message, its reply, and what was decided about each thing that it asked."""

from mcp_server.core import approvals, wire
from mcp_server.core.call import Call
from mcp_server.core.store import Database, Value, first, rows
from mcp_server.features.frontdesk.model.actions import Decision, Language
from mcp_server.features.frontdesk.model.contact import Contact, Outcome, Request, Seen

KEPT_SECONDS = 30 * 24 * 3600
RECENT_SECONDS = 24 * 3600
MOST_LISTED = 200
_OUTCOMES: dict[str | None, Outcome] = {"pending": "waiting", "approved": "approved", "declined": "declined"}


def add(db: Database, contact: Contact) -> int:
    id_: int = first(
        db,
        "INSERT INTO desk_contacts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *list(vars(contact).values())[1:],
    )
    return id_


def add_request(db: Database, contact: int, decision: Decision) -> int:
    sql = "INSERT INTO desk_requests VALUES (NULL, ?, ?, NULL, 0) RETURNING id"
    id_: int = first(db, sql, contact, wire.dumps(decision))
    return id_


def put_to_a_person(db: Database, request: int, proposal: str) -> None:
    db.execute("UPDATE desk_requests SET proposal = ?, is_open = 1 WHERE id = ?", (proposal, request))


def close(call: Call, request: Request) -> None:
    """The caller has heard the outcome, or no longer needs to."""
    approvals.withdraw(call, request.proposal)
    call.db.execute("UPDATE desk_requests SET is_open = 0 WHERE id = ?", (request.id,))


def request(call: Call, id_: int) -> Request | None:
    return next(iter(_requests(call, "r.id = ?", id_)), None)


def open_requests(call: Call) -> list[Request]:
    return _requests(call, "is_open")


def waiting(call: Call) -> list[Request]:
    """A code first, since someone is at the door, and then the oldest."""
    found = [each for each in open_requests(call) if each.outcome == "waiting"]
    return sorted(found, key=lambda each: each.decision.action.kind != "code")


def not_yet(call: Call, seen: Seen) -> list[Request]:
    return _requests(call, "seen < ?", seen)


def since(call: Call, instant: float) -> list[Request]:
    return _requests(call, "at >= ?", instant)


def latest(db: Database) -> list[Contact]:
    return [Contact(*row) for row in rows(db, "SELECT * FROM desk_contacts ORDER BY id DESC LIMIT ?", MOST_LISTED)]


def last_request(db: Database) -> int:
    return first(db, "SELECT max(id) FROM desk_requests") or 0


def last_language(db: Database, address: str) -> Language:
    return first(db, "SELECT language FROM desk_contacts WHERE address = ? ORDER BY id DESC LIMIT 1", address) or "en"


def mark(db: Database, seen: Seen) -> None:
    db.execute("UPDATE desk_contacts SET seen = ?1 WHERE seen < ?1", (seen,))


def remove(db: Database, contact: int) -> None:
    db.execute("DELETE FROM desk_contacts WHERE id = ?", (contact,))


def amend(db: Database, request: int, decision: Decision) -> None:
    db.execute("UPDATE desk_requests SET decision = ? WHERE id = ?", (wire.dumps(decision), request))


def wordings(db: Database) -> list[tuple[int, str, str]]:
    """Every message that no open request needs: its id, its text and the reply."""
    needed = "SELECT contact FROM desk_requests WHERE is_open"
    return rows(db, f"SELECT id, text, reply FROM desk_contacts WHERE id NOT IN ({needed})")


def reasons(db: Database) -> dict[int, str]:
    """By request."""
    return dict(rows(db, "SELECT id, decision ->> 'reason' FROM desk_requests"))


def sweep(call: Call) -> None:
    call.db.execute("DELETE FROM desk_contacts WHERE at < ?", (call.steady_instant - KEPT_SECONDS,))


def _requests(call: Call, where: str, *bindings: Value) -> list[Request]:
    """Oldest first."""
    sql = "SELECT r.id, decision, proposal, c.* FROM desk_requests r JOIN desk_contacts c ON c.id = contact"
    found = rows(call.db, f"{sql} WHERE {where} ORDER BY r.id DESC LIMIT ?", *bindings, MOST_LISTED)
    return [
        Request(id_, Contact(*contact), wire.loads(Decision, decision), proposal or "", _outcome(call, proposal))
        for id_, decision, proposal, *contact in reversed(found)
    ]


def _outcome(call: Call, proposal: str | None) -> Outcome:
    return _OUTCOMES.get(approvals.state(call, proposal), "lapsed") if proposal else "settled"
