"""How a home's other commands reach the process that holds it: a Unix socket, and a token for each local caller."""

import json
import os
import socket
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path

from appliance.link import Link
from mcp_server.core.callers import Caller

FILE = "doorbell.json"


@dataclass(frozen=True)
class Doorbell:
    socket: str
    tokens: Mapping[str, str]

    def token(self, caller: Caller) -> str:
        return self.tokens[_key(caller)]

    def link(self, caller: Caller) -> AbstractAsyncContextManager[Link]:
        return Link.over_socket(self.socket, self.token(caller), caller)


def put_up(home: Path, path: Path, tokens: Mapping[Caller, str]) -> None:
    """Only the home's user can read it."""
    with open(home / FILE, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        json.dump({"socket": str(path), "tokens": {_key(caller): token for caller, token in tokens.items()}}, file)


def take_down(home: Path) -> None:
    (home / FILE).unlink(missing_ok=True)


def answering(home: Path) -> Doorbell | None:
    """None unless a process is there to answer."""
    try:
        written = json.loads((home / FILE).read_text())
        doorbell = Doorbell(written["socket"], written["tokens"])
        with socket.socket(socket.AF_UNIX) as probe:
            probe.connect(doorbell.socket)
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return doorbell


def _key(caller: Caller) -> str:
    return caller.name if caller.is_person else f"{caller.name} {caller.role}"
