"""The tool loop's connection to the language model: in this process, or relayed through the daemon."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from appliance.client.link import Link
from mcp_server.core import wire
from mcp_server.core.call import Errand
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Step
from mcp_server.llm import OFFLINE, Answer, Request, Unavailable


@dataclass(frozen=True)
class LocalConnection:
    errand: Errand

    async def engine(self) -> str:
        """The one that would answer now, or `offline`."""
        return await self.errand.transact(lambda call: call.model.status(call).engine)

    async def complete(self, request: Request, turn_began: float, on_text: Callable[[str], None]) -> Answer:
        model, transact = self.errand.model, self.errand.transact
        return await model.complete(transact, request, "conversation", turn_began=turn_began, on_text=on_text)

    def preferences(self) -> Sequence[str]:
        return self.errand.model.preferences()

    def share(self, said: str, reply: str) -> None:
        self.errand.model.share(said, reply)


@dataclass(frozen=True)
class RelayedConnection:
    """The daemon's keys, breaker and cap apply. An answer comes whole, and AgentCore Memory has no part in it."""

    owner: Link

    async def engine(self) -> str:
        status = await self.owner.glance(Step("get_model_status"))
        return str(status.data["model"]["engine"]) if status.status == "ok" else OFFLINE

    async def complete(self, request: Request, turn_began: float, on_text: Callable[[str], None]) -> Answer:
        spent = asyncio.get_running_loop().time() - turn_began
        step = Step("relay_to_model", {"request": wire.dumps(request), "spent_seconds": spent})
        result = await self.owner.call(step, Origin())
        if "answer" not in result.data:
            raise Unavailable("unreachable", result.speech)
        answer = wire.typed(Answer, result.data["answer"])
        on_text(answer.text)
        return answer

    def preferences(self) -> Sequence[str]:
        return ()

    def share(self, said: str, reply: str) -> None:
        pass


ModelConnection = LocalConnection | RelayedConnection
