"""`trivet export`."""

import shutil
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from appliance.copying import copying
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.custody.exporting import export


async def run(arguments: Namespace) -> None:
    with copying(arguments.home, arguments.file) as database, tempfile.TemporaryDirectory(dir=arguments.home) as folder:
        target = arguments.file or Path(folder) / "export.json"
        export(database, target, CATALOGUE)
        if not arguments.file:
            with target.open("rb") as file:
                shutil.copyfileobj(file, sys.stdout.buffer)
