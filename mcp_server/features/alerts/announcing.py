"""Handing alerts to whoever will say or show them."""

from mcp_server.core import alerts, dialogue, quiet
from mcp_server.core.alerts import Urgency
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Reply, sentences
from mcp_server.core.tools import tool


@tool("Alerts", "reads", for_model=False)
def get_alerts(call: Call) -> Reply:
    """What needs the household's attention now, most urgent first, whether or not it has been said aloud."""
    standing = alerts.standing(call)
    described = [
        {
            "key": each.alert.key,
            "text": each.alert.statement,
            "urgency": each.alert.urgency.name.lower(),
            "since": call.local(each.raised_at).isoformat(timespec="seconds"),
            "spoken": each.spoken_at is not None,
        }
        for each in standing
    ]
    speech = sentences(*(each.alert.statement for each in standing))
    private = any(each.alert.private for each in standing)
    return Reply(speech or "Nothing needs your attention.", {"alerts": described}, private=private)


@tool("Take the next announcement", "housekeeping", roles=PEOPLE)
def take_announcement(call: Call) -> Reply:
    """What Trivet should say now, unasked; often nothing. It counts as said, so only the speaker should call this."""
    alerts.reconcile(call)
    chosen = [each.alert for each in quiet.to_say(alerts.standing(call), quiet.circumstances(call))]
    if not chosen:
        return Reply("")
    for alert in chosen:
        alerts.mark_spoken(call, alert.key)
    if (interrupted := dialogue.open_question(call)) and interrupted.is_approval:
        dialogue.close_question(call)  # an "okay" to this announcement must not approve; the card still can
    last = chosen[-1]
    if last.question:
        dialogue.pose(call, last.question, alert=last.key)
    return Reply(
        sentences(*(alert.statement for alert in chosen)),
        {"urgent": chosen[0].urgency == Urgency.ALWAYS},
        last.question,
        last.view if last.question else next((alert.view for alert in chosen if alert.view), None),
        private=any(alert.private for alert in chosen),
    )


@tool("Stop the ringing", "changes", roles=PEOPLE)
def stop_ringing(call: Call) -> Reply:
    """Stop every timer and alarm that is ringing."""
    steps = [each.alert.acknowledge for each in alerts.standing(call) if each.alert.rings]
    replies = [call.run(step) for step in steps if step]
    if len(replies) == 1:
        return replies[0]
    return Reply(
        sentences(*(reply.statement for reply in replies)) or "Nothing is ringing.", did="stopping the ringing"
    )
