"""Speak sentences in simulated kitchens, for `adapt` to learn from.

usage: python -m scripts.hearing.record FOLDER SEED COUNT [--hard SHARE] [--avoid TEST_DATA]
"""

import argparse
import pickle
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr
from numpy.random import Generator

from scripts.hearing import rooms, voices
from scripts.hearing.sentences import Sentence, Sentences
from scripts.training.check import sentences_under
from voice.sound import HEARING_RATE, Samples, silence

SHARES = (0.24, 0.24, 0.42, 0.1)
"""Of the voices in `TUNED`. Piper is slow, so each of its takes is used twice."""
WAKE_WORDS = ("Hey Jarvis",) * 5 + ("Alexa", "Hey Mycroft", "Hey Marvin")
ACCENTS = ("en-gb", "en-us", "en-gb-scotland", "en-029", "en-us+f3", "en-gb+f2", "en-gb-x-rp+m3")
LONGEST_SECONDS = 19


def sounds(sentences: Sentences, hard_share: float, chance: Generator) -> Iterator[tuple[Sentence, str, Samples]]:
    """Without end: a sentence, the wake word before it if there is one, and their sound."""
    babble = silence(1)
    while True:
        sentence, voice = sentences.next(hard_share), str(chance.choice(voices.TUNED, p=SHARES))
        voice = f"espeak:{chance.choice(ACCENTS)}" if voice.startswith("espeak") else voice
        wake_word = str(chance.choice(WAKE_WORDS)) if chance.random() < 0.22 else ""
        if chance.random() < (0.1 if wake_word else 0.025):
            sentence = Sentence("")
        called = wake_word.removeprefix("Hey ") if chance.random() < 0.25 else wake_word
        words = f"{called}{chance.choice([',', ',', '.', ''])} {sentence.text}" if called else sentence.text
        speech = voices.speak(voice, words, chance.uniform(0.9, 1.35)) if words else silence(HEARING_RATE // 2)
        for _ in range(1 + voice.startswith("piper")):
            sound = _in_a_kitchen(speech, babble, chance)
            if len(sound) < LONGEST_SECONDS * HEARING_RATE:
                yield sentence, wake_word, sound
        babble = speech[::-1] if words else babble


def _in_a_kitchen(speech: Samples, babble: Samples, chance: Generator) -> Samples:
    speech = soxr.resample(speech, HEARING_RATE * chance.uniform(0.84, 1.16), HEARING_RATE)
    before, after = (silence(round(chance.uniform(*limits) * HEARING_RATE)) for limits in ((0.1, 0.7), (0.02, 0.35)))
    sound = np.concatenate([before, speech, after])
    sound = rooms.in_a_room(sound, chance) if chance.random() < 0.8 else sound
    sound = sound / (sound[len(before) :].std() or 1)
    if speech.any() and babble.any() and chance.random() < 0.1:
        sound += np.resize(babble, len(sound)) / babble.std() * 10 ** (-chance.uniform(12, 25) / 20)
    decibels = chance.uniform(5, 24) if chance.random() < 0.7 else chance.uniform(24, 60)
    sound += rooms.kitchen_noise(len(sound), chance) * 10 ** (-decibels / 20)
    sound = np.clip(sound * 10 ** chance.uniform(-2.1, -0.8), -1, 1)
    length = max(len(sound) + round(chance.uniform(0.2, 0.9) * HEARING_RATE), 2 * HEARING_RATE)
    return np.pad(sound, (0, length - length % 320 - len(sound))).astype(np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("seed", type=int)
    parser.add_argument("count", type=int)
    parser.add_argument("--hard", type=float, default=0.15, help="the share of letters, near misses and long speech")
    parser.add_argument("--avoid", type=Path, action="append", default=[], help="a folder of test data")
    arguments = parser.parse_args()
    sentences = Sentences(arguments.seed, set().union(*map(sentences_under, arguments.avoid)))
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with (arguments.folder / f"{arguments.seed}.takes").open("wb") as file:
        made = sounds(sentences, arguments.hard, np.random.default_rng(arguments.seed))
        for _, (sentence, wake_word, sound) in zip(range(arguments.count), made, strict=False):
            file.write(pickle.dumps((sentence.text, sentence.names, wake_word, sound.astype(np.float16))))
            file.flush()


if __name__ == "__main__":
    main()
