"""The language model with this household's settings, its daily cap, and each call's tokens in the ledger."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import apsw

from mcp_server.core import ledger
from mcp_server.core.call import Call, Model, Transact
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Reply, Step
from mcp_server.features.model import store
from mcp_server.features.model.client import Recollection
from mcp_server.features.model.settings import DAILY_CALLS, config_of, memory_of
from mcp_server.features.model.store import Usage
from mcp_server.llm import OFFLINE, AgentCore, Answer, Breaker, Config, Request, Spent, Status, Unavailable

log = logging.getLogger(__name__)

LEDGER_NAME = "ask_model"


class HouseholdModel(Model):
    def __init__(self) -> None:
        self._breaker = Breaker()
        self._recollection: Recollection | None = None

    def status(self, call: Call) -> Status:
        status = self._breaker.status(config_of(call.db))
        capped = over_cap(call) if status.usable else None
        return Status(OFFLINE, trouble=capped) if capped else status

    def is_behind(self, call: Call) -> bool:
        return (self._breaker.config, self._memory) != _settings(call)

    async def catch_up(self, transact: Transact) -> None:
        config, memory = await transact(_settings)
        self._breaker.configure(config)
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
        config, began = self._breaker.config, turn_began or now
        # The person's first wait began with the turn, but a slow start here must leave the model a fair share of it.
        waiting_since = now if request.messages[-1].results else max(began, now - config.first_token_seconds / 2)
        end_by = began + config.turn_seconds
        begin_by = end_by if patient else waiting_since + config.first_token_seconds
        meter = StoredUsage(transact, purpose)
        return await self._breaker.complete(request, meter, begin_by=begin_by, end_by=end_by, on_text=on_text)

    def preferences(self) -> tuple[str, ...]:
        return self._recollection.preferences if self._recollection else ()

    def share(self, said: str, reply: str) -> None:
        if self._recollection:
            self._recollection.share(said, reply)

    async def close(self) -> None:
        if self._recollection:
            self._recollection.task.cancel()
        await self._breaker.close()

    @property
    def _memory(self) -> AgentCore | None:
        return self._recollection.memory if self._recollection else None


@dataclass(frozen=True)
class StoredUsage:
    transact: Transact
    purpose: str

    async def admit(self) -> None:
        try:
            await self.transact(_admit)
        except apsw.Error as error:
            raise Unavailable("storage", f"The call could not be counted ({error}), so it was not made.") from None

    async def record(self, spent: Spent) -> None:
        try:
            await self.transact(partial(_record, spent=spent, purpose="probe" if spent.is_probe else self.purpose))
        except apsw.Error:  # the answer is paid for, so it may as well be used
            log.exception("A call to the model could not be recorded")


def _settings(call: Call) -> tuple[Config, AgentCore | None]:
    return config_of(call.db), memory_of(call.db)


def over_cap(call: Call) -> Unavailable | None:
    if store.today(call).calls < (cap := DAILY_CALLS.get(call.db)):
        return None
    reason = f"Today's cap on calls to the model ({cap}) is reached."
    return Unavailable("cap", reason, f"Wait for tomorrow, or raise {DAILY_CALLS.name}.")


def _admit(call: Call) -> None:
    if refusal := over_cap(call):
        raise refusal
    store.add_usage(call, Usage(calls=1))


def _record(call: Call, spent: Spent, purpose: str) -> None:
    facts: dict[str, object] = {"purpose": purpose, "model": spent.engine.model}
    if isinstance(outcome := spent.outcome, Unavailable):
        reply = Reply(outcome.reason, status="error")
    else:
        store.add_usage(call, Usage(0, outcome.input_tokens, outcome.output_tokens))
        facts |= {"input_tokens": outcome.input_tokens, "output_tokens": outcome.output_tokens}
        reply = Reply(f"Tokens: {outcome.input_tokens} in, {outcome.output_tokens} out.")
    asking, origin = replace(call, step=Step(LEDGER_NAME, facts)), Origin(engine=spent.engine.name)
    ledger.record(asking, origin, reply, changed=False, took_ms=round(1000 * spent.seconds))
