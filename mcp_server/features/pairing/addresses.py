"""Where a phone can reach Trivet. Only the daemon knows its names and port, so it leaves them in the store."""

import ipaddress
from collections.abc import Iterable, Sequence

from mcp_server.core.routes import PUBLIC_ADDRESS
from mcp_server.core.settings import Setting
from mcp_server.core.store import Database, rows

PHONE_ADDRESS: Setting[str] = Setting(
    "phone_address",
    "",
    PUBLIC_ADDRESS.shape,
    "An HTTPS address that leads to the screen's port. A phone that uses it can install Trivet as an app.",
    owner_only=True,
)


def for_phones(hosts: Iterable[str], port: int, secure: str) -> list[str]:
    """Best first. A name outlasts a number, which the router may change; a name with no dot seldom resolves."""
    names = sorted({host for host in hosts if "." in host}, key=lambda host: (not host.endswith(".local"), host))
    numbers = [name for name in names if _number(name)]
    usable = [name for name in names if name not in numbers] + [each for each in numbers if not each.startswith("127.")]
    return [*filter(None, [secure]), *(f"http://{host}{'' if port == 80 else f':{port}'}" for host in usable)]


def known(db: Database) -> list[str]:
    return [address for (address,) in rows(db, "SELECT address FROM pairing_addresses ORDER BY rowid")]


def note(db: Database, addresses: Sequence[str]) -> None:
    if list(addresses) != known(db):
        db.execute("DELETE FROM pairing_addresses")
        db.executemany("INSERT INTO pairing_addresses VALUES (?)", [(address,) for address in addresses])


def _number(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True
