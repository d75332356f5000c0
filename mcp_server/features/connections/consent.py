"""Letting an app in. Anyone can ask, so a tap is not enough: the person types the number that their browser shows."""

import re

from mcp_server.core import pin
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Refusal, Reply, Step
from mcp_server.core.tools import Name, tool
from mcp_server.features.connections.oauth import signins
from mcp_server.spoken.words import counted

VIEW = Step("get_connection_requests")


@tool("Apps asking to connect", "reads", card="consent", roles=PEOPLE)
def get_connection_requests(call: Call) -> Reply:
    """The OAuth sign-ins that are waiting for consent."""
    asking = [
        {"name": each.client.name, "returns_to": each.returns_to, "may": each.client.rights}
        for each in signins.waiting(call)
    ]
    speech = f"{counted(len(asking), 'app')} asking to connect." if asking else "No app is asking to connect."
    return Reply(speech, {"requests": asking})


@tool("Let an app connect", "changes", card="consent", roles=PEOPLE, only_adds=True)
def allow_connection(call: Call, number: Name) -> Reply:
    """Consent to an OAuth sign-in. Only the kitchen screen, behind the PIN, and the owner can.

    Args:
        number: The digits that the browser shows in which the sign-in began.
    """
    if not call.caller.may_let_in:
        raise Refusal("An app can be let in only on the kitchen screen or a paired phone.", code="forbidden")
    if not (waiting := signins.waiting(call)):
        raise Refusal("No app is asking to connect. Start again from the app.", code="not_found")
    pin.require(call, "let an app connect")
    signin = next((each for each in waiting if each.number == re.sub(r"[\s-]", "", number)), None)
    if signin is None:
        signins.note_wrong_number(call)
        advice = "Check it in the browser." if signins.waiting(call) else "That was the last try, so start again."
        return Reply(f"That isn't the number. {advice}", {"error": "invalid"}, status="error", undo="impossible")
    signins.move(call, signin, "allowed")
    return Reply(f"{signin.client.name} may now connect.", view=VIEW, undo="impossible")


@tool("Turn apps away", "changes", card="consent", roles=PEOPLE)
def decline_connection(call: Call) -> Reply:
    """Decline every OAuth sign-in that is waiting for consent."""
    for signin in signins.waiting(call):
        signins.move(call, signin, "declined")
    return Reply("Okay, I've let nothing in.", view=VIEW, undo="impossible")
