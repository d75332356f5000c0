"""Install the models that Trivet needs, if they are missing or damaged."""

import argparse
import sys
from pathlib import Path

from appliance.models import ModelError, catalogue, models_folder
from appliance.models.install import install


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m appliance.models", description=__doc__)
    parser.add_argument("--whisper", choices=catalogue.WHISPERS, default="base", help="size (default: %(default)s)")
    parser.add_argument(
        "--voice", default=catalogue.DEFAULT_VOICE, metavar="NAME", help="a Piper voice (default: %(default)s)"
    )
    chosen = parser.parse_args()
    folder = models_folder()
    try:
        install(folder, chosen.whisper, chosen.voice)
        _fit_classifier(folder)
    except ModelError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to carry on from here.")
    print(f"The models are ready in {folder}.")


def _fit_classifier(folder: Path) -> None:
    from appliance.conversation import Understanding  # slow to import, and of no use to --help
    from mcp_server.catalogue import CATALOGUE

    Understanding(CATALOGUE, folder).likelihood.load()


if __name__ == "__main__":
    main()
