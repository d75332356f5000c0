"""Which calendars the household follows, and whose they are."""

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Reply
from mcp_server.core.tools import Name, tool
from mcp_server.features.calendar import calendars
from mcp_server.spoken.words import capitalised


@tool("Say whose a calendar is", "changes", roles=PEOPLE)
def assign_calendar(call: Call, calendar: Name, person: Name = "") -> Reply:
    """Make a calendar one person's, or with no person the whole household's."""
    chosen = calendars.named(call.db, calendar)
    owner = calendars.person_called(call.db, person)
    call.db.execute("UPDATE calendars SET person = ? WHERE id = ?", (owner, chosen.id))
    return Reply(
        capitalised(f"{chosen.label} is now {owner or 'everyone'}'s."), did=f"changing whose {chosen.label} is"
    )
