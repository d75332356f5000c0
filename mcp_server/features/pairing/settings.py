"""Settings for the address at which a phone reaches Trivet."""

from typing import Annotated

from pydantic import Field

from mcp_server.core.settings import Setting
from mcp_server.network.settings import PUBLIC_ADDRESS

PHONE_ADDRESS: Setting[str] = Setting(
    "phone_address",
    "",
    PUBLIC_ADDRESS.shape,
    "An HTTPS address that leads to the screen's port. A phone that uses it can install Trivet as an app.",
    owner_only=True,
    read_at_start=True,
)
PHONE_HTTPS_PORT = Setting(
    "phone_https_port",
    8444,
    Annotated[int, Field(ge=1, le=65535)],
    "The port on which Trivet serves phone_address itself, if it has a tls_certificate.",
    owner_only=True,
    read_at_start=True,
)
