"""Request priority: network callers wait while someone is talking to Trivet in the kitchen."""

import asyncio
from contextlib import suppress

TRICKLE_SECONDS = 0.25


class RightOfWay:
    """While the kitchen has it, requests from the network get through one at a time, a few a second, in order.

    They are held and not refused, and a client that waits for its answer leaves the processor to the speech models.
    """

    def __init__(self) -> None:
        self._is_clear = asyncio.Event()
        self._is_clear.set()
        self._next_in_line = asyncio.Lock()

    def give_to_kitchen(self, is_talking: bool) -> None:
        (self._is_clear.clear if is_talking else self._is_clear.set)()

    async def wait(self) -> None:
        async with self._next_in_line:
            with suppress(TimeoutError):
                async with asyncio.timeout(TRICKLE_SECONDS):
                    await self._is_clear.wait()
