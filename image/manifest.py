"""Print the manifest without which Raspberry Pi Imager offers none of its settings: manifest.py IMG IMG.zst VERSION."""

import hashlib
import json
import sys
from datetime import date
from pathlib import Path

BOARDS = {"Raspberry Pi 5": "pi5-64bit", "Raspberry Pi 4": "pi4-64bit"}


def manifest(card: Path, packed: Path, version: str) -> dict[str, object]:
    boards = [
        {"name": name, "description": "4 GB or more", "tags": [tag], "matching_type": "exclusive"}
        for name, tag in BOARDS.items()
    ]
    system = {
        "name": f"Trivet {version}",
        "description": "An offline-first kitchen assistant",
        "icon": "",
        "url": packed.resolve().as_uri(),
        "release_date": date.today().isoformat(),
        "extract_size": card.stat().st_size,
        "extract_sha256": _sha256(card),
        "image_download_size": packed.stat().st_size,
        "image_download_sha256": _sha256(packed),
        "devices": list(BOARDS.values()),
        "init_format": "rpi-preseed",
    }
    return {"imager": {"devices": boards}, "os_list": [system]}


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


if __name__ == "__main__":
    print(json.dumps(manifest(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3]), indent=2))
