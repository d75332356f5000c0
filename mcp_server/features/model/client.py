"""The client of AgentCore Memory, wholly in the background: no turn waits for it, and none can fail by it."""

import asyncio
import logging
from collections import deque
from functools import partial

from mcp_server.llm import AgentCore, agentcore, aside

log = logging.getLogger(__name__)

MOST_UNSENT = 20


class Recollection:
    def __init__(self, memory: AgentCore) -> None:
        self.memory = memory
        self.preferences: tuple[str, ...] = ()
        self._unsent: deque[tuple[str, str]] = deque(maxlen=MOST_UNSENT)
        self._stirred = asyncio.Event()
        self._stirred.set()
        self.task = asyncio.create_task(self._keep_up())

    def share(self, said: str, reply: str) -> None:
        self._unsent.append((said, reply))
        self._stirred.set()

    async def _keep_up(self) -> None:
        while await self._stirred.wait():
            self._stirred.clear()
            try:
                while self._unsent:
                    await aside(partial(agentcore.send_turn, self.memory, *self._unsent.popleft()))
                self.preferences = await aside(partial(agentcore.fetch_preferences, self.memory))
            except Exception as error:  # that turn is dropped, and the preferences stay as they were
                log.warning("AgentCore Memory was passed over: %s", error)
