"""A recording, or silence, played at real speed in place of the microphone."""

from collections.abc import Iterator
from dataclasses import dataclass

from voice.events import Heard
from voice.sound import FRAME_SAMPLES, FRAME_SECONDS, HEARING_RATE, Samples, silence

RUN_OUT_SECONDS = 1.0  # long enough for a wake word at the very end to be noticed


@dataclass
class Recording:
    played_until: float
    samples: Samples
    ticket: int | None = None
    """Of the order to play this recording; None for plain silence."""
    woke: bool = False
    position: int = 0
    heard: Heard | None = None

    def __post_init__(self) -> None:
        self.began_at = self.played_until

    @property
    def has_run_out(self) -> bool:
        return self.position >= len(self.samples) + RUN_OUT_SECONDS * HEARING_RATE

    def frames_due(self, now: float) -> Iterator[tuple[Samples, float]]:
        """Each frame that has ended by now, with the time at which it did."""
        while self.played_until + FRAME_SECONDS <= now:
            frame = silence(FRAME_SAMPLES)
            piece = self.samples[self.position :][:FRAME_SAMPLES]
            frame[: len(piece)] = piece
            self.position += FRAME_SAMPLES
            self.played_until += FRAME_SECONDS
            yield frame, self.played_until
