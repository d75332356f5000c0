"""How alike two sentences are in meaning, by the MiniLM sentence model.

It is blind to "not", and finds "car key" much like "house key": words must settle polarity and identity.
"""

import asyncio
import logging
import os
import threading
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

log = logging.getLogger(__name__)

FOLDER = "all-MiniLM-L6-v2"
MOST_TOKENS = 128
MOST_CACHED = 4096

Vectors = Mapping[str, "NDArray[np.float32]"]
"""By text. Each has length one."""


class Encoder:
    """Loading and encoding both block: keep them off the event loop, and out of transactions."""

    def __init__(self, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(
            folder / "model_quantized.onnx", options, providers=["CPUExecutionProvider"]
        )
        self.encode = lru_cache(MOST_CACHED)(self._encode)

    def _encode(self, text: str) -> "NDArray[np.float32]":
        # One at a time: the model is quantised over its whole input, so in a batch each text would shift the others.
        import numpy as np

        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        vector: NDArray[np.float32] = mean / np.linalg.norm(mean)
        return vector


_encoders: dict[Path, Encoder] = {}
_loading = threading.Lock()


def encoder(models: Path) -> Encoder | None:
    """The model, loaded on first use. None while it is not installed, or is damaged."""
    with _loading:
        if models not in _encoders and not (models / FOLDER).is_dir():
            _warn_once(models, "missing")
        elif models not in _encoders:
            try:
                _encoders[models] = Encoder(models / FOLDER)
            except Exception:  # neither library has an error type of its own to catch
                _warn_once(models, "damaged")
        return _encoders.get(models)


@cache
def _warn_once(models: Path, state: str) -> None:
    cost = "facts and messages are matched by their words alone"
    log.warning("The model %s in %s is %s, so %s. Run `trivet models`.", FOLDER, models, state, cost)


async def embed(models: Path, texts: Iterable[str]) -> Vectors | None:
    """Each text's vector, worked out on another thread. None if there is no model."""
    wanted = list(texts)

    def work() -> Vectors | None:
        model = encoder(models)
        return {text: model.encode(text) for text in wanted} if model else None

    return await asyncio.to_thread(work)


def likeness(vectors: Vectors, one: str, other: str) -> float:
    """The cosine: about 0 for texts with nothing in common, and 1 for the same text."""
    return float(vectors[one] @ vectors[other])
