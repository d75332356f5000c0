"""What to paste into each kind of client, for the card."""

import json
import shlex
import sys
from pathlib import Path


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
