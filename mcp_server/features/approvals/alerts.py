"""Alerts for proposals that were made with no person at hand."""

from collections.abc import Iterator

from mcp_server.core import approvals
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.spoken.words import capitalised


def alerts(call: Call) -> Iterator[Alert]:
    """With a person at hand, a proposal is asked on the spot. Any other has to find one."""
    for proposal in approvals.pending(call):
        if not proposal.proposer.has_person_at_hand:
            yield Alert(
                f"proposal:{proposal.terms.digest}",
                f"{capitalised(proposal.proposer.name)} asks me to {proposal.terms.action}.",
                Urgency.NOTICE,
                proposal.question("Shall I?"),
                approvals.VIEW,
            )
