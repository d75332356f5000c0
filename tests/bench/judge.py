"""The household's own patience, for a kitchen on a simulated clock."""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path

from appliance.audio.haste import patience
from appliance.chat import open_chat
from tests.kit.household import understanding


@cache
def household_judge():
    async def situation():
        async with AsyncExitStack() as stack:
            chat = await open_chat(stack, Path(stack.enter_context(tempfile.TemporaryDirectory())))
            return await chat.link.situation()

    empty = asyncio.run(situation())
    return lambda text: patience(understanding(), text, empty)
