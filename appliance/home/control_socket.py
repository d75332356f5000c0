"""The control socket: the Unix socket and tokens by which other commands reach the process that holds a home."""

import json
import os
import socket
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path

from appliance.client.link import Link
from mcp_server.core.callers import Caller

FILE = "doorbell.json"  # a daemon of an earlier release may have written it


@dataclass(frozen=True)
class ControlSocket:
    socket: str
    tokens: Mapping[str, str]

    def token(self, caller: Caller) -> str:
        return self.tokens[_key(caller)]

    def link(self, caller: Caller) -> AbstractAsyncContextManager[Link]:
        return Link.over_socket(self.socket, self.token(caller), caller)


def publish(home: Path, path: Path, tokens: Mapping[Caller, str]) -> None:
    """Only the home's user can read it."""
    with open(home / FILE, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        json.dump({"socket": str(path), "tokens": {_key(caller): token for caller, token in tokens.items()}}, file)


def withdraw(home: Path) -> None:
    (home / FILE).unlink(missing_ok=True)


def find_holder(home: Path) -> ControlSocket | None:
    """None unless a process is there to answer."""
    try:
        written = json.loads((home / FILE).read_text())
        control_socket = ControlSocket(written["socket"], written["tokens"])
        with socket.socket(socket.AF_UNIX) as probe:
            probe.connect(control_socket.socket)
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return control_socket


def _key(caller: Caller) -> str:
    return caller.name if caller.is_person else f"{caller.name} {caller.role}"
