"""Tools that report on the model, test it with one real request, relay to it, and let it read the diary."""

import asyncio
from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import Field

from mcp_server.core import pin, wire
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import OWNER_ONLY, PEOPLE
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.tools import tool
from mcp_server.features.diary import KEEP_FROM_MODELS
from mcp_server.features.model.settings import DAILY_CALLS, config_of
from mcp_server.features.model.store import today
from mcp_server.llm import Request, Unavailable, attempt

SPOKEN_NAMES = {"bedrock": "Bedrock", "openai": "your own model server"}


@tool("Language model", "reads", roles=PEOPLE)
def get_model_status(call: Call) -> Reply:
    """Which engine would answer now, why it is not the first choice, and today's calls and tokens."""
    status = call.model.status(call)
    trouble = status.trouble
    using = f"I'm using {SPOKEN_NAMES[status.engine]}." if status.usable else "I'm working offline."
    described = {
        "engine": status.engine,
        "model": status.model,
        "code": trouble.code if trouble else "ok",
        "reason": trouble.reason if trouble else "",
        "fix": trouble.fix if trouble else "",
        "today": asdict(today(call)) | {"most_calls": DAILY_CALLS.get(call.db)},
    }
    return Reply(sentences(using, trouble.reason if trouble else ""), {"model": described})


@tool("Relay to the language model", "housekeeping", roles=OWNER_ONLY)
async def relay_to_model(
    errand: Errand,
    request: Annotated[str, Field(max_length=1_000_000)],
    spent_seconds: Annotated[float, Field(ge=0)] = 0,
) -> Commit:
    """Put one request to the language model for `trivet chat`, when that runs beside the daemon.

    Args:
        request: The prompt, messages and tools, as JSON.
        spent_seconds: How much of the turn's deadline has gone already.
    """
    try:
        asked = wire.loads(Request, request)
    except (ValueError, RecursionError):
        raise Refusal("That is not a request for a model.", code="invalid") from None
    if not asked.messages:
        raise Refusal("That request has no messages.", code="invalid")
    began = asyncio.get_running_loop().time() - spent_seconds
    try:
        answer = await errand.model.complete(errand.transact, asked, "conversation", turn_began=began)
    except Unavailable as failure:
        raise Refusal(failure.reason, code=failure.code) from None
    return lambda call: Reply("", {"answer": answer})


@tool("Check a language model", "reads", roles=OWNER_ONLY)
async def check_model(errand: Errand, engine: Literal["bedrock", "openai"]) -> Commit:
    """Put one tiny request to a model, even one that has just failed, and say what came of it."""
    config = await errand.transact(lambda call: config_of(call.db))
    chosen = next((one for one in config.engines if one.name == engine), None)
    if chosen is None:
        raise Refusal(
            "Name a model first." if engine == "bedrock" else "Give an address and a model first.", code="off"
        )
    try:
        await attempt.check(chosen, config)
    except Unavailable as failure:
        raise Refusal(sentences(failure.reason, failure.fix), code=failure.code) from None
    return lambda call: Reply(f"{chosen.model} answered in time.")


@tool("Share the diary with the model", "changes", roles=PEOPLE)
def share_diary(call: Call, allow: bool) -> Reply:
    """Say whether the language model may read the diary entries that are told from now on."""
    if allow:
        pin.require(call, "let the model read the diary")
    KEEP_FROM_MODELS.put(call.db, not allow)
    speech = "The model will read new entries, and no earlier one." if allow else "No model will read your diary."
    return Reply(sentences("Okay.", KEEP_FROM_MODELS.override_note or speech), undo="impossible")
