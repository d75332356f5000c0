"""Piper: one sentence in, its sound out."""

import json
from collections import OrderedDict

import numpy as np
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig

from voice.config import InstalledModel
from voice.detectors import model_threads, onnx_session
from voice.sound import SPEAKING_RATE, Samples, silence

AUDIBLE = 0.005
MARGIN_SAMPLES = SPEAKING_RATE // 100
KEPT_SAMPLES = 120 * SPEAKING_RATE


class Synthesiser:
    def __init__(self, model: InstalledModel) -> None:
        model.check()
        self._kept: OrderedDict[tuple[str, float], Samples] = OrderedDict()
        """What was said lately, in memory only."""
        weights, settings = (model.folder / name for name in model.files)
        try:
            self._piper = PiperVoice(
                session=onnx_session(weights, threads=model_threads()),
                config=PiperConfig.from_dict(json.loads(settings.read_bytes())),
            )
            self.speak("Hello.")  # the first sentence is slow, so it should not be an answer
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise model.fault(f"is damaged ({error})") from error

    def speak(self, sentence: str, rate: float = 1.0) -> Samples:
        """The sentence, already spelt out, with no silence before or after it."""
        key = (sentence, rate)
        sound = self._kept[key] = self._kept.pop(key) if key in self._kept else self._make(sentence, rate)
        while sum(map(len, self._kept.values())) > KEPT_SAMPLES:
            self._kept.popitem(last=False)
        return sound

    def _make(self, sentence: str, rate: float) -> Samples:
        pace = SynthesisConfig(length_scale=self._piper.config.length_scale / rate)
        chunks = [chunk.audio_float_array for chunk in self._piper.synthesize(sentence, pace)]
        sound = np.concatenate([silence(0), *chunks])
        sound = soxr.resample(sound, self._piper.config.sample_rate, SPEAKING_RATE)
        audible = np.flatnonzero(np.abs(sound) > AUDIBLE)
        if not len(audible):
            return silence(0)
        return np.asarray(sound[max(audible[0] - MARGIN_SAMPLES, 0) : audible[-1] + MARGIN_SAMPLES], np.float32)
