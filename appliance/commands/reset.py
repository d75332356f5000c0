"""`trivet reset`."""

from argparse import Namespace
from contextlib import AsyncExitStack

from appliance.errors import CommandError
from appliance.home import hold_or_call
from appliance.link import Link, succeeded
from mcp_server.core.callers import COMMAND_LINE, Origin
from mcp_server.core.household import Household
from mcp_server.core.replies import Step
from mcp_server.server import TrivetServer


async def run(arguments: Namespace) -> None:
    if not arguments.yes:
        raise CommandError(f"This erases the household in {arguments.home}, and its backups. Add --yes to go ahead.")
    async with AsyncExitStack() as stack:
        held = link = await hold_or_call(stack, arguments.home, COMMAND_LINE)
        if isinstance(link, Household):
            link = await stack.enter_async_context(Link.in_process(TrivetServer(link), COMMAND_LINE))
        proposal = succeeded(await link.call(Step("reset_trivet"), Origin())).data["proposal_id"]
        done = succeeded(
            await link.call(Step("resolve_proposal", {"proposal_id": proposal, "approve": True}), Origin())
        )
        if isinstance(held, Household):  # there is no daemon to do it
            await held.custodian.erase()
        print("Erased everything." if isinstance(held, Household) else done.speech)
