"""Trivet's own sound, as the microphone hears it: taken out, and what is left of it told from a person."""

from collections import deque

import numpy as np
import soxr

from voice.canceller import Canceller
from voice.mixer import Mixer
from voice.sound import FRAME_SAMPLES, FRAME_SECONDS, HEARING_RATE, SPEAKING_RATE, Samples, energy, silence

LEAD_SECONDS = 0.048  # an echo may seem to come before its cause, by as much as the sound card's times are wrong
SLIP_SECONDS, JUMP_SECONDS = 0.008, 0.2
KEPT_SAMPLES = 3 * HEARING_RATE
LOUDNESS_FRAMES = 48
LEAK_FRAMES, FEWEST_LEAK_FRAMES = 190, 24
STANDS_OUT = 4.0
"""How many times louder than the loud end of what leaks through a person must be."""
HOLD_SECONDS = 0.3


class OwnSound:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer, self._canceller = mixer, Canceller()
        self._resampler = soxr.ResampleStream(SPEAKING_RATE, HEARING_RATE, 1, quality="LQ")
        self._played, self._played_until = silence(0), 0.0
        self._cursor, self._slip_seconds = 0, 0.0
        self._loudness: deque[float] = deque(maxlen=LOUDNESS_FRAMES)
        self._leaks: deque[float] = deque(maxlen=LEAK_FRAMES)
        self._bar = np.inf
        self._stood_out_at = self._over_bar_at = -np.inf

    def remove(self, frame: Samples, now: float) -> Samples:
        played = self._played_during(now)
        frame = self._canceller.cancel(frame, played)
        self._loudness.append(energy(played))
        if self._mixer.quiet_seconds(now) <= 0 and (loudest := max(self._loudness)) > 1e-8:
            if len(self._leaks) >= FEWEST_LEAK_FRAMES:
                self._bar = max(STANDS_OUT * float(np.percentile(self._leaks, 85)) * loudest, 1e-7)
            self._leaks.append(energy(frame) / loudest)
        if energy(frame) > self._bar:
            if now - self._over_bar_at < 1.5 * FRAME_SECONDS:
                self._stood_out_at = now
            self._over_bar_at = now
        return frame

    def is_spoken_over(self, now: float) -> bool:
        """Whether what is left is too loud to be an echo."""
        return now - self._stood_out_at < HOLD_SECONDS

    def would_hear(self, loudness: float) -> bool:
        """Whether, going by its last words, Trivet would hear someone this loud over its next."""
        return loudness > self._bar

    def _played_during(self, now: float) -> Samples:
        """The frame of the mix that goes with the microphone's.

        The two are read in step, sample for sample, because the sound card's times are too rough to go by. The
        times only show when the step has been lost.
        """
        for heard_at, mix in self._mixer.take_rendered():
            self._played = np.concatenate([self._played, self._resampler.resample_chunk(mix)])
            self._played_until = heard_at + len(mix) / SPEAKING_RATE - self._resampler.delay() / HEARING_RATE
        spare = max(len(self._played) - KEPT_SAMPLES, 0)
        self._played, self._cursor = self._played[spare:], self._cursor - spare

        cursor_at = self._played_until - (len(self._played) - self._cursor) / HEARING_RATE
        slip = now - FRAME_SECONDS + LEAD_SECONDS - cursor_at
        self._slip_seconds += 0.02 * (slip - self._slip_seconds)
        if abs(slip) > JUMP_SECONDS:
            self._step(slip)
        elif abs(self._slip_seconds) > SLIP_SECONDS and self._canceller.is_idle:
            self._step(self._slip_seconds)

        piece = self._played[self._cursor :][:FRAME_SAMPLES] if self._cursor >= 0 else silence(0)
        self._cursor += FRAME_SAMPLES
        return np.concatenate([piece, silence(FRAME_SAMPLES - len(piece))])

    def _step(self, seconds: float) -> None:
        self._cursor += round(seconds * HEARING_RATE)
        self._slip_seconds = 0.0
