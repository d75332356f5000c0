"""`trivet token`."""

from argparse import Namespace

from appliance.home import visit
from appliance.link import succeeded
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Step


async def run(arguments: Namespace) -> None:
    async with visit(arguments.home) as link:
        match arguments.action:
            case "create":
                step = Step(
                    "create_token", {"name": arguments.name, "role": arguments.role, "business": arguments.business}
                )
                print(succeeded(await link.call(step, Origin())).data["token"])
            case "list":
                for token in succeeded(await link.glance(Step("get_tokens"))).data["tokens"]:
                    print(token["name"], token["role"], token["created"], token["business"], sep="\t")
            case "revoke":
                print(succeeded(await link.call(Step("revoke_token", {"name": arguments.name}), Origin())).speech)
