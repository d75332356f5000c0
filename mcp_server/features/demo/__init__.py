"""The controls of a demonstration. They are in no real household's catalogue."""

from collections.abc import Callable
from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.features.demo import service, tools


def feature(rewind: Callable[[], None]) -> Feature:
    """`rewind` puts the household's clock back to where the demonstration began."""
    return Feature(
        Path(__file__).parent,
        tools=(tools.get_demo, tools.run_meeting_late, tools.play_demo_callers, tools.restart_tool(rewind)),
        pinned=lambda call: [service.VIEW],
        tick=service.tick,
        demo=service.set_the_scene,
    )
