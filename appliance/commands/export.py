"""`trivet export`."""

import sys
from argparse import Namespace

from appliance.copying import copying
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.custody.exporting import export, write_json


async def run(arguments: Namespace) -> None:
    with copying(arguments.home, arguments.file) as database:
        if arguments.file:
            export(database, arguments.file, CATALOGUE)
        else:
            with open(sys.stdout.fileno(), "w", encoding="utf-8", closefd=False) as output:  # noqa: ASYNC230
                write_json(database, output, CATALOGUE)
