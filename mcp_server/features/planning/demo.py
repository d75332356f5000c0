"""The demonstration's next week, with something for the team to plan round: a short evening, and a settled dinner."""

from datetime import timedelta

from mcp_server.core.call import Call
from mcp_server.core.replies import Step
from mcp_server.features import recipes


def seed(call: Call) -> None:
    monday = call.now.date() + timedelta(7 - call.now.weekday())
    wednesday, friday = monday + timedelta(2), monday + timedelta(4)
    call.run(Step("set_travel_time", {"place": "school hall", "minutes": 10}))
    call.run(
        Step(
            "add_event",
            {"title": "School concert", "when": f"{wednesday}T17:35", "minutes": 195, "place": "school hall"},
        )
    )
    recipes.plan(call, friday, "pizza night")
