"""The launcher: it execs `trivet` in the right release. `--start`, given first, counts as a start of the service."""

import os
import sys
from pathlib import Path

from appliance.errors import CommandError
from appliance.releases import trial
from appliance.releases.store import ReleaseStore


def main(arguments: list[str]) -> None:
    releases = ReleaseStore(Path(os.environ["TRIVET_RELEASES"]))
    try:
        if arguments[:1] == ["--start"]:
            name, arguments = trial.start(releases, Path(os.environ["TRIVET_HOME"])), arguments[1:]
        else:
            name = trial.in_use(releases)
    except CommandError as error:
        sys.exit(f"trivet: {error}")
    release = releases.folder / name if name else Path(sys.prefix)
    os.environ.setdefault("TRIVET_MODELS", str(release / "models"))
    python = str(release / "bin/python")
    os.execv(python, [python, "-P", "-m", "appliance", *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
