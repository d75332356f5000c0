"""`trivet restore`."""

import shutil
from argparse import Namespace
from contextlib import ExitStack, closing
from pathlib import Path

import apsw

from appliance.client.link import Link, succeeded
from appliance.errors import CommandError
from appliance.home.owner import visit
from mcp_server.backup import wal
from mcp_server.core import folders
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Step
from mcp_server.core.store import Database, why
from mcp_server.core.transfers import Transfers


async def run(arguments: Namespace) -> None:
    async with visit(arguments.home) as link:
        listed = succeeded(await link.glance(Step("get_backups")))
        backups = {each["name"]: each for each in listed.data["backups"]}
        if not arguments.backup:
            print("\n".join(f"{name}  {each['written']}" for name, each in backups.items()) or listed.speech)
        elif arguments.backup in backups:
            await _restore(link, name=arguments.backup)
        else:
            await _restore_file(link, Path(arguments.backup), Transfers(arguments.home / folders.TRANSFERS))


async def _restore_file(link: Link, path: Path, transfers: Transfers) -> None:
    """The daemon reads only what is put in its transfers folder."""
    if path.exists() and not path.is_file():
        advice = "Name the trivet.db in it, or one of its backups." if path.is_dir() else "Name a backup."
        raise CommandError(f"{path} is {'a folder' if path.is_dir() else 'not a plain file'}. {advice}")
    with ExitStack() as stack:
        try:
            ticket, place = transfers.reserve("in", path.name)
            stack.callback(shutil.rmtree, place.parent)
            shutil.copyfile(path, place)
            if wal.has_frames(path):  # a copy of a home, whose latest changes are still in its log
                shutil.copyfile(wal.beside(path), wal.beside(place))
                with closing(Database(str(place))) as db:
                    db.pragma("journal_mode", "delete")
        except (OSError, apsw.Error) as error:
            raise CommandError(f"Cannot restore {path}: {why(error)}. Nothing was changed.") from None
        await _restore(link, file=ticket)


async def _restore(link: Link, **which: str) -> None:
    succeeded(await link.call(Step("restore_backup", which), Origin()))
    alerts = succeeded(await link.glance(Step("get_alerts"))).data["alerts"]
    print(*(each["text"] for each in alerts if each["key"].startswith("restored:")))
