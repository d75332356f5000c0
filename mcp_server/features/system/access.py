"""Who may connect, and from where. All of it is the owner's alone."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from mcp_server.core import tokens
from mcp_server.core.call import Call
from mcp_server.core.callers import OWNER_ONLY, Caller, Role
from mcp_server.core.replies import Refusal, Reply
from mcp_server.core.settings import Setting
from mcp_server.core.tools import Name, tool
from mcp_server.spoken.words import counted

LAN = Setting("lan", False, bool, "Listen on the home network too. Read when the daemon starts.", owner_only=True)
LAN_NAMES = Setting(
    "lan_names",
    "",
    Annotated[str, Field(pattern=r"^[\w.:\[\] -]*$")],
    "Further host names to answer to, with spaces between them. Read when the daemon starts.",
    owner_only=True,
)


@tool("Create a token", "changes", roles=OWNER_ONLY)
def create_token(
    call: Call,
    name: Annotated[Name, StringConstraints(min_length=1, pattern=r"^[^\x00-\x1f]*$")],
    role: Literal["owner", "member", "assistant", "courier"],
    business: Name = "",
) -> Reply:
    """Create a bearer token. It is shown this once; only its hash is kept.

    Args:
        business: For a courier: the one business whose deliveries and bookings it may speak of.
    """
    if business and role != "courier":
        raise Refusal("Only a courier's token speaks for a business.", code="invalid")
    token = tokens.create(call.db, Caller(name, Role(role), business), call.instant)
    return Reply(f"Created the {role} token {name}.", {"token": token}, undo="impossible")


@tool("Tokens", "reads", roles=OWNER_ONLY)
def get_tokens(call: Call) -> Reply:
    """The name and role of every bearer token."""
    holders = [
        {
            "name": caller.name,
            "role": caller.role,
            "business": caller.business,
            "created": call.local(created_at).isoformat(timespec="minutes"),
        }
        for caller, created_at in tokens.holders(call.db)
    ]
    return Reply(f"{counted(len(holders), 'token')}.", {"tokens": holders})


@tool("Revoke a token", "changes", roles=OWNER_ONLY)
def revoke_token(call: Call, name: Name) -> Reply:
    """Revoke a bearer token, at once and for good."""
    tokens.revoke(call.db, name)
    return Reply(f"Revoked the token {name}.", undo="impossible")
