"""`trivet reset`."""

from argparse import Namespace
from contextlib import AsyncExitStack

from appliance.client.link import succeeded
from appliance.errors import CommandError
from appliance.home.lifecycle import hold_or_call, owners_link
from mcp_server.core.callers import COMMAND_LINE, Origin
from mcp_server.core.household import Household
from mcp_server.core.replies import Step


async def run(arguments: Namespace) -> None:
    if not arguments.yes:
        raise CommandError(f"This erases the household in {arguments.home}, and its backups. Add --yes to go ahead.")
    async with AsyncExitStack() as stack:
        held = await hold_or_call(stack, arguments.home, COMMAND_LINE)
        link = await owners_link(stack, held)
        proposal = succeeded(await link.call(Step("reset_trivet"), Origin())).data["proposal_id"]
        done = succeeded(
            await link.call(Step("resolve_proposal", {"proposal_id": proposal, "approve": True}), Origin())
        )
        if isinstance(held, Household):  # there is no daemon to do it
            await held.custodian.erase()
        print("Erased everything." if isinstance(held, Household) else done.speech)
