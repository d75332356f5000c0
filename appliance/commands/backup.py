"""`trivet backup`."""

import time
from argparse import Namespace

from appliance.copying import copying
from mcp_server.backup import archive, copies


async def run(arguments: Namespace) -> None:
    with copying(arguments.home, arguments.file) as database:
        if arguments.file:
            copies.copy(database, arguments.file)
        print(arguments.file or archive.add(database, archive.beside(database), time.time(), "manual"))
