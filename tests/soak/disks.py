"""SQLite's own file system, made to misbehave. Inside `installed`, every database that is opened goes through it."""

from contextlib import contextmanager
from pathlib import Path

import apsw

SECTOR_BYTES = 512


class Disk(apsw.VFS):
    """Tells `before` of each read, write, sync and truncation, and then carries it out."""

    def __init__(self):
        super().__init__("unreliable", base="unix", makedefault=True)

    def before(self, path, action, *details):
        raise NotImplementedError

    def xOpen(self, name, flags):
        return _File(self, name, flags)

    @contextmanager
    def installed(self):
        try:
            yield self
        finally:
            self.unregister()
            apsw.set_default_vfs("unix")


class _File(apsw.VFSFile):
    def __init__(self, disk, name, flags):
        super().__init__("unix", name, flags)
        self._disk = disk
        self._path = Path((name.filename() if isinstance(name, apsw.URIFilename) else name) or "")

    def xRead(self, amount, offset):
        self._disk.before(self._path, "read")
        return super().xRead(amount, offset)

    def xWrite(self, data, offset):
        self._disk.before(self._path, "write", offset, bytes(data))
        super().xWrite(data, offset)

    def xSync(self, flags):
        self._disk.before(self._path, "sync")  # and no more: whoever watches decides what a sync is worth

    def xTruncate(self, size):
        self._disk.before(self._path, "truncate", size)
        super().xTruncate(size)


class FailingDisk(Disk):
    def __init__(self):
        super().__init__()
        self.heal()

    def fail(self, number, *, for_good=False, full=False):
        """Fail the I/O with this number, counted from now; `for_good`, all after it too. A `full` disk fails writes."""
        self._left, self._for_good, self._full, self.failed = number, for_good, full, None

    def fill(self):
        self.fail(0, for_good=True, full=True)

    def heal(self):
        """Returns the first action that failed, if any did."""
        failed = getattr(self, "failed", None)
        self.fail(float("inf"))
        return failed

    def before(self, path, action, *details):
        if self._full and action != "write":
            return
        self._left -= 1
        if self._left == -1 or (self._left < 0 and self._for_good):
            self.failed = self.failed or action
            code = "SQLITE_FULL" if self._full else f"SQLITE_IOERR_{action.replace('sync', 'fsync').upper()}"
            raise apsw.exception_for(getattr(apsw, code))


class VolatileDisk(Disk):
    """Knows what a power cut would leave of a household's files: all that was synced, and any part of the rest."""

    def __init__(self, dice):
        super().__init__()
        self._dice = dice
        self.watch(None, 0)

    def watch(self, database, cut_at):
        """The power goes before the write, sync or truncation with this number, and `left` is then what survives."""
        self._database, self._countdown, self.left = database, cut_at, None
        files = database.parent.glob(f"{database.name}*") if database else ()
        self._synced = {path: bytearray(path.read_bytes()) for path in files}
        self._unsynced = {}

    def before(self, path, action, *details):
        if action == "read" or self.left is not None or not self._is_watched(path):
            return
        self._countdown -= 1
        if self._countdown < 0:
            self.cut()
        elif action == "sync":
            _apply(self._synced.setdefault(path, bytearray()), self._unsynced.pop(path, ()))
        else:
            self._unsynced.setdefault(path, []).append(details)

    def xDelete(self, name, syncdir):
        self._synced.pop(Path(name), None)
        self._unsynced.pop(Path(name), None)
        super().xDelete(name, syncdir)

    def cut(self):
        share = self._dice.choice((0, 0, 0.5, 0.99, 1))
        self.left = {path.name: bytearray(content) for path, content in self._synced.items()}
        for path, changes in self._unsynced.items():
            lucky = [piece for change in changes for piece in _by_sector(change) if self._dice.random() < share]
            _apply(self.left.setdefault(path.name, bytearray()), lucky)

    def _is_watched(self, path):
        return self._database is not None and str(path).startswith(str(self._database))


def _by_sector(change):
    if len(change) == 1:
        yield change
        return
    offset, data = change
    while data:
        size = SECTOR_BYTES - offset % SECTOR_BYTES
        yield offset, data[:size]
        offset, data = offset + size, data[size:]


def _apply(content, changes):
    """A change is an offset and the bytes to put there, or a size alone."""
    for offset, *data in changes:
        content.extend(bytes(max(0, offset - len(content))))
        if data:
            content[offset : offset + len(data[0])] = data[0]
        else:
            del content[offset:]
