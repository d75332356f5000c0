"""What the benchmarks play: recordings of people from TRIVET_TEST_DATA, or without it, synthetic stand-ins."""

import json
import os
import re
from functools import cache
from pathlib import Path

import numpy as np
import soxr

from tests.kit.soundcard import speech
from tests.voice.kitchen import pause
from voice.sound import FRAME_SAMPLES, HEARING_RATE, read_recording
from voice.tts.normaliser import spell_out

FOLDER = Path(os.environ["TRIVET_TEST_DATA"]) / "speech" if os.environ.get("TRIVET_TEST_DATA") else None
SOURCE = "recordings of people" if FOLDER else "synthetic speech"

COMMANDS = (
    *("set a timer for twelve minutes", "add bananas to the shopping list", "what time is it", "pause the timer"),
    *("resume the timer", "how long is left", "what's on the shopping list", "take bananas off the list"),
    *("cancel the timer", "what day is it tomorrow", "turn on the hall light", "how many grams in an ounce"),
    *("remind me to call the dentist at four", "set a rice timer for half an hour", "we need washing up liquid"),
    *("play some jazz", "cancel all timers", "what can I use instead of butter", "never mind", "what's the date"),
)
SIZES, DRINKS = ("small", "medium", "large", "twelve ounce"), ("latte", "mocha", "americano", "drip coffee", "espresso")
EXTRAS = ("soy milk", "brown sugar", "a lot of cream")


def announce():
    if FOLDER is None:
        print("TRIVET_TEST_DATA is not set, so this is synthetic speech and noise, which flatter accuracy.", flush=True)
    elif not FOLDER.is_dir():
        raise SystemExit(f"TRIVET_TEST_DATA must hold a folder called speech, and there is no {FOLDER}.")


def voiced(text, take):
    """Piper's voice, a little higher or lower at each take."""
    pitch = 0.84 + 0.3 * (take * 0.618 % 1)
    return soxr.resample(speech(text), HEARING_RATE * pitch, HEARING_RATE)


def commands():
    """Each command's words and sound."""
    if FOLDER:
        return [(path.stem, read_recording(path)) for path in _files("commands")]
    return [(text, _spaced(voiced(f"{text}.", take))) for take, text in enumerate(COMMANDS)]


def wake_words():
    if FOLDER:
        return [read_recording(path) for path in _files("wake")]
    return [_spaced(voiced("Hey Jarvis." if take % 2 else "Jarvis.", take)) for take in range(20)]


def orders():
    """Each order's slot words and sound."""
    if FOLDER:
        slots = json.loads((FOLDER / "orders" / "words.json").read_bytes())
        return [(slots[path.name], read_recording(path)) for path in _files("orders")]
    slots = [(SIZES[take % 4], DRINKS[take % 5], EXTRAS[take % 3]) for take in range(20)]
    return [
        (each, _spaced(voiced("Can I get a {} {} with {}?".format(*each), take))) for take, each in enumerate(slots)
    ]


@cache
def kitchen_noise():
    if FOLDER:
        return read_recording(FOLDER / "kitchen.flac")
    chance = np.random.default_rng(0)
    noise = np.convolve(chance.normal(0, 0.004, 120 * HEARING_RATE), np.hanning(8), "same")
    age = np.arange(4000) / HEARING_RATE
    for at in chance.integers(len(noise) - len(age), size=150):  # clinks
        noise[at : at + len(age)] += 0.1 * np.sin(2 * np.pi * chance.uniform(1500, 6000) * age) * np.exp(-30 * age)
    return noise.astype(np.float32)


def loudness(sound):
    """The root mean square of the frames that are within 20 dB of the loudest."""
    energies = np.square(sound[: len(sound) // FRAME_SAMPLES * FRAME_SAMPLES]).reshape(-1, FRAME_SAMPLES).mean(axis=1)
    return float(np.sqrt(energies[energies > energies.max() / 100].mean()))


def at_loudness(sound, level):
    return (sound * level / loudness(sound)).astype(np.float32)


def in_noise(sound, decibels, take):
    """With a stretch of kitchen noise whose mean power is so far under the speech's."""
    start = np.random.default_rng(take).integers(len(kitchen_noise()) - len(sound))
    noise = kitchen_noise()[start : start + len(sound)]
    return (sound + noise * loudness(sound) / noise.std() * 10 ** (-decibels / 20)).astype(np.float32)


def halves(takes):
    """The settings were tuned on the even takes."""
    return {"tuned": takes[::2], "unseen": takes[1::2]}


def words(text):
    return re.findall(r"[a-z']+", spell_out(text).lower().replace("nevermind", "never mind"))


def word_errors(said, heard):
    """Words put in, left out or changed."""
    heard = words(heard)
    costs = list(range(len(heard) + 1))
    for count, word in enumerate(words(said), 1):
        before, costs = costs, [count]
        for at, other in enumerate(heard):
            costs.append(min(before[at + 1] + 1, costs[-1] + 1, before[at] + (word != other)))
    return costs[-1]


def _files(name):
    return sorted(path for path in (FOLDER / name).iterdir() if path.suffix in (".flac", ".wav"))


def _spaced(sound):
    return np.concatenate([pause(0.4), sound, pause(0.4)])
