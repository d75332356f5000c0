"""The alert that a phone has been paired."""

from collections.abc import Iterator

from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.replies import Step
from mcp_server.features.pairing import store

VIEW = Step("get_phones")
NEWS_SECONDS = 60


def alerts(call: Call) -> Iterator[Alert]:
    """Nobody becomes the owner unnoticed."""
    for phone in store.paired_phones(call.db):
        if 0 <= call.instant - phone.paired_at < NEWS_SECONDS:
            yield Alert(f"phone:{phone.id}", f"{phone.name} is now paired.", Urgency.SOON)
