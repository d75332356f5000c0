"""`trivet upgrade`."""

import asyncio
from argparse import Namespace
from pathlib import Path

from appliance.errors import CommandError
from appliance.releases.trial import AlreadyRunning
from appliance.releases.upgrade import release_store, upgrade, upgrade_status
from mcp_server.written.text import decode


async def run(arguments: Namespace) -> int:
    releases = release_store()
    if arguments.file is None:
        print(upgrade_status() or "There has been no upgrade.")
        return 0
    sha256 = arguments.sha256 or _checksum_beside(arguments.file)
    print("Checking and unpacking. This takes a few minutes.", flush=True)
    try:
        await upgrade(arguments.file, sha256)
    except AlreadyRunning as nothing_to_do:
        print(nothing_to_do)
        return 0
    told = ""
    while True:  # only watching: the service sees the upgrade through
        state = releases.read()
        if (news := upgrade_status()) != told:
            print(told := news, flush=True)
        if state.phase == "settled":
            return 1 if state.failure else 0
        await asyncio.sleep(1)


def _checksum_beside(file: Path) -> str:
    beside = Path(f"{file}.sha256")
    try:
        return decode(beside.read_bytes()) or ""
    except OSError as error:
        raise CommandError(
            f"Cannot read {beside}: {error.strerror}. Put the release and its .sha256 in /tmp, or give --sha256."
        ) from None
