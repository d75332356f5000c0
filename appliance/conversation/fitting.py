"""The fitted classifier, kept beside the sentence model under a digest of its examples.

Each file is written whole and then renamed, so any number of processes may fit at once. Where nothing can be written,
the classifier lives in memory only.
"""

import hashlib
import json
import logging
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from appliance.conversation.classifier import RECIPE, Classifier, Floats, Likeness
from mcp_server.core.embeddings import Encoder

log = logging.getLogger(__name__)

FOLDER = "intents"
MOST_KEPT = 8
"""Earlier fits are kept for a release that is rolled back, and spare the next fit most of its encoding."""
_PROBE = "a sentence whose vector tells one sentence model from another"

Fit = tuple[list[str], Floats, Floats]
"""The examples, their vectors, and the weights."""


def fitted(models: Path, encoder: Encoder, texts: Sequence[str], labels: Sequence[int]) -> Classifier:
    """Load the classifier for exactly these examples, fitting it first if need be."""
    digest = hashlib.sha256(json.dumps([RECIPE, texts, labels]).encode()).hexdigest()
    path = models / FOLDER / f"{digest[:24]}.npz"
    if kept := _read(path, encoder):
        return Classifier(Likeness(texts, kept[1]), kept[2])
    known: dict[str, Floats] = {}
    for earlier in filter(None, (_read(each, encoder) for each in _latest_first(path.parent))):
        known |= zip(earlier[0], earlier[1], strict=True)
    vectors = np.array([known[text] if text in known else encoder.encode(text) for text in texts])
    classifier = Classifier.fit(Likeness(texts, vectors), labels)
    try:
        _write(path, classifier, encoder)
    except OSError as error:
        log.warning("The classifier cannot be kept in %s, so it will be fitted at each start: %s", path.parent, error)
    return classifier


def _read(path: Path, encoder: Encoder) -> Fit | None:
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), path.open("rb") as file, np.load(file) as kept:
        # Not equality: an image's fit is made on one kind of processor and used on another.
        if kept["probe"] @ encoder.encode(_PROBE) > 0.98:
            return json.loads(kept["texts"].tobytes()), kept["vectors"], kept["weights"]
    return None


def _write(path: Path, classifier: Classifier, encoder: Encoder) -> None:
    path.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        texts = np.frombuffer(json.dumps(classifier.likeness.texts).encode(), dtype=np.uint8)
        vectors, probe = classifier.likeness.vectors, encoder.encode(_PROBE)
        np.savez(draft, texts=texts, vectors=vectors, weights=classifier.weights, probe=probe)
        draft.replace(path)
    for stale in _latest_first(path.parent)[MOST_KEPT:]:
        if stale != path:
            stale.unlink(missing_ok=True)


def _latest_first(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob("*.npz"), key=lambda path: -path.stat().st_mtime)
    except OSError:  # another process has just tidied up
        return []
