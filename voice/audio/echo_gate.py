"""Double-talk detection: removes Trivet's echo, and tells what is left of it from a person."""

from collections import deque

import numpy as np

from voice.audio.echo_canceller import Canceller
from voice.audio.mixer import Mixer
from voice.sound import FRAME_SAMPLES, FRAME_SECONDS, HEARING_RATE, SPEAKING_RATE, Samples, energy, silence

LEAD_SECONDS = 0.048  # an echo may seem to come before its cause, by as much as the sound card's times are wrong
SLIP_SECONDS, JUMP_SECONDS = 0.008, 0.2
KEPT_SAMPLES = 3 * SPEAKING_RATE
STRIDE = SPEAKING_RATE / HEARING_RATE
REACH, PASSBAND = 16, 0.95 / STRIDE
LOUDNESS_FRAMES = 48
LEAK_FRAMES, FEWEST_LEAK_FRAMES = 190, 24
STANDS_OUT = 4.0
"""How many times louder than the loud end of what leaks through a person must be."""
LEAST_LEAK = 0.015
"""However well it has gone, a new sound may leak this share of the loudest echo."""
WINDOW = np.hanning(FRAME_SAMPLES)
HOLD_SECONDS = 0.3


class EchoGate:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer, self._canceller = mixer, Canceller()
        self._played, self._played_until = silence(0), 0.0
        self._cursor, self._slip_seconds = float(-KEPT_SAMPLES), 0.0  # far out, so that the first frame sets it
        self._loudness: deque[float] = deque(maxlen=LOUDNESS_FRAMES)
        self._echoes: deque[float] = deque(maxlen=LOUDNESS_FRAMES)
        self._leaks: deque[float] = deque(maxlen=LEAK_FRAMES)
        self._bar = np.inf
        self._stood_out_at = self._over_bar_at = -np.inf

    def remove(self, heard: Samples, now: float) -> Samples:
        played = self._played_during(now)
        is_speaking = self._mixer.quiet_seconds(now) <= 0
        frame = self._canceller.cancel(heard, played, is_speech=is_speaking)
        self._loudness.append(energy(played))
        self._echoes.append(energy(self._canceller.echo))
        if is_speaking and not self.is_spoken_over(now) and (loudest := max(self._loudness)) > 1e-8:
            if len(self._leaks) >= FEWEST_LEAK_FRAMES:
                leak = float(np.percentile(self._leaks, 85)) * loudest
                self._bar = max(STANDS_OUT * leak, LEAST_LEAK * max(self._echoes), 1e-7)
            self._leaks.append(energy(frame) / loudest)
        if energy(frame) > self._bar and _unexplained(heard, self._canceller.echo, frame) > self._bar:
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
            self._played = np.concatenate([self._played, mix])
            self._played_until = heard_at + len(mix) / SPEAKING_RATE
        spare = max(len(self._played) - KEPT_SAMPLES, 0) if self._played.any() else len(self._played)
        self._played, self._cursor = self._played[spare:], self._cursor - spare

        cursor_at = self._played_until - (len(self._played) - self._cursor) / SPEAKING_RATE
        slip = now - FRAME_SECONDS + LEAD_SECONDS - cursor_at
        self._slip_seconds += 0.02 * (slip - self._slip_seconds)
        if abs(slip) > JUMP_SECONDS:
            self._step(slip)
        elif abs(self._slip_seconds) > SLIP_SECONDS and self._canceller.is_idle:
            self._step(self._slip_seconds)
        self._cursor += FRAME_SAMPLES * STRIDE
        return _resampled(self._played, self._cursor - FRAME_SAMPLES * STRIDE)

    def _step(self, seconds: float) -> None:
        self._cursor += seconds * SPEAKING_RATE
        self._slip_seconds = 0.0


def _unexplained(heard: Samples, echo: Samples, rest: Samples) -> float:
    """The energy that is left at pitches where more was heard than echo. A mistimed echo is left at its own pitches."""
    if not echo.any():
        return energy(rest)
    heard_power, echo_power, rest_power = (
        np.convolve(np.abs(np.fft.rfft(each * WINDOW)) ** 2, np.ones(3), "same") for each in (heard, echo, rest)
    )
    return energy(rest) * float(rest_power[heard_power > 4 * echo_power].sum() / (rest_power.sum() + 1e-12))


def _resampled(sound: Samples, start: float) -> Samples:
    """A frame at the hearing rate. A streaming resampler holds back more of the mix than has yet been rendered."""
    if not sound[max(int(start) - REACH, 0) : max(int(start + FRAME_SAMPLES * STRIDE) + REACH, 0)].any():
        return silence(FRAME_SAMPLES)
    places = start + STRIDE * np.arange(FRAME_SAMPLES)[:, None]
    near = np.floor(places).astype(int) + np.arange(1 - REACH, REACH + 1)
    weights = np.sinc((near - places) * PASSBAND) * PASSBAND * np.cos((near - places) * np.pi / (2 * REACH)) ** 2
    weights *= (near >= 0) & (near < len(sound))
    return np.asarray((sound.take(near, mode="clip") * weights).sum(axis=1), np.float32)
