"""What the household forgets does not live on at the desk, where a reason may name a child's allergy."""

from dataclasses import replace

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.core.ledger import Erased
from mcp_server.features import outbox
from mcp_server.features.frontdesk import contacts, granting, shelf
from mcp_server.features.frontdesk.contacts import Request


def on_erased(call: Call, event: Erased) -> None:
    """A caller who still waits for an answer keeps their place, and their own words."""
    for id_, reason in contacts.reasons(call.db).items():
        if event.mentions(reason) and (request := contacts.request(call, id_)):
            _drop_the_reason(call, request)
    for id_, text, reply in contacts.wordings(call.db):
        if event.mentions(text, reply):
            contacts.remove(call.db, id_)


def _drop_the_reason(call: Call, request: Request) -> None:
    request = replace(request, decision=replace(request.decision, reason=""))
    contacts.amend(call.db, request.id, request.decision)
    outbox.withdraw(call, granting.message_id(request))
    if request.outcome == "waiting":  # its proposal's terms hold the reason too
        approvals.withdraw(call, request.proposal)
        if concerned := shelf.arrangement(call, request.decision.arrangement):
            granting.put_to_a_person(call, request, concerned)
