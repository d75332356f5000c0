"""Fetch files from the model hub. A file has its real name only once it is whole and checked."""

import hashlib
import json
import os
import time
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from tqdm import tqdm

from appliance.models import ModelError
from appliance.models.catalogue import HubFile

STALL_SECONDS = 60
RETRY_AFTER_SECONDS = (0, 1, 3)
BLOCK_BYTES = 1 << 18


def checksum(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()


def download(wanted: HubFile, folder: Path) -> None:
    """Put the file in the folder, carrying on from whatever an earlier try left there."""
    target = folder / wanted.name
    if _is_whole(target, wanted):
        return
    target.unlink(missing_ok=True)
    part = folder / f"{wanted.name}.part"
    address = _address(wanted.repository, wanted.path)
    resumed = _size(part) > 0
    _complete(part, address, wanted)
    if resumed and not _is_whole(part, wanted):  # the fault may lie in the old piece
        part.unlink()
        _complete(part, address, wanted)
    if not _is_whole(part, wanted):
        part.unlink()
        raise ModelError(f"{address} does not have the expected checksum, so it was thrown away. Try again later.")
    part.replace(target)


def read_json(repository: str, path: str) -> Any:
    address = _address(repository, path)
    try:
        with _open(address) as response:
            return json.load(response)
    except (OSError, HTTPException, ValueError) as error:
        raise ModelError(f"Could not read {address}: {error}. Check the network and try again.") from error


def _complete(part: Path, address: str, wanted: HubFile) -> None:
    """Grow the part to its full size, giving up only after several tries in a row that get no further."""
    waits = iter(RETRY_AFTER_SECONDS)
    furthest = _size(part)
    while _size(part) < wanted.size:
        cause = _append(part, address, wanted)
        if _size(part) > furthest:
            furthest, waits = _size(part), iter(RETRY_AFTER_SECONDS)
        elif (wait := next(waits, None)) is not None:
            time.sleep(wait)
        else:
            raise ModelError(
                f"Could not download {address}: {cause}. Check the network and try again; what has arrived is kept."
            )


def _append(part: Path, address: str, wanted: HubFile) -> str:
    """Add what one request brings, and say why it ended. The disk's own errors are raised."""
    try:
        response = _open(address, _size(part))
    except (OSError, HTTPException) as error:
        return str(getattr(error, "reason", error))
    mode = "ab" if response.status == HTTPStatus.PARTIAL_CONTENT else "wb"
    label = f"{wanted.repository.split('/')[-1]}/{wanted.name}"
    with (
        response,
        part.open(mode) as file,
        tqdm(desc=label, total=wanted.size, initial=file.tell(), unit="B", unit_scale=True) as bar,
    ):
        while file.tell() <= wanted.size:
            try:
                block = response.read1(BLOCK_BYTES)
            except (OSError, HTTPException) as error:
                return str(error)
            if not block:
                break
            bar.update(file.write(block))
    return "the connection was cut"


def _open(address: str, offset: int = 0) -> HTTPResponse:
    headers = {"User-Agent": "trivet"} | ({"Range": f"bytes={offset}-"} if offset else {})
    try:
        response: HTTPResponse = urlopen(Request(address, headers=headers), timeout=STALL_SECONDS)
    except HTTPError as error:
        error.close()
        if error.code >= HTTPStatus.INTERNAL_SERVER_ERROR or error.code == HTTPStatus.TOO_MANY_REQUESTS:
            raise
        raise ModelError(f"{address} answered {error.code} {error.reason}. HF_ENDPOINT can name a mirror.") from error
    return response


def _address(repository: str, path: str) -> str:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    if not hub.startswith(("https://", "http://")):
        raise ModelError(f"HF_ENDPOINT must begin with https:// or http://, but it is {hub!r}.")
    return f"{hub.rstrip('/')}/{repository}/resolve/main/{path}"


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _is_whole(path: Path, wanted: HubFile) -> bool:
    return _size(path) == wanted.size and checksum(path, wanted.algorithm) == wanted.checksum
