"""`trivet backup`."""

import time
from argparse import Namespace

from appliance.console.database_copy import database_to_copy
from mcp_server.backup import archive, copies


async def run(arguments: Namespace) -> None:
    with database_to_copy(arguments.home, arguments.file) as database:
        if arguments.file:
            copies.copy(database, arguments.file)
        print(arguments.file or archive.add(database, archive.beside(database), time.time(), "manual"))
