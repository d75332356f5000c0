"""Where Trivet's models live. `trivet models` installs them."""

import os
from pathlib import Path

import platformdirs


class ModelError(Exception):
    """A model could not be installed; the message says why, and what to do."""


def models_folder() -> Path:
    """The folder named by TRIVET_MODELS, or else one in the platform's cache."""
    if chosen := os.environ.get("TRIVET_MODELS"):
        return Path(chosen).expanduser()
    return platformdirs.user_cache_path("trivet") / "models"
