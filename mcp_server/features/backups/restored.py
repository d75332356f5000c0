"""After a restore: what was lost, and what must be checked."""

from collections.abc import Iterator

from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Reply, Step
from mcp_server.core.store import rows
from mcp_server.core.tools import tool
from mcp_server.spoken.when import write_time


def alerts(call: Call) -> Iterator[Alert]:
    for id_, cause, kept_until in rows(call.db, "SELECT id, cause, kept_until FROM restorations"):
        told = _statement(call, cause, kept_until)
        yield Alert(f"restored:{id_}", told, Urgency.APPOINTED, acknowledge=Step("acknowledge_restore"), order=-2)


@tool("The restore is checked", "changes", roles=PEOPLE)
def acknowledge_restore(call: Call) -> Reply:
    """A person has checked the allergies and medicines since the last restore."""
    call.db.execute("DELETE FROM restorations")
    return Reply("Thank you.", did="putting away the notice of the restore")


def _statement(call: Call, cause: str, kept_until: float | None) -> str:
    lead = "My data was damaged, so I set it aside and" if cause == "damage" else "I"
    if kept_until is None:
        how = "started empty, with no backup to go back to" if cause == "damage" else "restored an empty backup"
        return f"{lead} {how}. Please tell me the allergies and medicines again."
    last = call.local(kept_until)
    since = f"{write_time(last.time())} on {last:%A, %B} {last.day}"
    return (
        f"{lead} {'went back to the last good copy' if cause == 'damage' else 'restored a backup'}. "
        f"Everything since {since} is missing, and waiting approvals, timers and messages "
        "are gone. Please check the allergies and medicines."
    )
