"""After a restore: what was lost, and what must be checked."""

from collections.abc import Iterator

from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.custody.restoring import Cause
from mcp_server.core.replies import Reply, Step
from mcp_server.core.store import rows
from mcp_server.core.tools import tool
from mcp_server.spoken.when import write_time

FROM_A_COPY: dict[Cause, str] = {
    "asked": "I restored a backup",
    "damage": "My data was damaged, so I set it aside and went back to the last good copy",
    "upgrade": "The upgrade didn't work, so I went back to how things were before it",
}
FROM_NOTHING: dict[Cause, str] = FROM_A_COPY | {
    "asked": "I restored an empty backup",
    "damage": "My data was damaged, so I set it aside and started empty, with no backup to go back to",
}


def alerts(call: Call) -> Iterator[Alert]:
    for id_, cause, kept_until in rows(call.db, "SELECT id, cause, kept_until FROM restorations"):
        told = _statement(call, cause, kept_until)
        yield Alert(f"restored:{id_}", told, Urgency.APPOINTED, acknowledge=Step("acknowledge_restore"), order=-2)


@tool("The restore is checked", "changes", roles=PEOPLE)
def acknowledge_restore(call: Call) -> Reply:
    """A person has checked the allergies and medicines since the last restore."""
    call.db.execute("DELETE FROM restorations")
    return Reply("Thank you.", did="putting away the notice of the restore")


def _statement(call: Call, cause: Cause, kept_until: float | None) -> str:
    if kept_until is None:
        return f"{FROM_NOTHING[cause]}. Please tell me the allergies and medicines again."
    last = call.local(kept_until)
    since = f"{write_time(last.time())} on {last:%A, %B} {last.day}"
    return (
        f"{FROM_A_COPY[cause]}. Everything since {since} is missing, and waiting approvals, timers and messages "
        "are gone. Please check the allergies and medicines."
    )
