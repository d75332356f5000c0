"""With no daemon, `trivet stdio` holds the home, and gives way when the daemon starts.

The stand-in keeps a file there, and the daemon asks for the home by deleting it.
"""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from appliance.home.control_socket import find_holder
from appliance.home.lifecycle import PATIENCE_SECONDS, HomeInUse, hold, open_household, serving_locally
from mcp_server.core.household import Household
from mcp_server.core.scheduler import Scheduler
from mcp_server.server import TrivetServer

log = logging.getLogger(__name__)

MARK = "stand-in"
LOOK_SECONDS = 0.25


def is_stood_in_for(home: Path) -> bool:
    return (home / MARK).exists()


async def stand_in(home: Path) -> None:
    """Hold the home, and return when it is asked for. Raises HomeInUse if another process has it."""
    async with AsyncExitStack() as stack:
        household = await stack.enter_async_context(open_household(home))
        (home / MARK).touch()
        stack.callback(_ask_for, home)
        await stack.enter_async_context(serving_locally(home, TrivetServer(household)))
        stack.callback(asyncio.create_task(Scheduler(household).run(lambda: None)).cancel)
        log.warning("`trivet serve` is not running, so nothing will ring or show until it is started.")
        while is_stood_in_for(home):  # noqa: ASYNC110
            await asyncio.sleep(LOOK_SECONDS)


async def take_over(stack: AsyncExitStack, home: Path) -> Household:
    """Hold the home, from a stand-in if need be."""
    while True:
        async with AsyncExitStack() as attempt:
            try:
                household = await hold(attempt, home)
            except HomeInUse as error:
                refusal = error
            else:
                stack.push_async_exit(attempt.pop_all())
                _ask_for(home)  # a stand-in that was killed has left its file
                return household
        if not _ask_for(home):
            raise refusal
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while find_holder(home) and not is_stood_in_for(home):  # noqa: ASYNC110
                    await asyncio.sleep(LOOK_SECONDS)


def _ask_for(home: Path) -> bool:
    """Whether there was a stand-in to ask."""
    try:
        (home / MARK).unlink()
    except FileNotFoundError:
        return False
    return True
