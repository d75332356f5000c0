"""Trivet's own work, aloud: the written conversations, spoken and typed. A simulated clock.

python -m tests.bench.spoken [--half tuned] [--every N] [FOLDER ...]

The folders hold further conversations. One ends right if every answer in it does.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from tests.bench import recordings
from tests.bench.figures import keep, share
from tests.bench.speakers import VOICES, Speaker, Talk, half_of
from tests.soak.conversations import hold, written_in

WRITTEN = Path(__file__).parents[1] / "appliance" / "conversation" / "written"


def conversations(folders, half):
    """Each one's title, folder, lines and speaker."""
    found = [(title, folder, steps) for folder in (WRITTEN, *folders) for title, steps in written_in(folder).items()]
    return [(*each, Speaker.of(half, at)) for at, each in enumerate(each for each in found if half_of(each[0]) == half)]


def measure(folders, half, every):
    typed, by_voice, by_noise, counts = [], defaultdict(list), defaultdict(list), Counter()
    for title, folder, steps, speaker in conversations(folders, half)[::every]:
        typed.append(hold(steps, folder) is None)
        fault = hold(steps, folder, (talk := Talk(speaker)).say)
        by_voice[speaker.voice].append(fault is None)
        by_noise[speaker.decibels].append(fault is None)
        counts.update(lines=len(talk.heard), names_asked=talk.names_asked)
        counts["word_errors"] += sum(recordings.word_errors(*each) for each in talk.heard)
        counts["words"] += sum(len(recordings.words(said)) for said, _ in talk.heard)
        if fault and typed[-1] and half == "tuned":
            misheard = [f"{said} -> {heard}" for said, heard in talk.heard if recordings.word_errors(said, heard)]
            print(f"{title} ({speaker.voice}, {speaker.decibels} dB)", *misheard, fault, sep="\n    ", flush=True)
    return {
        "typed": share(typed),
        "spoken": share([right for each in by_voice.values() for right in each]),
        "by_voice": {voice: share(each) for voice, each in by_voice.items()},
        "by_decibels_over_noise": {decibels: share(each) for decibels, each in sorted(by_noise.items())},
        **counts,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--half", choices=VOICES)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth conversation")
    arguments = parser.parse_args()
    halves = [arguments.half] if arguments.half else VOICES
    figures = {f"conversations_{half}": measure(arguments.folders, half, arguments.every) for half in halves}
    keep("spoken", "synthetic speech", **figures)


if __name__ == "__main__":
    main()
