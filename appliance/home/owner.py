"""A connection to the household as its owner, for commands that work whether or not the daemon is running."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from appliance.client.link import Link
from appliance.gc_freeze import frozen_heap
from appliance.home.control_socket import find_holder
from mcp_server.core.callers import COMMAND_LINE


@asynccontextmanager
async def visit(home: Path) -> AsyncIterator[Link]:
    async with AsyncExitStack() as stack:
        if holder := find_holder(home):
            yield await stack.enter_async_context(holder.link(COMMAND_LINE))
            return
        with frozen_heap():  # every feature, which is half of a command's time, and not needed beside the daemon
            from appliance.home.lifecycle import hold_or_call, owners_link

        yield await owners_link(stack, await hold_or_call(stack, home, COMMAND_LINE))
