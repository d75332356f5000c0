"""The question, asked once, whether a model that has been set up may read later diary entries."""

from collections.abc import Iterator

from mcp_server.core.alert_state import spoken_at
from mcp_server.core.alerts import Alert
from mcp_server.core.call import Call
from mcp_server.core.replies import Option, Question, Step
from mcp_server.features import diary
from mcp_server.features.diary import KEEP_FROM_MODELS
from mcp_server.features.model.settings import BEDROCK_MODEL, OPENAI_MODEL, config_of

KEY = "model:diary"
UNANSWERED_SECONDS = 24 * 3600
"""The question stays on the screen for this long after it was said. Then silence is a no."""


def alerts(call: Call) -> Iterator[Alert]:
    if _is_to_be_asked(call):
        yes, no = Step("share_diary", {"allow": True}), Step("share_diary", {"allow": False})
        prompt = "May it read the diary entries that you tell me from now on, to find your promises?"
        question = Question(prompt, (Option("yes", yes), Option("no", no)), on_drop=no, is_approval=True)
        yield Alert(KEY, "A language model is set up.", question=question, acknowledge=no, topic="diary")


def let_lapse(call: Call) -> tuple[()]:
    if (said := spoken_at(call, KEY)) and call.instant - said > UNANSWERED_SECONDS and _is_to_be_asked(call):
        KEEP_FROM_MODELS.put(call.db, True)
    return ()


def _is_to_be_asked(call: Call) -> bool:
    """A model that only a variable names was set up with nobody here, so the question waits for a first entry."""
    if KEEP_FROM_MODELS.is_stored(call.db) or KEEP_FROM_MODELS.overridden or not config_of(call.db).engines:
        return False
    return BEDROCK_MODEL.is_stored(call.db) or OPENAI_MODEL.is_stored(call.db) or diary.has_entries(call.db)
