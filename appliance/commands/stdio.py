"""`trivet stdio`."""

import asyncio
import json
import logging
import os
from argparse import Namespace
from contextlib import AsyncExitStack
from pathlib import Path
from urllib.parse import urlsplit

from appliance.bridge import Bridge, Destination
from appliance.errors import CommandError
from appliance.home import answering, hold_or_call, receiving
from appliance.terminal import typed_lines
from mcp_server.core.callers import COMMAND_LINE
from mcp_server.core.household import Household
from mcp_server.core.scheduler import Scheduler
from mcp_server.core.web import host_of
from mcp_server.endpoint.gate import STDIO_ROLE
from mcp_server.server import TrivetServer

log = logging.getLogger(__name__)

TOKEN = "TRIVET_TOKEN"
"""A variable, since any user can read another's arguments."""


async def run(arguments: Namespace) -> None:
    token = os.environ.get(TOKEN, "").strip()
    if not (token.isascii() and token.isprintable()):
        raise CommandError(f"{TOKEN} does not hold a token. `trivet token create` prints one.")
    if token and arguments.role:
        raise CommandError(f"A token has a role of its own, so give either {TOKEN} or --role.")
    there = _elsewhere(arguments.url, token) if arguments.url else None
    async with AsyncExitStack() as stack:
        if not there and not answering(arguments.home):
            await _stand_in(stack, arguments.home)
        bridge = Bridge(lambda: there or _here(arguments.home, token, arguments.role or "assistant"), _write)
        await bridge.run(typed_lines())


async def _stand_in(stack: AsyncExitStack, home: Path) -> None:
    if isinstance(held := await hold_or_call(stack, home, COMMAND_LINE), Household):
        log.warning("`trivet serve` is not running, so nothing will ring or show. It can start once this has ended.")
        await stack.enter_async_context(receiving(home, TrivetServer(held)))
        stack.callback(asyncio.create_task(Scheduler(held).run(lambda: None)).cancel)


def _elsewhere(url: str, token: str) -> Destination:
    host_of(url)
    if not token:
        raise CommandError(f"--url needs a token in the variable {TOKEN}. `trivet token create` prints one.")
    whole = url if urlsplit(url).path.strip("/") else f"{url.rstrip('/')}/mcp"
    return Destination(whole, {"Authorization": f"Bearer {token}"})


def _here(home: Path, token: str, role: str) -> Destination:
    """Found anew for each message, since a daemon that restarts has new passes."""
    if (doorbell := answering(home)) is None:
        raise CommandError("Trivet has stopped. Start it with `trivet serve`.")
    socket, passes = doorbell
    headers = {"Authorization": f"Bearer {token or passes[COMMAND_LINE.name]}", STDIO_ROLE: role}
    return Destination("http://localhost/mcp", headers, socket)


def _write(message: dict[str, object]) -> None:
    print(json.dumps(message, separators=(",", ":")), flush=True)
