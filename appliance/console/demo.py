"""`--demo`: a throwaway household, on an afternoon that is the same whenever it is started."""

import asyncio
import signal
import tempfile
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import datetime, time
from pathlib import Path

from appliance.console.chat import Chat, kitchen_chat
from appliance.home.lifecycle import open_household
from mcp_server import plugins
from mcp_server.core import trust
from mcp_server.core.catalogue import Catalogue
from mcp_server.core.clock import ManualClock, Moment, SystemClock
from mcp_server.core.feature import Storage
from mcp_server.core.household import Household
from mcp_server.server import TrivetServer

BEGINS = time(15)


class ShiftedClock(SystemClock):
    """Runs at the real pace, from wherever it is put."""

    _shift_seconds = 0.0

    def read(self) -> Moment:
        moment = super().read()
        return replace(moment, instant=moment.instant + self._shift_seconds, vouched=True)

    def jump(self, seconds: float) -> None:
        self._shift_seconds += seconds


async def open_demo(stack: AsyncExitStack, now: datetime | None = None) -> tuple[Path, Household]:
    """The demonstration's folder, which is deleted when the stack closes, and its household."""
    home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="trivet-demo-")))
    household = await stack.enter_async_context(open_household(home, now))
    opened = await household.transact(lambda call: call.now)
    begins = opened if now else datetime.combine(opened.date(), BEGINS, opened.tzinfo)
    clock = household.clock if isinstance(household.clock, ManualClock) else ShiftedClock()

    def rewind() -> None:
        clock.jump(begins.timestamp() - clock.read().instant)

    rewind()
    household.clock = clock
    household.catalogue = Catalogue(*household.catalogue.features, plugins.own("trivet.demo").load()(rewind))
    await household.transact(lambda call: trust.watch(call.db, call.moment))  # the jump is over before anyone speaks
    await household.transact(lambda call: [feature.demo(call) for feature in call.catalogue.all(Storage)])
    return home, household


async def open_demo_chat(stack: AsyncExitStack, now: datetime | None = None) -> Chat:
    _, household = await open_demo(stack, now)
    return await kitchen_chat(stack, TrivetServer(household))


def leave_tidily_on(*numbers: signal.Signals) -> None:
    """Take these as Ctrl-C. Left alone they end the process at once, and its folder would stay behind."""
    for number in numbers:
        asyncio.get_running_loop().add_signal_handler(number, signal.raise_signal, signal.SIGINT)
