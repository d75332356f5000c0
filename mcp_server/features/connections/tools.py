"""Tokens, grants and OAuth clients. All of it is the owner's alone."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import OWNER_ONLY, Caller, Role
from mcp_server.core.network import tokens, web
from mcp_server.core.network.routes import PUBLIC_ADDRESS
from mcp_server.core.replies import Refusal, Reply, Step, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features.connections import reach
from mcp_server.features.connections.oauth import clients, grants
from mcp_server.features.connections.oauth.routes import RESOURCE_METADATA
from mcp_server.spoken.words import counted

VIEW = Step("get_tokens")
NewName = Annotated[Name, StringConstraints(min_length=1, pattern=r"^[^\x00-\x1f]*$")]


@tool("Create a token", "changes", roles=OWNER_ONLY, only_adds=True)
def create_token(
    call: Call, name: NewName, role: Literal["owner", "member", "assistant", "courier"], business: Name = ""
) -> Reply:
    """Create a bearer token, with settings to paste into common clients. It is shown once; only its hash is kept.

    Args:
        role: Give any language model `assistant`, which can approve nothing.
        business: For a courier: the one business whose deliveries and bookings it may speak of.
    """
    if business and role != "courier":
        raise Refusal("Only a courier's token speaks for a business.", code="invalid")
    token = tokens.create(call.db, Caller(name, Role(role), business), call.instant)
    data = {"token": token, "setups": [] if role == "courier" else reach.setups(reach.address(call.db), token)}
    return Reply(f"Created the {role} token {name}.", data, undo="impossible")


@tool("Tokens", "reads", card="connections", roles=OWNER_ONLY)
def get_tokens(call: Call) -> Reply:
    """Every bearer token and OAuth grant, the OAuth clients that the owner added, and the address to connect to."""
    granted = grants.names(call.db)
    holders = [
        {
            "name": caller.name,
            "role": caller.role,
            "business": caller.business,
            "created": call.local(created_at).isoformat(timespec="minutes"),
            "kind": "oauth" if caller.name in granted else "token",
        }
        for caller, created_at in tokens.holders(call.db)
    ]
    added = [
        {"name": each.name, "client_id": each.id, "role": each.role, "redirect_uris": each.redirect_uris}
        for each in clients.static(call.db)
    ]
    data = {
        "tokens": holders,
        "clients": added,
        "address": reach.address(call.db),
        "oauth": bool(PUBLIC_ADDRESS.get(call.db)),
    }
    return Reply(f"{counted(len(holders), 'token')}.", data)


@tool("Revoke a token", "changes", roles=OWNER_ONLY, idempotent=True)
def revoke_token(call: Call, name: Name) -> Reply:
    """Revoke a bearer token or an OAuth grant, at once and for good."""
    tokens.revoke(call.db, name)
    return Reply(f"Revoked the token {name}.", undo="impossible")


@tool("Check the address", "reads", roles=OWNER_ONLY)
async def check_public_address(errand: Errand) -> Commit:
    """Visit Trivet's public address as a client would, and say whether it leads here over a trusted connection."""
    public, local = await errand.transact(lambda call: (PUBLIC_ADDRESS.get(call.db), reach.local_address(call.db)))
    if not public:
        return lambda call: Reply(f"Clients with a token connect to {local}. There is no HTTPS, so OAuth is off.")
    if f"{public}/mcp".encode() not in (await web.fetch(f"{public}{RESOURCE_METADATA}", errand.caller)).content:
        raise Refusal(f"Something answers at {public}, but it isn't Trivet's MCP port.", code="unreachable")
    return lambda call: Reply(f"{public} leads here, with a certificate that this device trusts.")


@tool("Add an OAuth client", "changes", roles=OWNER_ONLY, only_adds=True)
def add_oauth_client(
    call: Call,
    name: NewName,
    redirect_uris: Annotated[list[str], Field(min_length=1, max_length=clients.MOST_REDIRECTS)],
    role: Literal["assistant", "member"] = "assistant",
    without_pkce: bool = False,
) -> Reply:
    """Register an OAuth client that cannot register itself. Its secret is shown once. Each sign-in needs consent.

    Args:
        redirect_uris: Where the client says that the browser is to come back to.
        without_pkce: Let it sign in with its secret alone, if it cannot do PKCE.
    """
    if any(each.name.casefold() == name.casefold() for each in clients.static(call.db)):
        raise Refusal(f"There is already a client named {name}. Remove it first, or choose another name.")
    client, secret = clients.add(
        call.db, name, redirect_uris, role=Role(role), is_static=True, needs_pkce=not without_pkce
    )
    off = "" if PUBLIC_ADDRESS.get(call.db) else "It can sign in once public_address is set."
    data = {"client_id": client.id, "client_secret": secret}
    return Reply(sentences(f"Added the OAuth client {name}.", off), data, undo="impossible")


@tool("Remove an OAuth client", "changes", roles=OWNER_ONLY, idempotent=True)
def remove_oauth_client(call: Call, name: Name) -> Reply:
    """Remove an OAuth client that the owner added, and revoke all that it was granted."""
    client = next((each for each in clients.static(call.db) if each.name.casefold() == name.casefold()), None)
    if client is None:
        raise Refusal(f"There is no OAuth client named {name}.", code="not_found")
    grants.revoke_all(call.db, client)
    clients.remove(call.db, client)
    return Reply(f"Removed the OAuth client {client.name}.", undo="impossible")
