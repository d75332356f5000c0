"""The owner's tools for tokens and OAuth clients, and consent, for which a person types the browser's number."""

import re
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from mcp_server.core import pin
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import OWNER_ONLY, PEOPLE, Caller, Role
from mcp_server.core.replies import Refusal, Reply, Step, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features.connections.store import address, clients, grants, signins
from mcp_server.features.connections.views import setups
from mcp_server.network import tokens, web
from mcp_server.network.settings import PUBLIC_ADDRESS
from mcp_server.network.tokens import RESOURCE_METADATA
from mcp_server.spoken.words import counted

VIEW = Step("get_tokens")
NewName = Annotated[Name, StringConstraints(min_length=1, pattern=r"^[^\x00-\x1f]*$")]
CONSENT_VIEW = Step("get_connection_requests")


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
    data = {"token": token, "setups": [] if role == "courier" else setups(address.address(call.db), token)}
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
        "address": address.address(call.db),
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
    public, local = await errand.transact(lambda call: (PUBLIC_ADDRESS.get(call.db), address.local_address(call.db)))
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


@tool("Apps asking to connect", "reads", card="consent", roles=PEOPLE)
def get_connection_requests(call: Call) -> Reply:
    """The OAuth sign-ins that are waiting for consent."""
    asking = [
        {"name": each.client.name, "returns_to": each.returns_to, "may": each.client.rights}
        for each in signins.waiting(call)
    ]
    speech = f"{counted(len(asking), 'app')} asking to connect." if asking else "No app is asking to connect."
    return Reply(speech, {"requests": asking})


@tool("Let an app connect", "changes", card="consent", roles=PEOPLE, only_adds=True)
def allow_connection(call: Call, number: Name) -> Reply:
    """Consent to an OAuth sign-in. Only the kitchen screen, behind the PIN, and the owner can.

    Args:
        number: The digits that the browser shows in which the sign-in began.
    """
    if not call.caller.may_let_in:
        raise Refusal("An app can be let in only on the kitchen screen or a paired phone.", code="forbidden")
    if not (waiting := signins.waiting(call)):
        raise Refusal("No app is asking to connect. Start again from the app.", code="not_found")
    pin.require(call, "let an app connect")
    signin = next((each for each in waiting if each.number == re.sub(r"[\s-]", "", number)), None)
    if signin is None:
        signins.note_wrong_number(call)
        advice = "Check it in the browser." if signins.waiting(call) else "That was the last try, so start again."
        return Reply(f"That isn't the number. {advice}", {"error": "invalid"}, status="error", undo="impossible")
    signins.move(call, signin, "allowed")
    return Reply(f"{signin.client.name} may now connect.", view=CONSENT_VIEW, undo="impossible")


@tool("Turn apps away", "changes", card="consent", roles=PEOPLE)
def decline_connection(call: Call) -> Reply:
    """Decline every OAuth sign-in that is waiting for consent."""
    for signin in signins.waiting(call):
        signins.move(call, signin, "declined")
    return Reply("Okay, I've let nothing in.", view=CONSENT_VIEW, undo="impossible")
