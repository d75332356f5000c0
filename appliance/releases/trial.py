"""The life of an upgrade: waiting, then trying, then either kept or returning.

Each phase's work can be done twice, and the next phase is recorded only once that work is on the disk. So whenever the
power goes, the next start does the phase again.
"""

import filecmp
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from appliance.errors import CommandError
from appliance.releases.release import Release, examine, unpack
from appliance.releases.store import ReleaseStore, State, locked
from mcp_server.core.folders import BEFORE_UPGRADE, FAILED_UPGRADE, JUST_RETURNED, sync

MOST_STARTS = 3
DATA = ("trivet.db", "trivet.db-wal")


class AlreadyRunning(CommandError):
    pass


def stage(releases: ReleaseStore, file: Path, sha256: str) -> Release:
    """Have the release in this file tried at the next start."""
    release = examine(file, sha256)
    try:
        with locked(releases.folder, wait=False):
            state = releases.read()
            if state.phase in ("trying", "returning"):
                raise CommandError(f"Release {state.new} is still being tried. Try again in a few minutes.")
            if release == Release.running() or release.name == state.current:
                raise AlreadyRunning(f"Release {release.name} is installed already.")
            if state.phase == "waiting":
                releases.write(State(state.current))
            releases.keep_only(state.current)
            try:
                unpack(file, releases.folder / release.name)
            except CommandError:
                releases.keep_only(state.current)
                raise
            releases.write(State(state.current, "waiting", release.name))
    except BlockingIOError:
        raise CommandError("Another upgrade is being unpacked. Try again in a few minutes.") from None
    except OSError as error:
        raise CommandError(f"Cannot write to {releases.folder}: {error.strerror}.") from None
    return release


def start(releases: ReleaseStore, home: Path) -> str:
    """Count a start of the service, and name the release to run."""
    if releases.read().phase != "settled":
        with locked(releases.folder), locked(home):
            state = releases.read()
            if state.phase == "waiting":
                state = releases.write(_backed_up(state, home))
            if state.phase == "trying" and state.starts < MOST_STARTS:
                return releases.write(replace(state, starts=state.starts + 1)).new
            if state.phase == "trying":
                _set_aside(home)
                state = releases.write(replace(state, phase="returning"))
            if state.phase == "returning":
                _put_back(home)
                releases.write(replace(state, phase="settled", failure=f"it failed to start {MOST_STARTS} times"))
    shutil.rmtree(home / BEFORE_UPGRADE, ignore_errors=True)
    return releases.read().current


def in_use(releases: ReleaseStore) -> str:
    """The release that the data is fit for, which the other commands must therefore run."""
    state = releases.read()
    if state.phase == "returning":
        raise CommandError("Trivet is going back to its previous release. Try again once it has started.")
    return state.new if state.phase == "trying" else state.current


def keep(releases: ReleaseStore, home: Path) -> None:
    """The release on trial has proved itself."""
    with locked(releases.folder):
        if (state := releases.read()).phase == "trying":
            releases.write(State(current=state.new, new=state.new))
            shutil.rmtree(home / BEFORE_UPGRADE, ignore_errors=True)  # or what is forgotten later would live on there


def _backed_up(state: State, home: Path) -> State:
    try:
        _gather(home, home / BEFORE_UPGRADE, shutil.copy)
    except OSError as error:
        shutil.rmtree(home / BEFORE_UPGRADE, ignore_errors=True)
        return replace(state, phase="settled", failure=f"the data could not be backed up ({error.strerror})")
    return replace(state, phase="trying")


def _set_aside(home: Path) -> None:
    """If the new release never wrote, nothing is lost by going back, and timers and approvals can stand."""
    if all(_is_same(home / name, home / BEFORE_UPGRADE / name) for name in DATA):
        return
    _gather(home, home / FAILED_UPGRADE, os.link)  # links, since the cause may be a full disk
    (home / JUST_RETURNED).touch()
    sync(home / FAILED_UPGRADE)


def _is_same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return filecmp.cmp(one, other, shallow=False)
    return one.exists() == other.exists()


def _gather(home: Path, folder: Path, transfer: Callable[[Path, Path], object]) -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(folder)
    folder.mkdir(mode=0o700)
    for name in DATA:
        if (home / name).exists():
            transfer(home / name, folder / name)
            sync(folder / name)
    sync(folder)
    sync(home)


def _put_back(home: Path) -> None:
    for name in (*DATA, "trivet.db-shm"):
        (home / name).unlink(missing_ok=True)
        if (home / BEFORE_UPGRADE / name).exists():
            os.link(home / BEFORE_UPGRADE / name, home / name)
    sync(home)
