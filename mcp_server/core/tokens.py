"""Bearer tokens. Only a hash is kept: they are random and long, so a plain SHA-256 is enough."""

import hashlib
import secrets

from mcp_server.core.callers import BUILT_IN, Caller, Role
from mcp_server.core.replies import Refusal
from mcp_server.core.store import Database, first, rows


def new_token() -> str:
    return f"trivet_{secrets.token_urlsafe(32)}"


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def create(db: Database, caller: Caller, instant: float) -> str:
    if caller.name.casefold() in {built_in.name for built_in in BUILT_IN}:
        raise Refusal(f"Trivet uses the name {caller.name} itself. Choose another.")
    if first(db, "SELECT 1 FROM tokens WHERE name = ?", caller.name):
        raise Refusal(f"There is already a token named {caller.name}. Revoke it first, or choose another name.")
    token = new_token()
    db.execute(
        "INSERT INTO tokens (name, role, business, sha256, created_at) VALUES (?, ?, ?, ?, ?)",
        (caller.name, caller.role.value, caller.business, digest(token), instant),
    )
    return token


def revoke(db: Database, name: str) -> None:
    if not rows(db, "DELETE FROM tokens WHERE name = ? RETURNING name", name):
        raise Refusal(f"There is no token named {name}.", code="not_found")


def holders(db: Database) -> list[tuple[Caller, float]]:
    """Each token's caller, and when it was created."""
    found = rows(db, "SELECT name, role, business, created_at FROM tokens ORDER BY name")
    return [(Caller(name, Role(role), business), created_at) for name, role, business, created_at in found]


def holder(db: Database, token: str) -> Caller | None:
    found = rows(db, "SELECT name, role, business FROM tokens WHERE sha256 = ?", digest(token))
    return next((Caller(name, Role(role), business) for name, role, business in found), None)
