"""Tools that run the demonstration: the late meeting, the callers, and starting over."""

from collections.abc import Callable

from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Refusal, Reply, Step
from mcp_server.core.tools import Tool, tool
from mcp_server.features import evening, frontdesk
from mcp_server.features.demo import service
from mcp_server.features.demo.service import LATE, find_meeting, is_late


@tool("The demo", "reads", card="demo", roles=PEOPLE)
def get_demo(call: Call) -> Reply:
    """How far the demonstration has got."""
    speech = (
        "This is a demo household, and nothing in it is kept. Say “make the meeting run late”, “let the callers in”, "
        "“plan dinners next week and add the groceries”, “show the Napa trip” or “start over”."
    )
    return Reply(speech, {"is_late": is_late(call)})


@tool("Make the meeting run late", "changes", card="demo", roles=PEOPLE)
def run_meeting_late(call: Call) -> Reply:
    """Extend the demonstration's meeting until 7 pm, as a changed calendar would."""
    meeting = find_meeting(call)
    if meeting is None or meeting.end.time() >= LATE or meeting.end <= call.now:
        raise Refusal("The meeting has already run late, or is over. Say “start over” to play it again.")
    until = f"{meeting.end.date()}T{LATE:%H:%M}"
    return call.run(Step("change_event", {"action": "extend", "event_id": meeting.id, "to": until}))


@tool("Let the callers in", "changes", card="demo", roles=PEOPLE)
def play_demo_callers(call: Call) -> Reply:
    """Have a courier, a restaurant and a stranger write to the front desk, and give the digest."""
    frontdesk.play_callers(call)
    return call.run(Step("catch_up"))


def restart_tool(rewind: Callable[[], None]) -> Tool:
    @tool("Start the demo over", "changes", card="demo", roles=PEOPLE)
    async def start_demo_over(errand: Errand) -> Commit:
        """Put the demonstration household, and its clock, back as they began."""
        rewind()
        await errand.transact(service.begin_again)

        def announce(call: Call) -> Reply:
            return Reply("Back at the start: the meeting ends at 6 pm, and dinner fits.", view=evening.VIEW)

        return announce

    return start_demo_over
