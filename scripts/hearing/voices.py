"""Synthetic speakers. The adaptation learns from half of them, and the spoken benchmark also uses the others."""

import io
import subprocess
import wave
from functools import cache

import numpy as np
import soxr
from piper import PiperVoice, SynthesisConfig

from appliance.models import models_folder
from appliance.models.install import install, is_installed
from voice import VoiceConfig
from voice.runtime import model_threads, onnx_session
from voice.sound import HEARING_RATE, Samples
from voice.tts.normaliser import spell_out

TUNED = ("piper:en_US-ljspeech-medium", "piper:en_US-john-medium", "flite:awb", "espeak:en-gb")
UNSEEN = ("piper:en_GB-cori-high", "flite:slt", "flite:rms", "flite:kal16")
AUDIBLE = 0.01


def speak(voice: str, text: str, pace: float = 1.0, pitch: float = 1.0) -> Samples:
    """At the hearing rate, with no silence at either end. A pitch above 1 makes the speaker smaller, not faster."""
    engine, _, name = voice.partition(":")
    words, stretch = spell_out(text), pitch / pace
    if engine == "piper":
        chunks = list(_piper(name).synthesize(words, SynthesisConfig(length_scale=stretch)))
        sound, rate = np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate
    elif engine == "flite":
        sound, rate = _run("flite", "-voice", name, "--setf", f"duration_stretch={stretch}", "-t", words, "/dev/stdout")
    else:
        sound, rate = _run("espeak-ng", "-v", name, "-s", str(round(170 / stretch)), "--stdout", "--", words)
    loud = np.flatnonzero(np.abs(sound) > AUDIBLE * np.abs(sound).max())
    return np.asarray(soxr.resample(sound[loud[0] : loud[-1]], rate * pitch, HEARING_RATE), np.float32)


@cache
def _piper(name: str) -> PiperVoice:
    model = VoiceConfig(models_folder(), speaker=name).piper_model()
    if not is_installed(model.folder):
        install(models_folder(), voice=name)
    voice = PiperVoice.load(model.folder / model.files[0])
    voice.session = onnx_session(model.folder / model.files[0], model_threads())
    return voice


def _run(*command: str) -> tuple[Samples, int]:
    with wave.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)) as wav:
        return np.frombuffer(wav.readframes(wav.getnframes()), "<i2") / np.float32(32768), wav.getframerate()
