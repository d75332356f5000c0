"""SQL for where a phone can reach Trivet. Only the daemon knows its names and port, so it notes them here."""

from collections.abc import Iterable, Sequence

from mcp_server.core.store import Database, rows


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
