"""`trivet calendar`."""

import getpass
import sys
from argparse import Namespace

from appliance.client.link import Link, succeeded
from appliance.errors import CommandError
from appliance.home.owner import visit
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Step


async def run(arguments: Namespace) -> None:
    step = _step(arguments)  # before the home is opened, so that a prompt does not keep it locked
    async with visit(arguments.home) as link:
        if arguments.action == "list":
            await _list(link, step)
            return
        result = await link.call(step, Origin())
        if result.status == "needs_approval":
            answer = Step("resolve_proposal", {"proposal_id": result.data["proposal_id"], "approve": arguments.yes})
            question, result = result.speech, await link.call(answer, Origin())
            if not arguments.yes:
                raise CommandError(f"{question} If so, add --yes.")
        print(succeeded(result).speech)


def _step(arguments: Namespace) -> Step:
    if arguments.action == "list":
        return Step("get_calendars")
    if arguments.action == "remove":
        return Step("remove_calendar", {"name": arguments.name})
    given = {"address": arguments.address or _secret("Address"), "name": arguments.name, "person": arguments.person}
    if arguments.action == "subscribe":
        return Step("subscribe_calendar", given)
    password = _secret("Password") if arguments.user else ""
    return Step("connect_calendar", given).with_(username=arguments.user, password=password)


def _secret(name: str) -> str:
    secret = getpass.getpass(f"{name}: ") if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
    if not secret:
        raise CommandError(f"No {name.lower()} was given. Type it when asked, or send it to standard input.")
    return secret


async def _list(link: Link, step: Step) -> None:
    for each in succeeded(await link.glance(step)).data["calendars"]:
        notes = [f"{each[count]} {count}" for count in ("events", "unsent", "unreadable") if each[count]]
        notes += [f"refreshed {each['refreshed_at']}"] if each["refreshed_at"] else []
        print(each["name"], each["kind"], each["person"] or "everyone", ", ".join(notes), each["problem"], sep="\t")
