"""Proposals that wait for approval. The gate itself is `mcp_server.core.approvals`."""

from pathlib import Path

from mcp_server.core import approvals
from mcp_server.core.feature import Feature
from mcp_server.features.approvals import alerts, tools

FEATURE = Feature(
    Path(__file__).parent,
    tools=(tools.get_proposals, tools.resolve_proposal),
    alerts=alerts.alerts,
    pinned=lambda call: [approvals.VIEW] if approvals.pending(call) else [],
)
