"""The models' pages of the settings, whose test makes one real request."""

from typing import Literal

from mcp_server.core.call import Commit, Errand
from mcp_server.core.callers import OWNER_ONLY
from mcp_server.core.replies import Refusal, Reply, Step, sentences
from mcp_server.core.tools import tool
from mcp_server.core.ui.sections import Section
from mcp_server.features.model import settings
from mcp_server.llm import Unavailable, attempt

SECTIONS = (
    Section(
        "Bedrock",
        "An optional language model, from AWS.",
        (
            *(
                settings.BEDROCK_MODEL,
                settings.REGION,
                settings.BEDROCK_API_KEY,
                settings.KEY_ID,
                settings.SECRET_KEY,
                settings.PROFILE,
            ),
            *(settings.POLLY_VOICE, settings.MEMORY_ID, settings.MEMORY_NAMESPACE),
        ),
        test=Step("check_model", {"engine": "bedrock"}),
        icon="cloud",
        order=70,
    ),
    Section(
        "Own model",
        "A server such as Ollama, and limits for any model.",
        (
            *(settings.OPENAI_URL, settings.OPENAI_MODEL, settings.OPENAI_API_KEY),
            *(settings.DAILY_CALLS, settings.FIRST_TOKEN, settings.TURN, settings.PROBE),
        ),
        test=Step("check_model", {"engine": "openai"}),
        icon="trivet",
        order=70,
    ),
)


@tool("Check a language model", "reads", roles=OWNER_ONLY)
async def check_model(errand: Errand, engine: Literal["bedrock", "openai"]) -> Commit:
    """Put one tiny request to a model, even one that has just failed, and say what came of it."""
    config = await errand.transact(lambda call: settings.config_of(call.db))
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
