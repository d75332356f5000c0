"""SQL for OAuth grants: an access token for an hour, and a refresh token that works once.

A refresh token is `FAMILY.TURN`. The family stays for the life of the grant, so an old turn is known for what it is,
however old: proof that two parties hold the grant. That ends it for both.
"""

import logging
import secrets

from mcp_server.core.call import Call
from mcp_server.core.callers import Caller
from mcp_server.core.store import Database, first, rows
from mcp_server.features.connections.model import OAuthError
from mcp_server.features.connections.store import clients, signins
from mcp_server.features.connections.store.clients import Client
from mcp_server.network import tokens
from mcp_server.network.tokens import digest
from mcp_server.spoken.names import first_free

log = logging.getLogger(__name__)

ACCESS_SECONDS = 3600
UNUSED_SECONDS = 90 * 86400

Issued = dict[str, object]
"""A token response. Where one of these functions returns an error, what it wrote must be committed all the same."""


def exchange(call: Call, client: Client, code: str, verifier: str, redirect_uri: str) -> Issued | OAuthError:
    signin = signins.by_code(call, code)
    if signin is None or signin.client.id != client.id:
        return OAuthError("invalid_grant", "The code is unknown or has expired.")
    if not signin.is_proved_by(verifier):
        return OAuthError("invalid_grant", "The code_verifier does not match the code_challenge.")
    if signin.stage == "used":
        return _end_stolen(call, signin.token, "code")
    if (redirect_uri or not signin.challenge) and redirect_uri != signin.redirect_uri:
        return OAuthError("invalid_grant", "The redirect_uri is not the one that the sign-in began with.")
    name = first_free(client.name, lambda name: tokens.is_free(call.db, name))
    tokens.create(call.db, Caller(name, client.role), call.instant)
    signins.move(call, signin, "used", token=name)
    clients.note_let_in(call.db, client)
    return _issue(call, name, client, secrets.token_urlsafe(24))


def refresh(call: Call, client: Client, refresh_token: str) -> Issued | OAuthError:
    family = refresh_token.partition(".")[0]
    sql = "SELECT token, refresh_sha256 FROM oauth_grants WHERE family_sha256 = ? AND client = ? AND expires_at > ?"
    for name, current in rows(call.db, sql, digest(family), client.id, call.instant):
        if not secrets.compare_digest(current, digest(refresh_token)):
            return _end_stolen(call, name, "refresh token")
        return _issue(call, name, client, family)
    return OAuthError("invalid_grant", "The refresh token is unknown, expired or revoked.")


def give_up(db: Database, client: Client, token: str) -> None:
    """Either of a grant's tokens ends the whole of it. An unknown one is no error (RFC 7009)."""
    name = first(
        db,
        "SELECT name FROM oauth_grants JOIN tokens ON name = token "
        "WHERE client = ? AND (sha256 = ? OR family_sha256 = ?)",
        *(client.id, digest(token), digest(token.partition(".")[0])),
    )
    if name:
        tokens.revoke(db, name)


def revoke_all(db: Database, client: Client) -> None:
    for (name,) in rows(db, "SELECT token FROM oauth_grants WHERE client = ?", client.id):
        tokens.revoke(db, name)


def expire(call: Call) -> None:
    for (name,) in rows(call.db, "SELECT token FROM oauth_grants WHERE expires_at <= ?", call.steady_instant):
        tokens.revoke(call.db, name)


def names(db: Database) -> set[str]:
    return {name for (name,) in rows(db, "SELECT token FROM oauth_grants")}


def _issue(call: Call, name: str, client: Client, family: str) -> Issued:
    refresh_token = f"{family}.{secrets.token_urlsafe(32)}"
    call.db.execute(
        "INSERT OR REPLACE INTO oauth_grants VALUES (?, ?, ?, ?, ?)",
        (name, client.id, digest(family), digest(refresh_token), call.instant + UNUSED_SECONDS),
    )
    return {
        "access_token": tokens.renew(call.db, name, call.instant + ACCESS_SECONDS),
        "token_type": "Bearer",
        "expires_in": ACCESS_SECONDS,
        "refresh_token": refresh_token,
        "scope": client.role,
    }


def _end_stolen(call: Call, name: str | None, what: str) -> OAuthError:
    if name:
        log.warning("The %s of %r was used twice, so its grant is revoked", what, name)
        tokens.revoke(call.db, name)
    return OAuthError("invalid_grant", f"That {what} was already used, so the grant is revoked. Sign in again.")
