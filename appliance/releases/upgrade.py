"""Upgrading, as the command line and the phone page ask for it."""

import asyncio
import shutil
from pathlib import Path
from subprocess import PIPE

from appliance.errors import CommandError
from appliance.releases import trial
from appliance.releases.release import Release
from appliance.releases.store import ReleaseStore, State

RESTART = ("systemctl", "restart", "--no-block", "--no-ask-password", "trivet.service")


def can_upgrade() -> bool:
    return ReleaseStore.here() is not None


def release_store() -> ReleaseStore:
    if (found := ReleaseStore.here()) is None:
        raise CommandError("Only the SD image and the installer take release files. In a checkout, use `git pull`.")
    return found


async def upgrade(file: Path, sha256: str) -> Release:
    """Check and unpack a release, and have the service restarted to try it. `sha256` may be the whole .sha256 file."""
    release = await asyncio.to_thread(trial.stage, release_store(), file, sha256)
    complaint = b"there is no systemctl"
    if shutil.which(RESTART[0]):
        process = await asyncio.create_subprocess_exec(*RESTART, stderr=PIPE)
        _, complaint = await process.communicate()
        if process.returncode == 0:
            return release
    reason = complaint.decode(errors="replace").strip().rstrip(".")
    raise CommandError(f"Release {release.name} will be tried at the next start. I could not restart: {reason}.")


def upgrade_status() -> str:
    """How the latest upgrade is going, or went. Empty if there has been none."""
    return _told(found.read()) if (found := ReleaseStore.here()) else ""


def _told(state: State) -> str:
    if state.phase == "waiting":
        return f"Release {state.new} will be tried at the next start."
    if state.phase == "trying":
        return f"Release {state.new} is being tried: start {max(state.starts, 1)} of {trial.MOST_STARTS}."
    if state.phase == "returning":
        return f"Release {state.new} does not work. Going back."
    if state.failure:
        return f"Release {state.new} was given up: {state.failure}. The release and the data are as before the upgrade."
    return f"Upgraded to release {state.new}." if state.new else ""
