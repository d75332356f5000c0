"""`trivet token`."""

import sys
from argparse import Namespace

from appliance.client.link import succeeded
from appliance.home.owner import visit
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Step
from mcp_server.core.results import Result


async def run(arguments: Namespace) -> None:
    async with visit(arguments.home) as link:

        async def call(tool: str, *given: str) -> Result:
            return succeeded(await link.call(Step(tool, {name: getattr(arguments, name) for name in given}), Origin()))

        match arguments.action:
            case "create":
                created = (await call("create_token", "name", "role", "business")).data
                print(created["token"])
                for setup in created["setups"] if arguments.setups else ():
                    print(f"\n{setup['client']}. {setup['where']}\n{setup['text']}")
            case "list":
                listed = succeeded(await link.glance(Step("get_tokens"))).data
                for token in listed["tokens"]:
                    print(*(token[column] for column in ("name", "role", "created", "kind", "business")), sep="\t")
                for client in listed["clients"]:
                    print(client["name"], client["role"], "", "client", client["client_id"], sep="\t")
            case "revoke":
                print((await call("revoke_token", "name")).speech)
            case "allow":
                print((await call("allow_connection", "number")).speech)
            case "add-client":
                added = await call("add_oauth_client", "name", "redirect_uris", "role", "without_pkce")
                print(added.speech, file=sys.stderr)
                print(*(f"{name}\t{added.data[name]}" for name in ("client_id", "client_secret")), sep="\n")
            case "remove-client":
                print((await call("remove_oauth_client", "name")).speech)
