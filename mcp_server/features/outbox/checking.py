"""The notifications' page of the settings, whose test waits for the far end."""

import asyncio

from mcp_server.core.call import Commit, Errand
from mcp_server.core.callers import OWNER_ONLY
from mcp_server.core.replies import Refusal, Reply, Step, sentences
from mcp_server.core.tools import tool
from mcp_server.core.ui.sections import Section
from mcp_server.features.outbox.destinations import APPRISE, WEBHOOK, destinations
from mcp_server.features.outbox.message import TEST_MESSAGE, Message, new_id
from mcp_server.spoken.words import capitalised, counted

SECTION = Section(
    "Notifications",
    "Where lists and orders are sent.",
    (APPRISE, WEBHOOK),
    test=Step("check_notifications"),
    icon="bell",
)


@tool("Check the notifications", "changes", roles=OWNER_ONLY)
async def check_notifications(errand: Errand) -> Commit:
    """Send a message to each destination now, past the queue, and say which took it."""
    found, now = await errand.transact(lambda call: (destinations(call.db), call.instant))
    if not found:
        raise Refusal("There is nowhere to send to yet. Give an address first.", code="not_configured")
    message = Message(0, new_id(), *TEST_MESSAGE, (), now, now, None, None)
    problems = [each for each in await asyncio.gather(*(destination.send(message) for destination in found)) if each]
    taken = len(found) - len(problems)
    sent = f"Sent a test message to {counted(taken, 'destination')}." if taken else ""
    speech = sentences(sent, *(f"{capitalised(each)}." for each in problems))
    return lambda call: Reply(speech, {"failed": bool(problems)})
