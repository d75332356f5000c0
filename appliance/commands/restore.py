"""`trivet restore`."""

import shutil
from argparse import Namespace
from pathlib import Path

from appliance.errors import CommandError
from appliance.home import visit
from appliance.link import Link, succeeded
from mcp_server.core.callers import Origin
from mcp_server.core.hatch import Hatch
from mcp_server.core.replies import Step


async def run(arguments: Namespace) -> None:
    async with visit(arguments.home) as link:
        listed = succeeded(await link.glance(Step("get_backups")))
        backups = {each["name"]: each for each in listed.data["backups"]}
        if not arguments.backup:
            print("\n".join(f"{name}  {each['written']}" for name, each in backups.items()) or listed.speech)
        elif arguments.backup in backups:
            await _restore(link, name=arguments.backup)
        else:
            await _restore_file(link, Path(arguments.backup), Hatch(arguments.home / "hatch"))


async def _restore_file(link: Link, path: Path, hatch: Hatch) -> None:
    """The daemon reads only what is put in its hatch."""
    ticket, place = hatch.reserve("in", path.name)
    try:
        try:
            shutil.copyfile(path, place)
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
        await _restore(link, file=ticket)
    finally:
        shutil.rmtree(place.parent)


async def _restore(link: Link, **which: str) -> None:
    succeeded(await link.call(Step("restore_backup", which), Origin()))
    alerts = succeeded(await link.glance(Step("get_alerts"))).data["alerts"]
    print(*(each["text"] for each in alerts if each["key"].startswith("restored:")))
