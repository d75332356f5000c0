"""The alert that offers a finished dinner plan."""

from collections.abc import Iterator

from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.replies import Step
from mcp_server.features.planning.service.proposal import IN_HAND, VIEW, headline, proposal
from mcp_server.features.planning.store import current


def alerts(call: Call) -> Iterator[Alert]:
    plan = current(call.db)
    if plan is None or plan.is_working:
        return
    if plan.stage == "failed" or not plan.draft:
        dismiss = Step("cancel_dinner_plan")
        yield Alert("planning:none", headline(call, plan), Urgency.APPOINTED, view=VIEW, acknowledge=dismiss)
    elif waiting := proposal(call):
        question = waiting.question(f"Shall I {waiting.terms.action}?")
        key = f"planning:{waiting.terms.digest}"
        yield Alert(key, headline(call, plan), Urgency.APPOINTED, question, VIEW, context=IN_HAND)
