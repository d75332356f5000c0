"""What the voice reports. Times are on `time.monotonic()`, which the two processes share."""

from dataclasses import dataclass, field
from typing import Literal

Cue = Literal["wake", "follow_up", "ringing"]

PAUSE_SECONDS = 0.8  # a 600 ms hesitation must fit, with the soft sounds on either side of it
THINKING_SECONDS = 3.0  # a story's pauses
LONGEST_SECONDS = 27.0  # with its margins, what fits Whisper's window
LONGEST_STORY_SECONDS = 300.0


@dataclass(frozen=True)
class Rival:
    """A name that may have been said where the text has other words."""

    start: int
    end: int
    name: str
    odds: float
    """How much likelier than those words the name is, in log odds, beyond what Whisper knows."""

    def put_into(self, text: str) -> str:
        return text[: self.start] + self.name + text[self.end :]


@dataclass(frozen=True)
class Patience:
    """How long to wait for someone, given what they have said so far."""

    pause_seconds: float = PAUSE_SECONDS
    longest_seconds: float = LONGEST_SECONDS
    """For the whole turn. More than the usual makes it a story."""


@dataclass(frozen=True)
class Verdict:
    """The household's view of the readings of a draft."""

    patience: Patience = Patience()
    best: int = 0
    """Which of them makes most sense."""
    rivals: tuple[Rival, ...] = ()
    """For that one, to be checked against the sound."""
    vital: tuple[str, ...] = ()
    """Names in it that it would be harmful to have heard only because they were expected."""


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
    resumed: bool = False
    """The person who was last heard had only paused. Trivet has stopped speaking."""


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
    revises: bool = False
    """These words take the place of the last that were heard, and begin with them. They may be just the same."""
    is_unsure: bool = False
    """Whisper has very likely got a word wrong."""


@dataclass(frozen=True)
class NothingHeard:
    cue: Cue


@dataclass(frozen=True)
class Level:
    """How loud the microphone is, from 0 to 100. Sent only while `Voice.meter` asks for it."""

    percent: int


@dataclass(frozen=True)
class Said:
    finished: bool
    first_sample_at: float | None


@dataclass(frozen=True)
class Played:
    """A recording is over, and its turn can no longer change."""

    woke: bool
    heard: Heard | None
    began_at: float = field(default=0.0, compare=False)


Event = Ready | Trouble | Listening | Transcribing | Heard | NothingHeard | Level | Played
