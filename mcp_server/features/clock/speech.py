"""The question whether the clock is right."""

from mcp_server.core.call import Call
from mcp_server.core.replies import Question, Step, yes_or_no
from mcp_server.spoken.when import write_moment


def question(call: Call) -> Question:
    return yes_or_no(f"Is it {write_moment(call.now)}?", Step("confirm_clock"), Step("set_clock"))
