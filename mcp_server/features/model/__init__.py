"""The household's language model: its settings, what it has cost, and whether it is answering."""

from dataclasses import asdict
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.feature import Feature, Job
from mcp_server.core.replies import Reply, sentences
from mcp_server.core.tools import tool
from mcp_server.features.model import usage
from mcp_server.features.model.model import HouseholdModel
from mcp_server.features.model.settings import DAILY_CALLS, SETTINGS, config_of

__all__ = ["FEATURE", "HouseholdModel", "config_of"]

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
        "today": asdict(usage.today(call)) | {"most_calls": DAILY_CALLS.get(call.db)},
    }
    return Reply(sentences(using, trouble.reason if trouble else ""), {"model": described})


FOLLOWING_SETTINGS = Job(
    due=lambda call: call.model.is_behind(call), run=lambda errand: errand.model.catch_up(errand.transact)
)

FEATURE = Feature(Path(__file__).parent, tools=(get_model_status,), settings=SETTINGS, jobs=(FOLLOWING_SETTINGS,))
