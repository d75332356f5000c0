"""Install whatever is missing. Each model is a folder, and a receipt written last vouches for its files."""

import fcntl
import json
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from appliance.models import ModelError, catalogue
from appliance.models.catalogue import HubFile
from appliance.models.download import checksum, download, read_json

RECEIPT = "receipt.json"  # `voice` reads the sizes in it too


def install(folder: Path, whisper: str = "base", voice: str = catalogue.DEFAULT_VOICE) -> None:
    """Make the folder hold all that Trivet needs. If it does already, nothing is fetched or written."""
    if whisper not in catalogue.WHISPERS:
        raise ModelError(f"There is no Whisper size {whisper!r}. Choose from {', '.join(catalogue.WHISPERS)}.")
    if not re.fullmatch(r"[a-z]+_[A-Z]+-\w+-\w+", voice):
        raise ModelError(f"{voice!r} is not the name of a Piper voice. They look like {catalogue.DEFAULT_VOICE}.")
    adaptation = catalogue.adaptation(whisper) if catalogue.adaptation(whisper).is_file() else None
    steps: dict[Path, Callable[[Path], None]] = {
        folder / catalogue.MINILM: lambda model: install_files(model, catalogue.MINILM_FILES),
        folder / voice: lambda model: install_files(model, _voice_files(voice)),
        folder / f"whisper-{whisper}": lambda model: install_whisper(model, whisper, adaptation),
    }
    try:
        for model, step in steps.items():
            if not _is_current(model):
                with _sole_installer(folder):
                    if not _is_current(model):
                        step(model)
    except OSError as error:
        raise ModelError(f"Could not write to {folder}: {error}. TRIVET_MODELS can name another folder.") from error


def is_installed(model: Path) -> bool:
    try:
        receipt = json.loads((model / RECEIPT).read_bytes())
        return bool(receipt) and all(checksum(model / name) == facts["sha256"] for name, facts in receipt.items())
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return False


def _is_current(model: Path) -> bool:
    """A Whisper from another release still hears, but is converted again to get this release's adaptation."""
    adaptation = catalogue.adaptation(model.name.removeprefix("whisper-"))
    return is_installed(model) and (
        not adaptation.is_file()
        or json.loads((model / "config.json").read_bytes()).get("adaptation") == checksum(adaptation)
    )


def install_files(model: Path, files: list[HubFile]) -> None:
    model.mkdir(parents=True, exist_ok=True)
    for file in files:
        download(file, model)
    _write_receipt(model, [file.name for file in files])


def install_whisper(model: Path, size: str, adaptation: Path | None) -> None:
    from appliance.models.whisper import convert  # slow to import, and seldom needed

    source = model / "source"
    source.mkdir(parents=True, exist_ok=True)
    for file in catalogue.WHISPERS[size]:
        download(file, source)
    print(f"Converting {model.name} to int8...", flush=True)
    convert(source, model, adaptation)
    _write_receipt(model, ["model.bin", "config.json", "vocabulary.json", "tokenizer.json"])
    shutil.rmtree(source)


def _voice_files(voice: str) -> list[HubFile]:
    if voice == catalogue.DEFAULT_VOICE:
        return catalogue.DEFAULT_VOICE_FILES
    return catalogue.voice_files(voice, read_json(catalogue.PIPER_REPOSITORY, "voices.json"))


def _write_receipt(model: Path, names: list[str]) -> None:
    receipt = {name: {"size": (model / name).stat().st_size, "sha256": checksum(model / name)} for name in names}
    (model / RECEIPT).write_text(json.dumps(receipt, indent=2))


@contextmanager
def _sole_installer(folder: Path) -> Iterator[None]:
    """Two installers appending to one download would spoil it."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
