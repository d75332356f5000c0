"""`trivet import`."""

import sys
from argparse import Namespace

from appliance.errors import CommandError
from appliance.home import visit
from appliance.importing import import_step
from appliance.link import succeeded
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Refusal


async def run(arguments: Namespace) -> int:
    status = 0
    async with visit(arguments.home) as link:
        for path in arguments.files:
            try:
                print(succeeded(await link.call(import_step(path, arguments.kind), Origin())).speech)
            except (CommandError, Refusal) as error:
                print(f"trivet: {error}", file=sys.stderr)
                status = 1
    return status
