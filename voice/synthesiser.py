"""Piper: one sentence in, its sound out. The start of a reply is ready before the rest of it."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
import soxr
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

from voice.config import InstalledModel
from voice.halves import halves
from voice.runtime import model_threads, onnx_session
from voice.sound import SPEAKING_RATE, Samples, energy, silence

Score = NDArray[np.float32]
"""What Piper's first half writes and its second half performs: a column for every 12 ms or so of speech."""

AUDIBLE = 0.005
MARGIN_SAMPLES = SPEAKING_RATE // 100
REACH_COLUMNS = 12  # how far to either side a column is heard
SHORTEST_HEAD_COLUMNS = 20
SLOWDOWN = 3.0
"""The machine may become this much slower than it has been, and a head will still last until its tail is made."""
KEPT_OPENINGS = 48
LOUDNESS, SOFT_LIMIT = 0.18, 0.7
FIRST_WORDS = "Hello, this is how I sound."


@dataclass(frozen=True)
class Opening:
    """A reply's first piece, as two sounds that join without a seam."""

    head: Samples
    tail: Callable[[], Samples]
    """Makes it, the first time."""


class Synthesiser:
    def __init__(self, model: InstalledModel) -> None:
        model.check()
        self.open = lru_cache(KEPT_OPENINGS)(self._open)
        """The `Opening` of a sentence at a rate. The latest are kept, in memory only."""
        self._gain, self._effort = 1.0, 0.0
        weights, settings = (model.folder / name for name in model.files)
        try:
            config = PiperConfig.from_dict(json.loads(settings.read_bytes()))
            writer, self._performer = (onnx_session(half, model_threads()) for half in halves(weights.read_bytes()))
            self._piper = PiperVoice(session=writer, config=config)
            # Piper evens out each finished sentence. A head is played before its sentence is finished.
            self._gain = LOUDNESS / energy(self.speak(FIRST_WORDS)) ** 0.5
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise model.fault(f"is damaged ({error})") from error

    def speak(self, sentence: str, rate: float = 1.0) -> Samples:
        """The sentence, already spelt out, with no silence before or after it."""
        return _from_first_sound(_to_last_sound(self._perform(self._write(sentence, rate))))

    def _open(self, sentence: str, rate: float) -> Opening:
        score = self._write(sentence, rate)
        share = SLOWDOWN * self._effort / (1 + SLOWDOWN * self._effort)
        seam = max(SHORTEST_HEAD_COLUMNS, round(share * (score.shape[1] + REACH_COLUMNS)))
        head = _from_first_sound(self._perform(score, stop=seam))
        return Opening(head, cache(lambda: _to_last_sound(self._perform(score, start=seam))))

    def _write(self, sentence: str, rate: float) -> Score:
        pace = SynthesisConfig(length_scale=self._piper.config.length_scale / rate)
        phonemes = [phoneme for part in self._piper.phonemize(sentence) for phoneme in part]
        return np.asarray(self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids(phonemes), pace))

    def _perform(self, score: Score, start: int = 0, stop: int | None = None) -> Samples:
        """The sound of some columns, just as it would be in the sound of them all."""
        config, began = self._piper.config, time.monotonic()
        stop = score.shape[1] if stop is None else min(stop, score.shape[1])
        if start >= stop:
            return silence(0)
        first = max(start - REACH_COLUMNS, 0)
        columns = score[:, first : stop + REACH_COLUMNS]
        given = (columns[None], np.array([config.default_speaker_id]))
        inputs = {each.name: value for each, value in zip(self._performer.get_inputs(), given, strict=False)}
        sound = soxr.resample(self._performer.run(None, inputs)[0].ravel(), config.sample_rate, SPEAKING_RATE)
        effort = (time.monotonic() - began) * SPEAKING_RATE / len(sound)  # seconds of work for each of speech
        self._effort = max(effort, (effort + self._effort) / 2)
        step = len(sound) / columns.shape[1]
        return _limited(self._gain * sound[round((start - first) * step) : round((stop - first) * step)])


def _limited(sound: Samples) -> Samples:
    """With the rare peak rounded off, where the mixer would clip it."""
    within, room = np.clip(sound, -SOFT_LIMIT, SOFT_LIMIT), 1 - SOFT_LIMIT
    return np.asarray(within + room * np.tanh((sound - within) / room), np.float32)


def _from_first_sound(sound: Samples) -> Samples:
    audible = np.flatnonzero(np.abs(sound) > AUDIBLE)
    return sound[max(audible[0] - MARGIN_SAMPLES, 0) :] if len(audible) else silence(0)


def _to_last_sound(sound: Samples) -> Samples:
    return _from_first_sound(sound[::-1])[::-1]
