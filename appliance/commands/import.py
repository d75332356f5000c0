"""`trivet import`."""

import sys
from argparse import Namespace

from appliance.client.link import succeeded
from appliance.console.file_import import import_step
from appliance.errors import CommandError
from appliance.home.owner import visit
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Refusal
from mcp_server.documents.skips import MOST_EXPLAINED


async def run(arguments: Namespace) -> int:
    status = 0
    async with visit(arguments.home) as link:
        for path in arguments.files:
            try:
                result = succeeded(await link.call(import_step(path, arguments.kind), Origin()))
                print(result.speech, *(f"Skipped {each}" for each in result.data["skipped"][MOST_EXPLAINED:]), sep="\n")
            except (CommandError, Refusal) as error:
                about = f"{path.name}: " if len(arguments.files) > 1 and path.name not in str(error) else ""
                print(f"trivet: {about}{error}", file=sys.stderr)
                status = 1
    return status
