"""False wakes in an hour of speech and noise, none of it repeated. On a simulated clock.

python -m tests.bench.false_wakes [FOLDER ...]

The folders hold further recordings of talk, in any format. Synthetic speech makes up the hour. Words that sound like
the wake word are then said one at a time, and counted apart.
"""

import re
import sys
from collections import Counter
from pathlib import Path

import numpy as np

from tests.bench import recordings
from tests.bench.figures import keep
from tests.bench.wake import wakes
from tests.voice.kitchen import Kitchen, pause
from voice import Listening, VoiceError
from voice.sound import HEARING_RATE, read_recording

HOUR = 3600
ROOT = Path(__file__).parents[2]
NEAR_WORDS = (
    *("Travis", "Davis", "Charles", "service", "harvest", "jars", "Marvin", "Janice", "Java", "garbage"),
    *("nervous", "George", "Elvis", "carving", "garlic", "Paris", "office", "justice", "drivers", "charges"),
)


def sounds(folders):
    yield "noise", "kitchen noise", recordings.kitchen_noise()
    for said, sound in (*recordings.commands(), *recordings.orders()):
        yield "people" if recordings.FOLDER else "synthetic", said, sound
    for path in (path for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()):
        try:
            yield "people", path, read_recording(path)
        except VoiceError as error:
            print(error, file=sys.stderr)
    pages = [Path(__file__).with_name("diary_entries.txt"), *sorted(ROOT.glob("docs/**/*.md"))]
    prose = dict.fromkeys(re.findall(r"[A-Z][a-z ,']{30,200}\.", " ".join(page.read_text() for page in pages)))
    for take, sentence in enumerate(sentence for sentence in prose if "jarvis" not in sentence.lower()):
        yield "synthetic", sentence, recordings.voiced(sentence, take)


def mistaken_words(kitchen):
    for take, word in enumerate(NEAR_WORDS):
        if wakes(kitchen, np.concatenate([pause(2), recordings.voiced(f"{word}.", take), pause(1)])):
            yield word


def main(folders):
    recordings.announce()
    kitchen, seconds, woke = Kitchen(echo=0), Counter(), 0
    for kind, name, sound in sounds(folders):
        if Listening("wake") in kitchen.hear(sound, pause(0.1)).events:
            woke += 1
            print(f"Woke at {name}", flush=True)
            kitchen.listener.give_up()
            kitchen.events.clear()
        seconds[kind] += len(sound) / HEARING_RATE
        if seconds.total() >= HOUR:
            break
    minutes = {kind: round(each / 60, 1) for kind, each in seconds.items()}
    looks, near = kitchen.jobs_run, {"woke_at": list(mistaken_words(kitchen)), "of": len(NEAR_WORDS)}
    keep("false_wakes", false_wakes=woke, false_wake_minutes=minutes, second_looks=looks, near_wake_words=near)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
