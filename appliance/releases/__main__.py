"""Become the `trivet` command of the right release. `--start`, given first, counts as a start of the service."""

import os
import sys
from pathlib import Path

from appliance.errors import CommandError
from appliance.releases import trial
from appliance.releases.shelf import Shelf


def main(arguments: list[str]) -> None:
    shelf = Shelf(Path(os.environ["TRIVET_RELEASES"]))
    try:
        if arguments[:1] == ["--start"]:
            name, arguments = trial.start(shelf, Path(os.environ["TRIVET_HOME"])), arguments[1:]
        else:
            name = trial.in_use(shelf)
    except CommandError as error:
        sys.exit(f"trivet: {error}")
    release = shelf.folder / name if name else Path(sys.prefix)
    os.environ.setdefault("TRIVET_MODELS", str(release / "models"))
    python = str(release / "bin/python")
    os.execv(python, [python, "-P", "-m", "appliance", *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
