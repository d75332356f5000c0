"""The demonstration household's reminders."""

from mcp_server.core.call import Call
from mcp_server.core.replies import Step


def seed(call: Call) -> None:
    for text, when in (("return the library books", "in 2 days at 4:30 pm"), ("descale the kettle", "no time")):
        call.run(Step("add_reminder", {"text": text, "when": when}))
