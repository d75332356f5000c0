"""From where Trivet can be reached. It is the owner's alone."""

from typing import Annotated

from pydantic import Field

from mcp_server.core.settings import Setting

LAN = Setting(
    "lan",
    False,
    bool,
    "Listen on the home network too. Switching it off cuts phones off.",
    owner_only=True,
    read_at_start=True,
)
LAN_NAMES = Setting(
    "lan_names",
    "",
    Annotated[str, Field(pattern=r"^[\w.:\[\] -]*$")],
    "Further host names to answer to, with spaces between them.",
    owner_only=True,
    read_at_start=True,
)
