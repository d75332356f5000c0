"""How many people wake Trivet, over kitchen noise at 10 dB and in quiet. On a simulated clock.

python -m tests.bench.wake
"""

import numpy as np

from tests.bench import recordings
from tests.bench.figures import keep, share
from tests.voice.kitchen import Kitchen, pause
from voice import Listening


def wakes(kitchen, sound):
    kitchen.listener.give_up()
    kitchen.events.clear()
    for part in np.array_split(sound, range(4096, len(sound), 4096)):
        if Listening("wake") in kitchen.hear(part).events:
            return True
    return False


def main():
    recordings.announce()
    kitchen, figures = Kitchen(echo=0), {}
    takes = [np.concatenate([pause(2), sound, pause(1)]) for sound in recordings.wake_words()]
    noisy = [recordings.in_noise(sound, 10, take) for take, sound in enumerate(takes)]
    for room, sounds in (("in_noise", noisy), ("in_quiet", takes)):
        parts = recordings.halves([wakes(kitchen, sound) for sound in sounds])
        figures[f"wake_{room}"] = {part: share(woke) for part, woke in parts.items()}
    keep("wake", **figures)


if __name__ == "__main__":
    main()
