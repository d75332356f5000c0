"""The household's language model: its settings, what it has cost, and whether it is answering."""

import asyncio
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from pydantic import Field

from mcp_server.core import wire
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import OWNER_ONLY, PEOPLE
from mcp_server.core.feature import Feature, Job
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.tools import tool
from mcp_server.features.model import checking, diary_consent
from mcp_server.features.model.model import HouseholdModel
from mcp_server.features.model.settings import (
    DAILY_CALLS,
    OPENAI_MODEL,
    OPENAI_URL,
    POLLY_VOICE,
    SETTINGS,
    aws_access,
    config_of,
)
from mcp_server.features.model.usage import over_cap, today
from mcp_server.llm import Request, Unavailable

__all__ = [
    "FEATURE",
    "OPENAI_MODEL",
    "OPENAI_URL",
    "POLLY_VOICE",
    "HouseholdModel",
    "aws_access",
    "config_of",
    "over_cap",
]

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


FOLLOWING_SETTINGS = Job(
    due=lambda call: call.model.is_behind(call), run=lambda errand: errand.model.catch_up(errand.transact)
)

FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_model_status, relay_to_model, checking.check_model, diary_consent.share_diary),
    alerts=diary_consent.alerts,
    tick=diary_consent.let_lapse,
    sections=checking.SECTIONS,
    settings=SETTINGS,
    jobs=(FOLLOWING_SETTINGS,),
)
