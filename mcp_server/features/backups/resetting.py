"""The factory reset. A yes makes it due, so that it is finished even after a power cut."""

from mcp_server.core import approvals
from mcp_server.core.call import Call, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.feature import Job
from mcp_server.core.replies import Reply
from mcp_server.core.store import first, rows
from mcp_server.core.tools import tool

LOST = (
    "people, allergies and medicines",
    "lists, calendars, pantry, recipes and the diary",
    "settings, paired phones and tokens",
    "the backups on this device, but not those on a USB stick",
)


@tool("Factory reset", "changes", roles=PEOPLE)
def reset_trivet(call: Call) -> Reply:
    """Erase the whole household. It needs approval, and the PIN."""
    approvals.require(call, approvals.Terms("erase everything for good, and start again", LOST, needs_pin=True))
    call.db.execute("UPDATE backup_state SET reset_due = 1")
    return Reply("Erasing everything now.", undo="impossible", did="the reset")


def is_due(call: Call) -> bool:
    return bool(first(call.db, "SELECT reset_due FROM backup_state"))


async def _run(errand: Errand) -> None:
    try:
        await errand.custodian.erase()
    except Exception as error:
        sql = "UPDATE backup_state SET reset_due = 0, problem = ?"
        problem = f"I couldn't finish erasing everything: {error}."
        await errand.transact(lambda call: rows(call.db, sql, problem))


RESET = Job(is_due, _run)
