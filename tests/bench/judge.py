"""The household's own verdicts, for a kitchen on a simulated clock."""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path

from appliance.audio.rescoring import verdict
from appliance.console.chat import open_chat
from tests.kit.household import understanding


@cache
def household_judge():
    async def situation():
        async with AsyncExitStack() as stack:
            chat = await open_chat(stack, Path(stack.enter_context(tempfile.TemporaryDirectory())))
            return await chat.link.situation()

    empty = asyncio.run(situation())
    return lambda readings: verdict(understanding(), readings, empty)
