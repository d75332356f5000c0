"""Frames in, events out: the wake word, the open turn, and its trip to Whisper."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from voice.detectors import SpeechDetector, WakeDetector
from voice.events import Cue, Event, Heard, Listening, NothingHeard, Transcribing
from voice.mixer import Mixer
from voice.mouth import Mouth
from voice.pieces import AFTER_SPEECH_SECONDS, cut_point, kept_from, start_of_piece
from voice.readings import names_wake_word
from voice.ringing import Room
from voice.sound import FRAME_SECONDS, HEARING_RATE, Samples, last_sound, silence
from voice.transcriber import Transcriber
from voice.turn import PAUSE_SECONDS, WAIT_SECONDS, Echo, Turn
from voice.wire import Listen
from voice.worker import Worker

WRAP_UP_SECONDS = 10.0  # how long a story may keep a timer waiting
IDLE_MEMORY_SECONDS = 2.0
WAKE_MEMORY_SECONDS = 1.5  # how long after Trivet says the wake word its echo may still set the detector off


class Ear:
    def __init__(
        self,
        wake_word: WakeDetector,
        threshold: float,
        whisper: Transcriber,
        worker: Worker,
        mouth: Mouth,
        mixer: Mixer,
        report: Callable[[Event], None],
    ) -> None:
        self.household: tuple[str, ...] = ()
        self._wake_word, self._threshold, self._speech = wake_word, threshold, SpeechDetector()
        self._whisper, self._worker, self._mouth, self._mixer, self._report = whisper, worker, mouth, mixer, report
        self._frames: deque[tuple[float, Samples]] = deque()
        self._echo = Echo()
        self._wish: Listen | None = None
        self._turn: Turn | None = None
        self._announced: Cue | None = None
        # While Whisper has this turn, `_turn` goes on listening, in case no words come of it or there are more.
        self._at_whisper: Turn | None = None
        self._successor_waits = False
        self._pieces: list[str] = []
        """The words so far of the latest long turn. Only Whisper's thread reads or adds to them."""

    @property
    def is_transcribing(self) -> bool:
        return self._at_whisper is not None

    @property
    def person_speaking(self) -> bool:
        return self._turn is not None and self._turn.stage in ("speaking", "spoken")

    @property
    def room(self) -> Room:
        if self._announced or self._wish:
            return "conversation"
        return "chatter" if self.person_speaking or self.is_transcribing else "quiet"

    def wake(self, now: float) -> None:
        self._hand_over_story()
        self._wake(Turn("wake", deadline=now + WAIT_SECONDS))

    def listen(self, wish: Listen, now: float) -> None:
        if self._turn and self._announced:
            asked = _follow_up(wish, now)
            self._turn = replace(self._turn, deadline=asked.deadline, pause_seconds=asked.pause_seconds)
        else:
            self._wish = wish

    def forget(self) -> None:
        """Drop all the sound held, because the next frame comes from somewhere else."""
        self._frames.clear()
        self._speech.reset()
        self._wake_word.reset()
        self._turn = self._turn and self._turn.afresh()

    def give_up(self) -> None:
        """End the turn with nothing, even if Whisper has it."""
        if self._wish and not self._announced:
            self._announce("follow_up")
        self._wish = self._turn = self._at_whisper = None
        self._successor_waits = False
        self._announce(None)
        self.forget()

    def hear(self, frame: Samples, now: float, *, in_room: bool) -> None:
        """Take the frame that ended at `now`. Only sound from `in_room` can hold Trivet's own voice."""
        probability = self._speech.hear(frame)
        self._echo = self._echo.hear(self._mixer.quiet_seconds(now), FRAME_SECONDS, probability) if in_room else Echo()
        self._remember(silence(len(frame)) if self._echo.audible else frame, now)

        if self._wake_word.hear(frame) >= self._threshold:
            self._wake_word.reset()
            own_words = self._mixer.words_since(now - WAKE_MEMORY_SECONDS)
            if not (in_room and names_wake_word(own_words, self._wake_word.phrase)):
                self._heard_wake_word(now)
                return

        self._open_unprompted(now)
        if self._turn is None:
            return
        if self._echo.audible or self._mouth.is_busy:
            self._turn = replace(self._turn, deadline=self._turn.deadline + FRAME_SECONDS)
        if self._mouth.is_ringing and self._turn.stage == "speaking" and self._turn.may_be_a_story:
            self._turn = replace(self._turn, end_by=min(self._turn.end_by, now + WRAP_UP_SECONDS))
        self._turn = self._turn.hear(now, FRAME_SECONDS, 0.0 if self._echo.audible else probability)
        if self._at_whisper and not self._successor_waits and (whole := self._at_whisper.continued_by(self._turn)):
            self._turn, self._at_whisper = whole, None
        elif self._at_whisper is None and self._turn.stage == "spoken":
            self._transcribe(self._turn)
        elif self._at_whisper is None and self._turn.stage == "expired":
            self._turn = None
            self._announce(None)
        elif self._at_whisper is None and self._turn.stage == "speaking" and self._turn.may_be_a_story:
            self._turn = self._send_piece(self._turn, now)

    def _hand_over_story(self) -> None:
        """Starting afresh costs a command nothing, but must not cost a story all that was told."""
        turn = self._turn
        if turn and turn.stage == "speaking" and self._at_whisper is None and turn.is_a_story:
            self._transcribe(turn)

    def _heard_wake_word(self, now: float) -> None:
        if self._echo.audible:  # said over Trivet, so it was not kept; and what runs on from here is the person
            self._echo = Echo(audible=True)
            self.wake(now)
        else:
            self._hand_over_story()
            self._wake(Turn.after_wake_word(now))

    def _wake(self, turn: Turn) -> None:
        self._mouth.hush()
        self._mouth.chime()
        self._wish, self._turn = None, turn
        if self._at_whisper:
            self._successor_waits = True
        else:
            self._announce("wake")

    def _open_unprompted(self, now: float) -> None:
        """Open the turns that need no wake word: one that was asked for, and the gaps in a ring."""
        if self._announced or self._at_whisper:
            return
        if self._wish and not (self._mouth.is_busy or self._echo.audible):
            asked = _follow_up(self._wish, now)
            begun = self._turn if self._turn and self.person_speaking else asked  # a quick answer, over a ring
            self._turn = replace(begun, cue=asked.cue, deadline=asked.deadline, pause_seconds=asked.pause_seconds)
            self._wish = None
            self._announce("follow_up")
        elif self._mouth.is_ringing:
            self._turn = self._turn or Turn("ringing")
        else:
            self._turn = None

    def _announce(self, cue: Cue | None) -> None:
        if cue == self._announced:
            return
        ended, self._announced = self._announced, cue
        if ended:
            self._report(NothingHeard(ended))
        if cue:
            self._report(Listening(cue))

    def _remember(self, frame: Samples, now: float) -> None:
        self._frames.append((now, frame))
        oldest = self._at_whisper or (self._turn if self.person_speaking else None)
        needed_from = start_of_piece(oldest) if oldest else now
        while self._frames[0][0] < needed_from - IDLE_MEMORY_SECONDS:
            self._frames.popleft()

    def _send_piece(self, turn: Turn, now: float) -> Turn:
        """Give Whisper what a long turn holds so far, if this is a place to cut it."""
        if (cut_at := cut_point(turn, now, self._frames)) is None:
            return replace(turn, cut_at=kept_from(turn, now))
        if turn.cut_at is None:
            self._pieces = []
        speech, _ = self._sound(start_of_piece(turn), cut_at)
        pieces, woken = self._pieces, turn.woken and turn.cut_at is None
        self._worker.run(lambda: pieces.extend(self._whisper.transcribe(speech, woken=woken)[:1]), lambda _: None)
        return replace(turn, cut_at=cut_at)

    def _sound(self, start: float, end: float) -> tuple[Samples, float]:
        """What was heard between two times, and when its last frame ended."""
        kept = [(at, frame) for at, frame in self._frames if start < at <= end]
        return (np.concatenate([frame for _, frame in kept]), kept[-1][0]) if kept else (silence(0), end)

    def _whole_story(self, pieces: list[str], last_piece: Samples) -> tuple[str, ...]:
        told = [*pieces, *(self._whisper.transcribe(last_piece)[:1] if len(last_piece) else ())]
        return (" ".join(told),) if told else ()

    def _transcribe(self, turn: Turn) -> None:
        speech, until = self._sound(start_of_piece(turn), turn.last_speech_at + AFTER_SPEECH_SECONDS)
        unspoken = len(speech) - last_sound(speech, 2 * AFTER_SPEECH_SECONDS) if len(speech) else 0
        ended_at = until - unspoken / HEARING_RATE
        self._at_whisper, self._turn = turn, turn.afresh()
        if self._announced and not turn.may_be_only_wake_word:
            self._report(Transcribing())
        job = partial(
            self._whisper.transcribe,
            speech,
            self.household,
            woken=turn.woken,
            doubted=turn.may_be_only_wake_word,
        )
        if turn.cut_at is not None:
            job = partial(self._whole_story, self._pieces, speech)
        self._worker.run(job, partial(self._transcribed, turn, ended_at))

    def _transcribed(self, turn: Turn, ended_at: float, readings: tuple[str, ...]) -> None:
        if turn is not self._at_whisper:
            return
        successor_waits, self._successor_waits, self._at_whisper = self._successor_waits, False, None
        if readings:
            if self._announced and turn.may_be_only_wake_word:
                self._report(Transcribing())
            if self._announced and not successor_waits:
                self._turn = None
            self._announced = None
            self._report(Heard(readings[0], turn.cue, ended_at, readings[1:]))
        if successor_waits:
            self._announce("wake")


def _follow_up(wish: Listen, now: float) -> Turn:
    return Turn("follow_up", now + wish.seconds, max(wish.pause_seconds or 0, PAUSE_SECONDS))
