"""Detection of damage in the write-ahead log, which SQLite would silently take for the log's end."""

import struct
from pathlib import Path

_HEADER, _FRAME = struct.Struct(">8xI4x8s8x"), struct.Struct(">4xI8s8x")
_FRAMES_IN_USE = struct.Struct("=16xI")
TORN_COMMITS = 2
"""A power cut leaves one commit half written, and a second cut may leave another. Neither was acknowledged."""


def beside(database: Path, ending: str = "-wal") -> Path:
    return database.with_name(database.name + ending)


def has_frames(database: Path) -> bool:
    return beside(database).exists() and beside(database).stat().st_size > _HEADER.size


def is_cut_short(database: Path) -> bool:
    """Whether it holds commits that SQLite did not reach. The file must have just been read, and closed again.

    The formats are those of sqlite.org/fileformat2.html and walformat.html.
    """
    if not (has_frames(database) and beside(database, "-shm").exists()):
        return False
    (in_use,) = _FRAMES_IN_USE.unpack_from(beside(database, "-shm").read_bytes().ljust(_FRAMES_IN_USE.size))
    commits = 0
    with beside(database).open("rb") as log:
        page_bytes, salt = _HEADER.unpack(log.read(_HEADER.size))
        log.seek(in_use * (_FRAME.size + page_bytes), 1)
        while len(frame := log.read(_FRAME.size)) == _FRAME.size:
            pages_after_commit, its_salt = _FRAME.unpack(frame)
            commits += bool(pages_after_commit) and its_salt == salt
            log.seek(page_bytes, 1)
    return commits > TORN_COMMITS
