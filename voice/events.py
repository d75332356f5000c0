"""What the voice reports. Times are on `time.monotonic()`, which the two processes share."""

from dataclasses import dataclass
from typing import Literal

Cue = Literal["wake", "follow_up", "ringing"]


@dataclass(frozen=True)
class Ready:
    """What works. Sent again after a restart, and when a device goes or comes back. Muting does not change it."""

    microphone: bool
    speaker: bool


@dataclass(frozen=True)
class Trouble:
    message: str


@dataclass(frozen=True)
class Listening:
    """A turn has opened. Exactly one `Heard` or `NothingHeard` ends it."""

    cue: Cue


@dataclass(frozen=True)
class Transcribing:
    """Whisper has the turn. It comes again if that gave no words, or if the person went on speaking."""


@dataclass(frozen=True)
class Heard:
    text: str
    cue: Cue
    speech_ended_at: float
    alternatives: tuple[str, ...] = ()
    """Other readings of the same sound, to try only if `text` is not understood."""


@dataclass(frozen=True)
class NothingHeard:
    cue: Cue


Event = Ready | Trouble | Listening | Transcribing | Heard | NothingHeard


@dataclass(frozen=True)
class Said:
    finished: bool
    first_sample_at: float | None


@dataclass(frozen=True)
class Played:
    woke: bool
    heard: Heard | None
