import numpy as np
import pytest

from tests.kit.soundcard import utterance
from voice.listener.detectors import WakeDetector
from voice.sound import FRAME_SAMPLES


def test_dozing_until_someone_speaks_changes_no_score():
    hiss = np.random.default_rng(0).normal(0, 0.01, 101 * FRAME_SAMPLES).astype(np.float32)
    sound = np.concatenate([hiss, utterance("Hey Jarvis"), hiss[:8000]])
    frames = sound[: len(sound) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    awake, dozing = WakeDetector("hey_jarvis"), WakeDetector("hey_jarvis")
    scores = [(awake.hear(frame), dozing.hear(frame, dozing=at < 105)) for at, frame in enumerate(frames)]
    expected, caught_up = zip(*scores[106:], strict=True)
    assert max(expected) > 0.5
    assert caught_up == pytest.approx(expected, abs=1e-4)
