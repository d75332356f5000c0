"""The demonstration's front desk."""

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Reply, Step
from mcp_server.core.tools import tool
from mcp_server.features import frontdesk


@tool("Let the callers in", "changes", card="demo", roles=PEOPLE)
def play_demo_callers(call: Call) -> Reply:
    """Have a courier, a restaurant and a stranger write to the front desk, and give the digest."""
    frontdesk.play_callers(call)
    return call.run(Step("catch_up"))
