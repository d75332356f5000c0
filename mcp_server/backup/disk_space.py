"""Free disk space, and a small reserve file, since SQLite cannot open a database on a full disk."""

import shutil
from contextlib import suppress
from pathlib import Path

SPARE = ".spare"
SPARE_BYTES = 2**19
LOW_BYTES = 20_000_000


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(folder).free


def make_room_to_start(home: Path) -> None:
    spare = home / SPARE
    with suppress(OSError):
        if free_bytes(home) < SPARE_BYTES:
            spare.unlink()
        elif not spare.exists() and free_bytes(home) > 4 * SPARE_BYTES:
            spare.write_bytes(bytes(SPARE_BYTES))
