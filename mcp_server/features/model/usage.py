"""The daily cap on calls, and each call's tokens in the ledger."""

import logging
from dataclasses import dataclass, replace
from functools import partial

import apsw

from mcp_server.core import ledger
from mcp_server.core.call import Call, Transact
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Reply, Step
from mcp_server.core.store import rows
from mcp_server.features.model.settings import DAILY_CALLS
from mcp_server.llm import Spent, Unavailable

log = logging.getLogger(__name__)

LEDGER_NAME = "ask_model"


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


def today(call: Call) -> Usage:
    found = rows(call.db, "SELECT calls, input_tokens, output_tokens FROM model_days WHERE day = ?", _day(call))
    return Usage(*found[0]) if found else Usage()


def over_cap(call: Call) -> Unavailable | None:
    if today(call).calls < (cap := DAILY_CALLS.get(call.db)):
        return None
    reason = f"Today's cap on calls to the model ({cap}) is reached."
    return Unavailable("cap", reason, f"Wait for tomorrow, or raise {DAILY_CALLS.name}.")


@dataclass(frozen=True)
class UsageBooks:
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


def _admit(call: Call) -> None:
    if refusal := over_cap(call):
        raise refusal
    _add(call, Usage(calls=1))


def _record(call: Call, spent: Spent, purpose: str) -> None:
    facts: dict[str, object] = {"purpose": purpose, "model": spent.engine.model}
    if isinstance(outcome := spent.outcome, Unavailable):
        reply = Reply(outcome.reason, status="error")
    else:
        _add(call, Usage(0, outcome.input_tokens, outcome.output_tokens))
        facts |= {"input_tokens": outcome.input_tokens, "output_tokens": outcome.output_tokens}
        reply = Reply(f"Tokens: {outcome.input_tokens} in, {outcome.output_tokens} out.")
    asking, origin = replace(call, step=Step(LEDGER_NAME, facts)), Origin(engine=spent.engine.name)
    ledger.record(asking, origin, reply, changed=False, took_ms=round(1000 * spent.seconds))


def _add(call: Call, usage: Usage) -> None:
    call.db.execute(
        "INSERT INTO model_days VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET calls = calls + excluded.calls, "
        "input_tokens = input_tokens + excluded.input_tokens, output_tokens = output_tokens + excluded.output_tokens",
        (_day(call), usage.calls, usage.input_tokens, usage.output_tokens),
    )


def _day(call: Call) -> str:
    return call.now.date().isoformat()
