"""SQL for OAuth sign-ins: waiting for consent, allowed or declined, the code sent, and that code used."""

import base64
import hashlib
import re
import secrets
from dataclasses import dataclass
from typing import Literal

from mcp_server.core.call import Call
from mcp_server.core.store import Value, rows
from mcp_server.features.connections.model import destination
from mcp_server.features.connections.store import clients
from mcp_server.features.connections.store.clients import Client
from mcp_server.network.tokens import digest

STAGE_SECONDS = 600
MOST_WAITING = 5
MOST_WRONG_NUMBERS = 5

Stage = Literal["waiting", "allowed", "declined", "sent", "used"]


@dataclass(frozen=True)
class SignIn:
    sha256: str
    client: Client
    redirect_uri: str
    state: str | None
    challenge: str
    number: str
    """Shown in the browser, and typed by whoever consents."""
    stage: Stage
    token: str | None
    """The name of the grant that its code bought."""

    @property
    def returns_to(self) -> str:
        return destination(self.redirect_uri)

    def is_proved_by(self, verifier: str) -> bool:
        """PKCE. A verifier where there was no challenge means that someone stripped the challenge."""
        if not self.challenge or not re.fullmatch(r"[\w.~-]{43,128}", verifier, re.ASCII):
            return not self.challenge and not verifier
        hashed = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
        return secrets.compare_digest(hashed, self.challenge)


def begin(call: Call, client: Client, redirect_uri: str, state: str | None, challenge: str) -> str:
    """Returns the key by which the browser, and nobody else, follows it."""
    expire(call)
    for oldest in waiting(call)[MOST_WAITING - 1 :]:
        call.db.execute("DELETE FROM oauth_signins WHERE sha256 = ?", (oldest.sha256,))
    taken = {each.number for each in waiting(call)}
    while (number := f"{secrets.randbelow(10_000):04}") in taken:
        pass
    key = secrets.token_urlsafe(32)
    call.db.execute(
        "INSERT INTO oauth_signins (sha256, client, redirect_uri, state, challenge, number, stage, expires_at) "
        "VALUES (?, ?, ?, ?, ?, ?, 'waiting', ?)",
        (digest(key), client.id, redirect_uri, state, challenge, number, call.instant + STAGE_SECONDS),
    )
    return key


def waiting(call: Call) -> list[SignIn]:
    """The newest first."""
    return _where(call, "stage = 'waiting'")


def by_key(call: Call, key: str) -> SignIn | None:
    return next(iter(_where(call, "sha256 = ?", digest(key))), None)


def by_code(call: Call, code: str) -> SignIn | None:
    return next(iter(_where(call, "code_sha256 = ?", digest(code))), None)


def move(call: Call, signin: SignIn, stage: Stage, *, token: str | None = None) -> None:
    call.db.execute(
        "UPDATE oauth_signins SET stage = ?, token = ?, expires_at = ? WHERE sha256 = ?",
        (stage, token, call.instant + STAGE_SECONDS, signin.sha256),
    )


def send_code(call: Call, signin: SignIn) -> str:
    code = secrets.token_urlsafe(32)
    call.db.execute("UPDATE oauth_signins SET code_sha256 = ? WHERE sha256 = ?", (digest(code), signin.sha256))
    move(call, signin, "sent")
    return code


def note_wrong_number(call: Call) -> None:
    call.db.execute(
        "UPDATE oauth_signins SET wrong_numbers = wrong_numbers + 1, "
        "stage = iif(wrong_numbers + 1 >= ?, 'declined', stage) WHERE stage = 'waiting'",
        (MOST_WRONG_NUMBERS,),
    )


def expire(call: Call) -> list[float]:
    """Returns when the rest expire."""
    call.db.execute("DELETE FROM oauth_signins WHERE expires_at <= ?", (call.instant,))
    return [instant for (instant,) in rows(call.db, "SELECT expires_at FROM oauth_signins")]


def _where(call: Call, condition: str, *bindings: Value) -> list[SignIn]:
    found = rows(
        call.db,
        "SELECT sha256, client, redirect_uri, state, challenge, number, stage, token FROM oauth_signins "
        f"WHERE expires_at > ? AND {condition} ORDER BY rowid DESC",
        call.instant,
        *bindings,
    )
    return [SignIn(sha256, client, *rest) for sha256, id_, *rest in found if (client := clients.find(call.db, id_))]
