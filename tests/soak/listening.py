"""Hours of a kitchen's sound through the real listener, playback and models, on a simulated clock: memory stays flat.

    python -m tests.soak.listening [HOURS]

Each five minutes hold noise, talk, quiet and two commands with their answers: as many as a busy evening.
"""

import gc
import random
import sys

from tests.bench import recordings
from tests.kit.soundcard import utterance
from tests.soak.aged import as_the_tests_do
from tests.soak.month import megabytes
from tests.voice.kitchen import Kitchen, pause
from voice.sound import HEARING_RATE

MOST_GROWTH_MB = 10
SAMPLES = 6
COMMANDS = ("what time is it?", "set a timer for ten minutes.", "add bananas and rice to the shopping list.")
TALK = "The forecast for the weekend is sunny, with a light wind from the west and a chance of showers later on."


def main(hours=24):
    dice, noise = random.Random(0), recordings.kitchen_noise()[: 30 * HEARING_RATE]
    commands, talk = [utterance(f"Hey Jarvis, {each}") for each in COMMANDS], utterance(TALK)
    kitchen = Kitchen(answer=lambda text: f"That will take {dice.randrange(2, 500)} minutes.")
    heard, sizes = 0, []
    for sample in range(1, SAMPLES + 1):
        while kitchen.now < hours * 3600 * sample / SAMPLES:
            until = kitchen.now + 150
            kitchen.hear(noise, talk, pause(1), dice.choice(commands))
            while kitchen.now < until:
                kitchen.hear(pause(10))
            heard += len(kitchen.heard)
            kitchen.events.clear()
            kitchen.heard_at.clear()
        sizes.append(megabytes())
        print(f"{kitchen.now / 3600:.2f} h: {heard} commands, {sizes[-1]:.1f} MB, {len(gc.get_objects()):,} objects")
    print(f"From the second sample to the last: {sizes[-1] - sizes[1]:+.1f} MB", flush=True)
    return not heard or sizes[-1] - sizes[1] > MOST_GROWTH_MB


if __name__ == "__main__":
    as_the_tests_do()
    sys.exit(main(*map(float, sys.argv[1:])))
