"""A release: Trivet, its libraries and its models in one folder, which `make release` packs into one file."""

import gzip
import hashlib
import json
import os
import platform
import re
import shutil
import sys
import tarfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from pathlib import Path, PurePosixPath
from typing import Self

from appliance.errors import CommandError

LABEL = "release.json"
PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
SPARE_BYTES = 200_000_000  # the household must not find the disk full because of an upgrade


@dataclass(frozen=True)
class Release:
    version: str
    build: str
    python: str
    machine: str

    @classmethod
    def labelled(cls, label: bytes) -> Self:
        values = [json.loads(label)[field.name] for field in fields(cls)]
        if not all(re.fullmatch(r"\w[\w.+]{0,40}", value) for value in values):
            raise ValueError("its label is not one of Trivet's")
        return cls(*values)

    @classmethod
    def running(cls) -> Self | None:
        label = Path(sys.prefix) / LABEL
        return cls.labelled(label.read_bytes()) if label.exists() else None

    @property
    def name(self) -> str:
        return f"{self.version}-{self.build}"


def examine(file: Path, sha256: str) -> Release:
    """The release in a file, if the file is whole and is for this machine."""
    if not (expected := re.match(r"\s*([0-9a-f]{64})\b", sha256.lower())):
        raise CommandError("That is not a SHA-256 checksum. It is the 64 letters and digits in the .sha256 file.")
    with _blaming(file):
        with file.open("rb") as content:
            if hashlib.file_digest(content, "sha256").hexdigest() != expected[1]:
                raise CommandError(f"{file.name} does not match its checksum. Copy or download both again.")
        with tarfile.open(file, "r:gz") as archive:
            first = archive.next()
            if not first or first.name != LABEL or not (label := archive.extractfile(first)):
                raise ValueError(f"it does not start with {LABEL}")
            release = Release.labelled(label.read(4096))
    if (release.python, release.machine) != (PYTHON, platform.machine()):
        raise CommandError(
            f"{file.name} is for Python {release.python} on {release.machine}, "
            f"and this is Python {PYTHON} on {platform.machine()}."
        )
    return release


def unpack(file: Path, folder: Path) -> None:
    """When this returns, the folder is on the disk and ready to run."""
    with _blaming(file), gzip.open(file) as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
        for member in archive:
            path = PurePosixPath(member.name)
            if path.is_absolute() or ".." in path.parts or not (member.isfile() or member.isdir()):
                raise ValueError(f"{member.name!r} has no place in one")
            if content := archive.extractfile(member):
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                if shutil.disk_usage(folder).free < member.size + SPARE_BYTES:
                    raise CommandError("There is not enough room for that release. Nothing has changed.")
                with (folder / path).open("wb") as copy:
                    shutil.copyfileobj(content, copy)
                (folder / path).chmod(0o700 if member.mode & 0o100 else 0o600)
        stream.read()  # tarfile takes a cut between two files for the end, which gzip does not
        (folder / "bin").mkdir(exist_ok=True)
        (folder / "bin/python").symlink_to(Path(sys.executable).resolve())
    os.sync()


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError, TypeError) as error:
        raise CommandError(f"{file.name} is not a release of Trivet: {error}.") from None
    except OSError as error:
        hint = " Trivet's user must be able to read it: put it in /tmp." if isinstance(error, PermissionError) else ""
        raise CommandError(f"Cannot install {file}: {error.strerror}.{hint}") from None
