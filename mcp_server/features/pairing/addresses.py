"""Where a phone can reach Trivet. Only the daemon knows its names and port, so it leaves them in the store."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from mcp_server.core.network.routes import PUBLIC_ADDRESS
from mcp_server.core.settings import Setting
from mcp_server.core.store import Database, rows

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


def for_phones(hosts: Iterable[str], port: int, secure: str) -> list[str]:
    """Best first. The `.local` name outlasts a number, which the router may change; any other name may not resolve."""
    outward = dict.fromkeys(host for host in hosts if "." in host and not host.startswith("127."))
    usable = sorted(outward, key=lambda host: (not host.endswith(".local"), not host.replace(".", "").isdigit()))
    return [*filter(None, [secure]), *(f"http://{host}{'' if port == 80 else f':{port}'}" for host in usable)]


def known(db: Database) -> list[str]:
    return [address for (address,) in rows(db, "SELECT address FROM pairing_addresses ORDER BY rowid")]


def note(db: Database, addresses: Sequence[str]) -> None:
    if list(addresses) != known(db):
        db.execute("DELETE FROM pairing_addresses")
        db.executemany("INSERT INTO pairing_addresses VALUES (?)", [(address,) for address in addresses])
