"""The door, with this household's settings, cap and ledger."""

import asyncio
from collections.abc import Callable

from mcp_server.core.call import Call, Model, Transact
from mcp_server.features.model.recollection import Recollection
from mcp_server.features.model.settings import config_of, memory_of
from mcp_server.features.model.usage import UsageBooks, over_cap
from mcp_server.llm import OFFLINE, AgentCore, Answer, Config, Door, Request, Status


class HouseholdModel(Model):
    def __init__(self) -> None:
        self._door = Door()
        self._recollection: Recollection | None = None

    def status(self, call: Call) -> Status:
        status = self._door.status(config_of(call.db))
        capped = over_cap(call) if status.usable else None
        return Status(OFFLINE, trouble=capped) if capped else status

    def is_behind(self, call: Call) -> bool:
        return (self._door.config, self._memory) != _settings(call)

    async def catch_up(self, transact: Transact) -> None:
        config, memory = await transact(_settings)
        self._door.configure(config)
        if memory != self._memory:
            if self._recollection:
                self._recollection.task.cancel()
            self._recollection = Recollection(memory) if memory else None

    async def complete(
        self,
        transact: Transact,
        request: Request,
        purpose: str,
        *,
        patient: bool = False,
        turn_began: float | None = None,
        on_text: Callable[[str], None] = lambda text: None,
    ) -> Answer:
        now = asyncio.get_running_loop().time()
        await self.catch_up(transact)
        config, began = self._door.config, turn_began or now
        # The person's first wait began with the turn, but a slow start here must leave the model a fair share of it.
        waiting_since = now if request.messages[-1].results else max(began, now - config.first_token_seconds / 2)
        end_by = began + config.turn_seconds
        begin_by = end_by if patient else waiting_since + config.first_token_seconds
        books = UsageBooks(transact, purpose)
        return await self._door.complete(request, books, begin_by=begin_by, end_by=end_by, on_text=on_text)

    def preferences(self) -> tuple[str, ...]:
        return self._recollection.preferences if self._recollection else ()

    def share(self, said: str, reply: str) -> None:
        if self._recollection:
            self._recollection.share(said, reply)

    async def close(self) -> None:
        if self._recollection:
            self._recollection.task.cancel()
        await self._door.close()

    @property
    def _memory(self) -> AgentCore | None:
        return self._recollection.memory if self._recollection else None


def _settings(call: Call) -> tuple[Config, AgentCore | None]:
    return config_of(call.db), memory_of(call.db)
