"""When a person's turn begins and ends. Pure: fed one frame's time and speech probability at a time."""

import math
from dataclasses import dataclass, replace
from typing import Literal, Self

from voice.events import Cue

WAIT_SECONDS = 8.0
PAUSE_SECONDS = 0.8  # a 600 ms hesitation must fit, with the soft sounds on either side of it
GRACE_SECONDS = 0.45  # Silero misses soft sounds, so a pause can seem this much longer than it was
LONGEST_SECONDS = 27.0  # with its margins, what fits Whisper's window
LONGEST_STORY_SECONDS = 300.0
STORY_AFTER_SECONDS = 12.0  # nobody's command is this long
THINKING_SECONDS = 3.0  # a story's pauses
LONGEST_OVER_RING_SECONDS = 4.0  # anything longer is talk in the room, not a command
SHORTEST_SECONDS = 0.12
SPEECH_BEGINS, SPEECH_CONTINUES = 0.5, 0.3

WAKE_WORD_SECONDS = 1.0  # how long before it is detected the wake word may begin, give or take the margin
WAKE_WORD_TAIL_SECONDS = 0.2  # and how long after it may end

ECHO_SECONDS = 0.25
LATE_ECHO_SECONDS = 0.6

Stage = Literal["waiting", "speaking", "rambling", "spoken", "expired"]


@dataclass(frozen=True)
class Turn:
    cue: Cue
    deadline: float = math.inf
    """When speech must have begun."""
    pause_seconds: float = PAUSE_SECONDS
    stage: Stage = "waiting"
    began_at: float = 0.0
    last_speech_at: float = 0.0
    speech_seconds: float = 0.0
    woken: bool = False
    """Whether the speech so far starts with the wake word."""
    cut_at: float | None = None
    """Up to here a long turn has already gone to Whisper, in pieces."""
    end_by: float = math.inf
    """Something else needs the floor, so the turn ends at its next ordinary pause, or else at this time."""

    @classmethod
    def after_wake_word(cls, now: float) -> Self:
        """The detector fires a little early or late, so the wake word is kept, and later cut from the text."""
        return cls(
            "wake",
            deadline=now + WAIT_SECONDS,
            stage="speaking",
            began_at=now - WAKE_WORD_SECONDS,
            last_speech_at=now,
            woken=True,
        )

    @property
    def may_be_only_wake_word(self) -> bool:
        return self.woken and self.speech_seconds <= WAKE_WORD_TAIL_SECONDS

    @property
    def may_be_a_story(self) -> bool:
        """It was asked for with the wake word, or with leave to stop and think. An answer is never one."""
        return self.cue == "wake" or self.pause_seconds >= THINKING_SECONDS

    @property
    def is_a_story(self) -> bool:
        is_long = self.cue == "wake" and self.last_speech_at - self.began_at > STORY_AFTER_SECONDS
        return is_long or self.pause_seconds >= THINKING_SECONDS

    @property
    def _closing_seconds(self) -> float:
        if self.end_by < math.inf:
            return PAUSE_SECONDS
        return max(self.pause_seconds, THINKING_SECONDS) if self.is_a_story else self.pause_seconds

    def _is_too_long(self, now: float) -> bool:
        return now >= self.end_by or now - self.began_at > (
            LONGEST_STORY_SECONDS if self.may_be_a_story else LONGEST_SECONDS
        )

    def afresh(self) -> "Turn":
        """The same turn, waiting again: what it heard may have been a cough, or the wake word alone."""
        return Turn(self.cue, self.deadline, self.pause_seconds)

    def continued_by(self, later: "Turn") -> "Turn | None":
        """This turn and speech that came just too late for it, as one; or None if they are separate."""
        if (
            later.stage != "speaking"
            or self.may_be_only_wake_word
            or later.began_at - self.last_speech_at > self._closing_seconds + GRACE_SECONDS
            or self._is_too_long(later.began_at)
        ):
            return None
        seconds = self.speech_seconds + later.speech_seconds
        return replace(self, stage="speaking", last_speech_at=later.last_speech_at, speech_seconds=seconds)

    def hear(self, now: float, seconds: float, probability: float) -> "Turn":
        """The turn after a frame that lasted `seconds` and ended `now`."""
        if self.stage == "waiting":
            if probability >= SPEECH_BEGINS:
                return replace(
                    self, stage="speaking", began_at=now - seconds, last_speech_at=now, speech_seconds=seconds
                )
            return replace(self, stage="expired") if now >= self.deadline else self
        if self.stage in ("spoken", "expired"):
            return self
        if probability >= SPEECH_CONTINUES:
            return self._speech_went_on(now, seconds)
        if now - self.last_speech_at < self._closing_seconds:
            return self
        if self.stage == "rambling" or (self.speech_seconds < SHORTEST_SECONDS and not self.woken):
            return self.afresh()
        return replace(self, stage="spoken")

    def _speech_went_on(self, now: float, seconds: float) -> "Turn":
        stage = self.stage
        if self.cue == "ringing" and now - self.began_at > LONGEST_OVER_RING_SECONDS:
            stage = "rambling"
        elif self._is_too_long(now):
            stage = "spoken"
        return replace(self, stage=stage, last_speech_at=now, speech_seconds=self.speech_seconds + seconds)


@dataclass(frozen=True)
class Echo:
    """Whether the microphone may still be hearing Trivet's own voice."""

    audible: bool = False
    late_seconds_left: float = 0.0

    def hear(self, since_own_voice: float, seconds: float, probability: float) -> "Echo":
        """Some speakers play later than they admit, so speech that runs on unbroken from Trivet's is Trivet's."""
        if since_own_voice <= 0:
            return Echo(audible=True, late_seconds_left=ECHO_SECONDS + LATE_ECHO_SECONDS)
        left = self.late_seconds_left - seconds if probability >= SPEECH_CONTINUES else 0.0
        return Echo(audible=since_own_voice <= ECHO_SECONDS or left > 0, late_seconds_left=max(left, 0.0))
