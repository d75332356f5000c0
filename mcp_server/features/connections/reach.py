"""Where a client finds Trivet, and what to paste into it."""

import json
import shlex
import sys
from pathlib import Path
from typing import Annotated

from pydantic import Field

from mcp_server.core.network.routes import PUBLIC_ADDRESS
from mcp_server.core.settings import Setting
from mcp_server.core.store import Database, first

DEFAULT_ADDRESS = "http://127.0.0.1:8765"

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


def setups(url: str, token: str) -> list[dict[str, str]]:
    bearer = f"Bearer {token}"
    command = ["claude", "mcp", "add", "--transport", "http", "trivet", url, "--header", f"Authorization: {bearer}"]
    over_http = {"type": "http", "url": url, "headers": {"Authorization": bearer}}
    # A desktop app does not search the shell's PATH, but Trivet's own path means nothing on another machine.
    program = str(Path(sys.executable).with_name("trivet")) if "//127.0.0.1:" in url else "trivet"
    over_stdio = {"command": program, "args": ["stdio", "--url", url], "env": {"TRIVET_TOKEN": token}}
    return [
        {"client": "Claude Code", "where": "Run this in a terminal.", "text": shlex.join(command)},
        {
            "client": "VS Code",
            "where": "Paste this into the file that the command “MCP: Open User Configuration” opens.",
            "text": json.dumps({"servers": {"trivet": over_http}}, indent=2),
        },
        {
            "client": "Claude Desktop",
            "where": "Paste this into claude_desktop_config.json, on a computer that has Trivet installed.",
            "text": json.dumps({"mcpServers": {"trivet": over_stdio}}, indent=2),
        },
    ]
