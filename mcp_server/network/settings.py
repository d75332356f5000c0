"""The setting for the device's public HTTPS address."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator

from mcp_server.core.settings import Setting


def _https_origin(address: str) -> str:
    """In the one spelling that a browser gives it, since an OAuth issuer is compared letter for letter."""
    if not address:
        return address
    try:
        parts = urlsplit(address)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise ValueError("it should be an address such as https://trivet.example.net") from None
    if parts.scheme != "https" or not host or port == 0 or not all(each.isalnum() or each in ".-:" for each in host):
        raise ValueError("it should be an address such as https://trivet.example.net")
    if parts.path not in ("", "/", "/mcp") or parts.query or parts.fragment or "@" in parts.netloc:
        raise ValueError("it should have nothing but https://, the host's name and any port")
    return f"https://{f'[{host}]' if ':' in host else host}{f':{port}' if port not in (None, 443) else ''}"


PUBLIC_ADDRESS = Setting(
    "public_address",
    "",
    Annotated[str, AfterValidator(_https_origin)],
    "The HTTPS address that leads to the MCP port, such as https://trivet.example.net. It switches OAuth on.",
    owner_only=True,
)
