"""SQL for the address at which a client finds Trivet."""

from mcp_server.core.store import Database, first
from mcp_server.network.settings import PUBLIC_ADDRESS

DEFAULT_ADDRESS = "http://127.0.0.1:8765"


def note_address(db: Database, origin: str) -> None:
    db.execute(
        "INSERT INTO mcp_address VALUES (1, ?1) ON CONFLICT DO UPDATE SET address = ?1 WHERE address != ?1", (origin,)
    )


def local_address(db: Database) -> str:
    return f"{first(db, 'SELECT address FROM mcp_address') or DEFAULT_ADDRESS}/mcp"


def address(db: Database) -> str:
    """The encrypted one, if there is one."""
    public = PUBLIC_ADDRESS.get(db)
    return f"{public}/mcp" if public else local_address(db)
