"""What `/health` reports. Anyone may read it."""

from importlib.metadata import version

from appliance.conversation.turn import ENGINE
from appliance.kitchen import Kitchen
from mcp_server.core.replies import Refusal, Step
from mcp_server.llm import OFFLINE

RELEASE = version("trivet")


async def report(kitchen: Kitchen) -> dict[str, str]:
    model = (await kitchen.link.glance(Step("get_model_status"))).data.get("model", {})
    try:
        trouble = (await kitchen.link.situation(afresh=True)).storage_trouble
    except Refusal:
        trouble = "the household's data cannot be read"
    return {
        "status": "degraded" if trouble else "ok",
        "storage": trouble or "ok",
        "version": RELEASE,
        "voice": kitchen.display.now.voice,
        "engine": ENGINE if model.get("engine", OFFLINE) == OFFLINE else model["engine"],
        # The far end's own words can name an account. `trivet doctor` shows them.
        "reason": model.get("reason", "").partition(":")[0],
    }
