"""From the last sample of speech to the first of the answer's words: Trivet and the peer, in turn, at real speed.

python -m tests.bench.speed [COMMANDS]
"""

import asyncio
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import numpy as np

from appliance.console.replay import open_replay
from tests.bench import recordings
from tests.bench.figures import keep
from tests.bench.peer import peer
from tests.kit.soundcard import speech
from voice.listener.detectors import SpeechDetector
from voice.sound import FRAME_SAMPLES, FRAME_SECONDS, HEARING_RATE, last_sound, write_wav

UNANSWERED_SECONDS = 10.0  # what a turn with no answer counts as


def end_of_speech(sound):
    """One ruler for both: the last sound near the end of the first stretch of speech."""
    detector = SpeechDetector()
    frames = np.pad(sound, (0, -len(sound) % FRAME_SAMPLES + 10 * FRAME_SAMPLES)).reshape(-1, FRAME_SAMPLES)
    speaking = np.flatnonzero([detector.hear(frame) >= 0.4 for frame in frames])
    stretches = np.split(speaking, np.flatnonzero(np.diff(speaking) * FRAME_SECONDS > 0.7) + 1)
    last = max(stretches, key=len)[-1] if len(speaking) else len(frames)
    return last_sound(frames[: last + 4].ravel(), 0.45) / HEARING_RATE


async def main(count):
    recordings.announce()
    commands = [("", speech("What day is it?")), *recordings.commands()[:count]]  # the first only warms both up
    ours, theirs, errors, peer_errors = [], [], 0, 0
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        ask_peer, trivet = stack.enter_context(peer()), await open_replay(stack, folder / "home")
        for said, sound in commands:
            write_wav(wav := folder / "command.wav", sound, HEARING_RATE)
            seconds = end_of_speech(sound)
            our = await trivet.play(wav, awake=True)
            their = await asyncio.to_thread(ask_peer, wav, seconds)
            if said:
                ours.append(our.answered_at - our.began_at - seconds if our.answered_at else UNANSWERED_SECONDS)
                theirs.append(their)
                errors += recordings.word_errors(said, our.transcript)
                peer_errors += recordings.word_errors(said, their["text"])
                print(
                    f"{ours[-1]:5.2f} s {our.transcript:<46} peer {their['answered']:5.2f} s {their['text']}",
                    flush=True,
                )
    (median, p95), (peer_median, peer_p95) = (
        np.percentile(each, [50, 95]) for each in (ours, [their["answered"] for their in theirs])
    )
    keep(
        "speed",
        median_ratio=round(peer_median / median, 2),
        p95_ratio=round(peer_p95 / p95, 2),
        word_errors=errors,
        peer_word_errors=peer_errors,
        words=sum(len(recordings.words(said)) for said, _ in commands),
        commands=len(ours),
        latency_ms={"median": round(1000 * median), "p95": round(1000 * p95)},
        peer_latency_ms={"median": round(1000 * peer_median), "p95": round(1000 * peer_p95)},
        peer_median_ms_until={
            stage: round(1000 * np.median([their[stage] for their in theirs])) for stage in ("heard", "understood")
        },
    )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else None))
