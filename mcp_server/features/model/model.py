"""The door, with this household's settings, cap and ledger."""

import asyncio
from collections.abc import Callable

from mcp_server.core.call import Call, Model, Transact
from mcp_server.features.model.settings import config_of
from mcp_server.features.model.usage import UsageBooks, over_cap
from mcp_server.llm import OFFLINE, Answer, Door, Request, Status


class HouseholdModel(Model):
    def __init__(self) -> None:
        self.door = Door()

    def status(self, call: Call) -> Status:
        status = self.door.status(config_of(call.db))
        capped = over_cap(call) if status.usable else None
        return Status(OFFLINE, trouble=capped) if capped else status

    def is_behind(self, call: Call) -> bool:
        return self.door.config != config_of(call.db)

    async def catch_up(self, transact: Transact) -> None:
        self.door.configure(await transact(lambda call: config_of(call.db)))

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
        end_by = (turn_began or now) + self.door.config.turn_seconds
        begin_by = end_by if patient else now + self.door.config.first_token_seconds
        books = UsageBooks(transact, purpose)
        return await self.door.complete(request, books, begin_by=begin_by, end_by=end_by, on_text=on_text)
