"""End-of-turn detection: a small network, over the encoder's outputs, that tells whether a sentence is finished."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FILE = "ending.npz"


class Ending:
    def __init__(self, folder: Path) -> None:
        with np.load(folder / FILE) as stored:
            self._weights = {name: stored[name].astype(np.float32) for name in stored}

    def chance(self, last_word: NDArray[np.float32]) -> float:
        """That the speaker has finished, if people paused as often as they finish. It takes `Encoder.last_word`."""
        weights = self._weights
        hidden = np.maximum(
            weights["hidden"] @ ((last_word - weights["mean"]) / weights["spread"]) + weights["bias"], 0
        )
        return float((1 + np.tanh((weights["out"] @ hidden + weights["offset"]).item() / 2)) / 2)
