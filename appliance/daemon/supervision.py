"""The daemon's side of being a service: saying that it is ready, that it is still alive, and that an upgrade works."""

import asyncio
import os
import socket
from contextlib import suppress
from pathlib import Path

from appliance.releases import trial
from appliance.releases.health import check_voice
from appliance.releases.shelf import Shelf
from voice import VoiceConfig

PROBATION_SECONDS = 60.0
"""How long a new release must run before it is kept."""


async def supervised(home: Path, voice: VoiceConfig | None) -> None:
    """Run this once the daemon answers, and for as long as it does. Without systemd it does nothing."""
    if "NOTIFY_SOCKET" not in os.environ:
        return
    _notify("READY=1")
    async with asyncio.TaskGroup() as group:
        group.create_task(_feed_watchdog())
        if (shelf := Shelf.here()) and shelf.read().phase == "trying":
            # The data is migrated and the ports are open by now. What raises here ends the daemon: a failed start.
            if voice:
                await check_voice(voice)
            await asyncio.sleep(PROBATION_SECONDS)
            await asyncio.to_thread(trial.keep, shelf, home)


def _notify(message: str) -> None:
    """sd_notify. If it fails, systemd draws its own conclusions."""
    address = os.environ["NOTIFY_SOCKET"]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line, suppress(OSError):
        line.setblocking(False)
        line.sendto(message.encode(), "\0" + address[1:] if address.startswith("@") else address)


async def _feed_watchdog() -> None:
    """From the event loop and not a thread, so that a loop that is stuck gets the daemon restarted."""
    while seconds := int(os.environ.get("WATCHDOG_USEC", "0")) / 1e6:
        _notify("WATCHDOG=1")
        await asyncio.sleep(seconds / 6)
