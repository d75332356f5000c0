"""`trivet models`."""

import signal
from argparse import Namespace

from appliance.errors import CommandError
from appliance.models import ModelError, models_folder
from appliance.models.install import install


async def run(arguments: Namespace) -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # the loop's own handler would wait for the download
    folder = models_folder()
    try:
        install(folder, arguments.whisper, arguments.voice)
    except ModelError as error:
        raise CommandError(str(error)) from None
    except KeyboardInterrupt:
        raise CommandError("Stopped. Run this again to carry on from here.") from None
    print(f"The models are ready in {folder}.")
