"""Settings for HTTPS on the MCP port."""

from typing import Annotated

from pydantic import Field

from mcp_server.core.settings import Setting
from mcp_server.network.settings import PUBLIC_ADDRESS

_File = Annotated[str, Field(pattern=r"^(/[^\x00]*)?$")]
TLS_CERTIFICATE = Setting(
    "tls_certificate",
    "",
    _File,
    "The full path of a PEM certificate chain, to serve HTTPS with no proxy.",
    owner_only=True,
    read_at_start=True,
)
TLS_KEY = Setting(
    "tls_key",
    "",
    _File,
    "The full path of its private key, if that is in a file of its own.",
    owner_only=True,
    read_at_start=True,
)
HTTPS_PORT = Setting(
    "https_port",
    8443,
    Annotated[int, Field(ge=0, le=65535)],
    "The port on which MCP is served with that certificate.",
    owner_only=True,
    read_at_start=True,
)
HTTPS = (PUBLIC_ADDRESS, TLS_CERTIFICATE, TLS_KEY, HTTPS_PORT)
