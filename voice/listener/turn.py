"""Endpointing: a state machine for when a turn begins and ends. Pure: fed each frame's speech probability."""

import math
from dataclasses import dataclass, replace
from typing import Literal, Self

from voice.events import LONGEST_SECONDS, LONGEST_STORY_SECONDS, PAUSE_SECONDS, THINKING_SECONDS, Cue

WAIT_SECONDS = 8.0
GRACE_SECONDS = 0.45  # Silero misses soft sounds, so a pause can seem this much longer than it was
STORY_AFTER_SECONDS = 12.0  # nobody's command is this long
LONGEST_OVER_RING_SECONDS = 4.0  # anything longer is talk in the room, not a command
SHORTEST_SECONDS = 0.12
HOLD_SECONDS = 0.35  # speech that Silero hears for longer than this after the sound fell away is soft, not over
USUAL_HOLD_SECONDS = 0.12  # after whole words, no more of that is waited for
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
    last_sound_at: float = 0.0
    """Silero holds on for a moment after the last word. This is when the sound itself fell away."""
    speech_seconds: float = 0.0
    woken: bool = False
    """Whether the speech so far starts with the wake word."""
    cut_at: float | None = None
    """Up to here a long turn has already gone to Whisper, in pieces."""
    end_by: float = math.inf
    """Something else needs the floor, so the turn ends at its next ordinary pause, or else at this time."""
    longest_seconds: float = LONGEST_SECONDS
    judged_pause_seconds: float | None = None
    """How long the present pause may be, going by the words before it."""

    @classmethod
    def after_wake_word(cls, now: float, last_speech_at: float = 0.0, speech_seconds: float = 0.0) -> Self:
        """The detector fires a little early or late, so the wake word is kept, and later cut from the text."""
        return cls(
            "wake",
            deadline=now + WAIT_SECONDS,
            stage="speaking",
            began_at=now - WAKE_WORD_SECONDS,
            last_speech_at=max(now, last_speech_at),
            last_sound_at=max(now, last_speech_at),
            speech_seconds=speech_seconds,
            woken=True,
        )

    @property
    def seconds(self) -> float:
        return self.last_speech_at - self.began_at

    @property
    def is_slight(self) -> bool:
        """There has been too little speech to be sure of a word."""
        return self.speech_seconds < SHORTEST_SECONDS + (WAKE_WORD_TAIL_SECONDS if self.woken else 0)

    @property
    def is_dictation(self) -> bool:
        return self.pause_seconds >= THINKING_SECONDS

    @property
    def was_cut_off(self) -> bool:
        """It ran on, as a television does, and was no story."""
        return self.seconds > STORY_AFTER_SECONDS and not self.is_a_story

    @property
    def resumes_by(self) -> float:
        return self.last_speech_at + max(self._closing_seconds, PAUSE_SECONDS) + GRACE_SECONDS

    def may_resume(self, now: float) -> bool:
        return now < self.resumes_by and self.cut_at is None and not (self.is_a_story or self.was_cut_off)

    @property
    def may_be_only_wake_word(self) -> bool:
        return self.woken and self.speech_seconds <= WAKE_WORD_TAIL_SECONDS

    @property
    def may_be_a_story(self) -> bool:
        """It was asked for with the wake word, or with leave to stop and think. An answer is never one."""
        return self.cue == "wake" or self.is_dictation

    @property
    def is_a_story(self) -> bool:
        return self.is_dictation or (self.cue == "wake" and self.longest_seconds > LONGEST_SECONDS)

    @property
    def _closing_seconds(self) -> float:
        judged = self.judged_pause_seconds
        if self.end_by < math.inf:
            return min(judged or PAUSE_SECONDS, PAUSE_SECONDS)
        if self.is_a_story and self.seconds > STORY_AFTER_SECONDS:
            return max(self.pause_seconds, THINKING_SECONDS)
        return self.pause_seconds if judged is None or self.pause_seconds > PAUSE_SECONDS else judged

    def _is_too_long(self, now: float) -> bool:
        longest = self.longest_seconds if self.cue == "wake" else LONGEST_SECONDS
        return now >= self.end_by or now - self.began_at > (LONGEST_STORY_SECONDS if self.is_dictation else longest)

    def afresh(self) -> "Turn":
        """The same turn, waiting again: what it heard may have been a cough, or the wake word alone."""
        return Turn(self.cue, self.deadline, self.pause_seconds)

    def continued_by(self, later: "Turn") -> "Turn | None":
        """This turn and speech that came just too late for it, as one; or None if they are separate."""
        if (
            later.stage != "speaking"
            or self.may_be_only_wake_word
            or later.began_at > self.resumes_by
            or self._is_too_long(later.began_at)
        ):
            return None
        return self._with_speech("speaking", later.last_speech_at, later.speech_seconds)

    def hear(self, now: float, seconds: float, probability: float, is_quiet: bool = False) -> "Turn":
        """The turn after a frame that lasted `seconds` and ended `now`."""
        if self.stage == "waiting":
            if probability >= SPEECH_BEGINS:
                return replace(self, began_at=now - seconds)._with_speech("speaking", now, seconds)
            return replace(self, stage="expired") if now >= self.deadline else self
        if self.stage in ("spoken", "expired"):
            return self
        if probability >= (SPEECH_BEGINS if is_quiet else SPEECH_CONTINUES):
            lingers = now - self.last_speech_at < 1.5 * seconds  # after a gap it is a new sound, such as a last "s"
            if is_quiet and lingers and now - self.last_sound_at < HOLD_SECONDS:
                if now - self.last_sound_at >= USUAL_HOLD_SECONDS + self._closing_seconds:
                    return replace(self, stage="spoken")
                return replace(self, last_speech_at=now, speech_seconds=self.speech_seconds + seconds)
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
        return self._with_speech(stage, now, seconds)

    def _with_speech(self, stage: Stage, until: float, seconds: float) -> "Turn":
        seconds += self.speech_seconds
        return replace(
            self,
            stage=stage,
            last_speech_at=until,
            last_sound_at=until,
            speech_seconds=seconds,
            judged_pause_seconds=None,
        )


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
