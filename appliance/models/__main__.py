"""Install the models that Trivet needs, if they are missing or damaged."""

import argparse
import sys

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
    except ModelError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to carry on from here.")
    print(f"The models are ready in {folder}.")


if __name__ == "__main__":
    main()
