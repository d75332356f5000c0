"""A moment in words, and the question whether the clock is right."""

from datetime import datetime

from mcp_server.core.call import Call
from mcp_server.core.replies import Question, Step, yes_or_no
from mcp_server.spoken.when import write_time


def write_moment(moment: datetime) -> str:
    clock = write_time(moment.time())
    return f"{clock} on {moment:%A, %B} {moment.day}, {moment.year}"


def question(call: Call) -> Question:
    return yes_or_no(f"Is it {write_moment(call.now)}?", Step("confirm_clock"), Step("set_clock"))
