"""The offer to draft an order, after the pantry's alert that something is running out."""

from collections.abc import Iterator

from mcp_server.core import approvals, quiet
from mcp_server.core.alert_state import spoken_at
from mcp_server.core.alerts import Alert
from mcp_server.core.call import Call
from mcp_server.core.dialogue import QUESTION_SECONDS
from mcp_server.core.replies import Context, Step, yes_or_no
from mcp_server.features import pantry
from mcp_server.features.orders import store
from mcp_server.features.orders.service import Names

LULL_SECONDS = 20 * 3600
"""After a no. Under a day, so that tomorrow's news can bring an offer at the same hour."""
STATEMENT = "It's time for a grocery order."
TOPICS = ("order", "ordering", "groceries", "grocery order")
DECLINE = Step("decline_order")
ORDERING = Context("order", lasts_seconds=approvals.PROPOSAL_SECONDS)
DRAFT = Step("draft_order")


def alerts(call: Call) -> Iterator[Alert]:
    """One key for all run-outs, so that a second one straight after the first brings no second offer."""
    fresh = [each for each in pantry.run_out_alerts(call) if _is_fresh(call, each)]
    if fresh and _is_welcome(call):
        question = yes_or_no("Shall I draft one?", DRAFT, DECLINE)
        yield Alert(
            "orders:offer", STATEMENT, fresh[0].urgency, question, fresh[0].view, topic=fresh[0].topic, order=40
        )


def _is_fresh(call: Call, statement: Alert) -> bool:
    said_at = spoken_at(call, statement.key)
    return said_at is None or call.instant - said_at < QUESTION_SECONDS


def _is_welcome(call: Call) -> bool:
    hushed = quiet.hushed_topics(call)
    if call.instant - store.declined_at(call.db) < LULL_SECONDS or any(quiet.covers(hushed, it) for it in TOPICS):
        return False
    if store.draft_id(call, LULL_SECONDS) or store.on_order(call, QUESTION_SECONDS):
        return False
    ordered = Names(line.name for line in store.on_order(call).values())
    return not all(each.name in ordered for each in pantry.running_out(call))
