"""The demonstration household's facts."""

from mcp_server.core.call import Call
from mcp_server.core.replies import Step


def seed(call: Call) -> None:
    for sentence in (
        "the spare key is in the blue jar",
        "Mia's EpiPen is in the hall drawer",
        "the fire extinguisher is under the sink",
    ):
        call.run(Step("remember", {"note": sentence}))
