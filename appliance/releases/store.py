"""The release store: the folder of unpacked releases, and the state file that says which of them runs."""

import fcntl
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Literal, Self

from mcp_server.core.folders import sync

Phase = Literal["settled", "waiting", "trying", "returning"]


@dataclass(frozen=True)
class State:
    current: str = ""
    """The last release that proved itself. Empty for the one that the system came with."""
    phase: Phase = "settled"
    new: str = ""
    """The release of the latest upgrade, whether that is under way, done or given up."""
    starts: int = 0
    failure: str = ""


@dataclass(frozen=True)
class ReleaseStore:
    folder: Path

    @classmethod
    def here(cls) -> Self | None:
        """Only the image and the installer have one."""
        return cls(Path(folder)) if (folder := os.environ.get("TRIVET_RELEASES")) else None

    def read(self) -> State:
        try:
            stored = json.loads((self.folder / "state.json").read_bytes())
        except (FileNotFoundError, ValueError):  # if it is damaged, the first release can at least be upgraded again
            return State()
        return State(**{field.name: stored[field.name] for field in fields(State) if field.name in stored})

    def write(self, state: State) -> State:
        """All at once or not at all, and on the disk when this returns."""
        draft = self.folder / "state.draft"
        draft.write_text(json.dumps(asdict(state)))
        sync(draft)
        draft.replace(self.folder / "state.json")
        sync(self.folder)
        return state

    def keep_only(self, name: str) -> None:
        for each in self.folder.iterdir():
            if each.is_dir() and each.name != name:
                shutil.rmtree(each)


@contextmanager
def locked(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """The same lock that the holder of a home takes. Without `wait`, raises BlockingIOError if it is taken."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
