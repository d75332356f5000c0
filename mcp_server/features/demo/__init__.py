"""The controls of a demonstration. They are in no real household's catalogue."""

from collections.abc import Callable
from pathlib import Path

from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.feature import Feature
from mcp_server.core.replies import Reply
from mcp_server.core.tools import tool
from mcp_server.features import evening
from mcp_server.features.demo import callers, story
from mcp_server.features.demo.story import seed

__all__ = ["feature", "seed"]


def feature(rewind: Callable[[], None]) -> Feature:
    """`rewind` puts the household's clock back to where the demonstration began."""

    @tool("Start the demo over", "changes", card="demo", roles=PEOPLE)
    async def start_demo_over(errand: Errand) -> Commit:
        """Put the demonstration household, and its clock, back as they began."""
        rewind()
        await errand.transact(story.begin_again)

        def announce(call: Call) -> Reply:
            return Reply("Back at the start: the meeting ends at 6 pm, and dinner fits.", view=evening.VIEW)

        return announce

    return Feature(
        Path(__file__).parent,
        tools=(story.get_demo, story.run_meeting_late, callers.play_demo_callers, start_demo_over),
        pinned=lambda call: [story.VIEW],
        tick=story.tick,
        demo=story.set_the_scene,
    )
