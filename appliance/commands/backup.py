"""`trivet backup`."""

import time
from argparse import Namespace

from appliance.copying import copying
from mcp_server.core.custody import copies, shelf


async def run(arguments: Namespace) -> None:
    with copying(arguments.home, arguments.file) as database:
        if arguments.file:
            copies.copy(database, arguments.file)
        print(arguments.file or shelf.add(database, shelf.beside(database), time.time(), "manual"))
