"""`trivet stdio`."""

import asyncio
import json
import os
import time
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from appliance.console.terminal import typed_lines
from appliance.errors import CommandError
from appliance.home.control_socket import find_holder
from appliance.home.lifecycle import HomeInUse
from appliance.stdio.bridge import Bridge, Destination
from appliance.stdio.fallback_server import is_stood_in_for, stand_in
from mcp_server.core.callers import COMMAND_LINE
from mcp_server.endpoint.request_guard import STDIO_ROLE
from mcp_server.network.web import host_of

TOKEN = "TRIVET_TOKEN"
"""A variable, since any user can read another's arguments."""
PATIENCE_SECONDS = 30
"""For a daemon that is starting."""


async def run(arguments: Namespace) -> None:
    token = os.environ.get(TOKEN, "").strip()
    if not (token.isascii() and token.isprintable()):
        raise CommandError(f"{TOKEN} does not hold a token. `trivet token create` prints one.")
    if token and arguments.role:
        raise CommandError(f"A token has a role of its own, so give either {TOKEN} or --role.")
    if arguments.url:
        await Bridge(_elsewhere(arguments.url, token).locate, _write).run(typed_lines())
        return
    async with asyncio.TaskGroup() as tasks:
        here = _Here(arguments.home, token, arguments.role or "assistant", tasks)
        await here.locate()
        await Bridge(here.locate, _write).run(typed_lines())
        here.leave()


class _Here:
    """Whichever process holds the home: the daemon, this one, or another like it."""

    def __init__(self, home: Path, token: str, role: str, tasks: asyncio.TaskGroup) -> None:
        self._home = home
        self._token = token
        self._role = role
        self._tasks = tasks
        self._standing_in: asyncio.Task[None] | None = None
        self._may_stand_in = True
        """Not for a daemon that was there: it may have been stopped for an upgrade."""

    async def locate(self) -> Destination:
        """Found anew for each message, since each holder has tokens of its own."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (holder := find_holder(self._home)) is None:
            if time.monotonic() > deadline:
                raise CommandError("Trivet has stopped. Start it with `trivet serve`.")
            if self._may_stand_in and (self._standing_in is None or self._standing_in.done()):
                self._standing_in = self._tasks.create_task(self._stand_in())
            await asyncio.sleep(0.1)
        self._may_stand_in &= is_stood_in_for(self._home)
        headers = {"Authorization": f"Bearer {self._token or holder.token(COMMAND_LINE)}", STDIO_ROLE: self._role}
        return Destination("http://localhost/mcp", headers, holder.socket)

    def leave(self) -> None:
        if self._standing_in:
            self._standing_in.cancel()

    async def _stand_in(self) -> None:
        with suppress(HomeInUse):  # it is starting, or is a short command that will soon be done
            await stand_in(self._home)
            self._may_stand_in = False


def _elsewhere(url: str, token: str) -> Destination:
    host_of(url)
    if not token:
        raise CommandError(f"--url needs a token in the variable {TOKEN}. `trivet token create` prints one.")
    whole = url if urlsplit(url).path.strip("/") else f"{url.rstrip('/')}/mcp"
    return Destination(whole, {"Authorization": f"Bearer {token}"})


def _write(message: dict[str, object]) -> None:
    print(json.dumps(message, separators=(",", ":")), flush=True)
