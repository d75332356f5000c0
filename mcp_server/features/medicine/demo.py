"""The demonstration household's medicine."""

from mcp_server.core.call import Call
from mcp_server.core.replies import Step


def seed(call: Call) -> None:
    call.run(
        Step("add_medicine", {"drug": "heart medicine", "person": "Grandpa", "schedule": "at 8 pm", "reminders": False})
    )
