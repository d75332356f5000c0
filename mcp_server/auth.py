"""Authentication by bearer token, and the rate limit of each caller on the network."""

import asyncio
from collections.abc import Hashable

from mcp_server.core.callers import VISITOR, Caller, Origin, Role
from mcp_server.core.household import Household
from mcp_server.core.replies import Step
from mcp_server.core.results import Result
from mcp_server.network import tokens
from mcp_server.network.priority import RightOfWay
from mcp_server.network.rate_limits import Allowance, Limit, too_many

REQUESTS = Allowance(burst=2000, per_minute=3000)
COURIER_REQUESTS = Allowance(burst=200, per_minute=120)
"""Of any kind, handshakes included."""
COURIER_CALLS = Allowance(burst=30, per_minute=10)


class Authenticator:
    """Checks bearer tokens: the stored ones, and those that last only as long as this process."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._passing: dict[str, Caller] = {}
        self._requests = Limit(REQUESTS, household.clock)
        self._courier_requests = Limit(COURIER_REQUESTS, household.clock)
        self._courier_calls = Limit(COURIER_CALLS, household.clock)
        self.right_of_way = RightOfWay()
        self._at_the_store = asyncio.Lock()
        """The store serves in order of arrival, so the kitchen then has one call ahead of it and not twenty."""

    def issue(self, caller: Caller) -> str:
        token = tokens.new_token()
        self._passing[tokens.digest(token)] = caller
        return token

    async def holder(self, token: str) -> Caller | None:
        caller = self._passing.get(tokens.digest(token))
        return caller or await self._household.transact(lambda call: tokens.holder(call.db, token, call.instant))

    def count_request(self, caller: Caller, key: Hashable = None) -> int:
        """The seconds to wait, or 0. `key` tells apart those who share a name."""
        if caller.role == Role.COURIER:
            return self._courier_requests.spend((caller, key))
        return 0 if _is_trivets_own(caller) else self._requests.spend(caller)

    async def give_way(self, caller: Caller) -> None:
        if not _is_trivets_own(caller):
            await self.right_of_way.wait()

    async def call(self, caller: Caller, step: Step, origin: Origin, key: Hashable = None) -> Result:
        """A tool call from the network. One that is over the limit never reaches the store."""
        if caller.role == Role.COURIER and (wait := self._courier_calls.spend((caller, key))):
            data = {"error": "rate_limited", "retry_after": wait}
            return Result("error", too_many("messages", wait), origin.engine, data)
        tool = self._household.catalogue.tools.get(step.tool)
        if _is_trivets_own(caller) or (tool and tool.gathers):  # one that waits for a far end must hold up no other
            return await self._household.call(caller, step, origin)
        return await self._household.call(caller, step, origin, queue=self._at_the_store)


def _is_trivets_own(caller: Caller) -> bool:
    return caller.is_local or caller == VISITOR
