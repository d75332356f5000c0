"""Whisper, on a short window where the speech fits one."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from voice.config import InstalledModel
from voice.readings import (
    PLAUSIBLE,
    SURE,
    Reading,
    is_lone_word,
    is_wake_word,
    near_misses,
    rank,
    wake_name,
    without_wake_word,
)
from voice.runtime import model_threads
from voice.sound import HEARING_RATE, Samples, silence

WAKE_WINDOW_SECONDS, SHORTEST_WINDOW_SECONDS, FULL_WINDOW_SECONDS = 3, 8, 30
ENDING_STATES, ENDING_COPIES = 50, 5
LONGEST_BRIEF_SECONDS = 13
HINTED_SECONDS = 7.5  # longer speech is its own context
WAKE_TOKENS = 12
TOKENS_PER_SECOND = 8  # about twice what anyone says
MOST_TOKENS = 448
HOUSEHOLD_TOKENS = 60
OPENING = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
ENGLISH_ONLY_OPENING = (OPENING[0], OPENING[-1])

# It names no number and no food: Whisper would hear them in any mumble.
KITCHEN_HINT = (
    "Set a timer. What's on my shopping list? Pause the timer. Add it to the list. Cancel my timers. "
    "Timer status. Resume the timer. Remind me later. Stop."
)


@dataclass(frozen=True)
class FirstReading:
    readings: tuple[str, ...] = ()
    second: Callable[[Sequence[str]], tuple[str, ...]] | None = None
    """Given further names to listen for, it gives better ones, perhaps, at the cost of decoding again."""


class Transcriber:
    def __init__(self, model: InstalledModel, wake_phrase: str) -> None:
        model.check()
        try:
            threads = model_threads()
            self._whisper = ctranslate2.models.Whisper(str(model.folder), compute_type="int8", intra_threads=threads)
            self._tokenizer = Tokenizer.from_file(str(model.folder / "tokenizer.json"))
        except Exception as error:  # the tokenizer raises nothing narrower
            raise model.fault(f"is damaged ({error})") from error
        self._wake_phrase = wake_phrase
        self._opening = OPENING if self._whisper.is_multilingual else ENGLISH_ONLY_OPENING
        self._spectrogram = FeatureExtractor()
        self._ending = np.tile(self._encode(silence(0), FULL_WINDOW_SECONDS)[:, -ENDING_STATES:], (1, ENDING_COPIES, 1))

    def transcribe(self, speech: Samples, household: Sequence[str] = (), **how: bool) -> tuple[str, ...]:
        """The readings of the speech, best first; none if it held no words. `how` is as for `read`."""
        first = self.read(speech, household, lambda: True, **how)
        return first.second(()) if first.second else first.readings

    def read(
        self,
        speech: Samples,
        household: Sequence[str] = (),
        is_wanted: Callable[[], bool] = lambda: True,
        *,
        woken: bool = False,
        doubted: bool = False,
        expected: bool = False,
        addressed: bool = False,
    ) -> FirstReading:
        """Read the speech, and leave a second reading for later if the first may turn out to be enough.

        `woken`: it starts with the wake word. `doubted`: that may be all it holds. `expected`: someone has
        called Trivet, so a sound may be a word. `addressed`: they surely spoke, so poor words are better than none.
        `is_wanted` is asked between steps, so that work on speech that has since gone on is dropped.
        """
        if not is_wanted():
            return FirstReading()
        seconds = len(speech) / HEARING_RATE
        fits = seconds < LONGEST_BRIEF_SECONDS
        states = self._encode_briefly(speech) if fits else self._encode(speech, FULL_WINDOW_SECONDS)
        if not is_wanted():
            return FirstReading()
        # Given the wake word as already written, Whisper cannot misspell it; given a comma, it cannot stop there.
        prefix = self._tokens(self._wake_phrase + ("" if doubted else ",")) if woken else []
        plain = self._decode(states, seconds, prefix)
        if (doubted and plain.score < PLAUSIBLE) or not is_wanted():
            return FirstReading()
        if (plain.ran_on or plain.repeats_itself) and fits:
            states = self._encode(speech, FULL_WINDOW_SECONDS)
            plain = self._decode(states, seconds, prefix)
        if not (plain.has_words if addressed else plain.is_speech):
            hinted = self._decode(states, seconds, prefix, self._hint(())) if expected else plain
            return FirstReading((hinted.text,) if is_lone_word(plain, hinted) else ())
        names = near_misses(plain.text, household)
        if (plain.score >= SURE and not names) or seconds > HINTED_SECONDS:
            return FirstReading((plain.text,))

        def second(may_mean: Sequence[str]) -> tuple[str, ...]:
            hint = self._hint([*may_mean, *names])
            return rank(plain, self._decode(states, seconds, prefix, hint)) if is_wanted() else ()

        return FirstReading((plain.text,), second)

    def hears_wake_word(self, speech: Samples) -> bool:
        """A quick look, with the word as a hint. With timestamps on, the decoder needs no silence after the speech."""
        states = self._encode(speech, WAKE_WINDOW_SECONDS)
        hint = [self._token("<|startofprev|>"), *self._tokens(f"{wake_name(self._wake_phrase).title()}.")]
        prompt = [*hint, *map(self._token, self._opening[:-1])]
        (result,) = self._whisper.generate(
            ctranslate2.StorageView.from_array(states),
            [prompt],
            beam_size=1,
            max_length=len(prompt) + 2 * WAKE_TOKENS,
            return_scores=True,
        )
        words = [token for token in result.sequences_ids[0] if token < self._token("<|endoftext|>")]
        return is_wake_word(Reading(self._tokenizer.decode(words), result.scores[0]), self._wake_phrase)

    def _encode(self, speech: Samples, seconds: int) -> Samples:
        window = np.concatenate([speech, silence(seconds * HEARING_RATE)])[: seconds * HEARING_RATE]
        features = np.ascontiguousarray(self._spectrogram(window, padding=0)[None], np.float32)
        return np.array(self._whisper.encode(ctranslate2.StorageView.from_array(features)))

    def _encode_briefly(self, speech: Samples) -> Samples:
        """Only as much as there is, and then the last second of a silent window, several times over.

        Without that the decoder cannot tell that nothing follows, and loops. The rest of the 30 s only slows it.
        """
        states = self._encode(speech, max(math.ceil(len(speech) / HEARING_RATE + 0.8), SHORTEST_WINDOW_SECONDS))
        return np.concatenate([states, self._ending], axis=1)

    def _decode(self, states: Samples, seconds: float, prefix: list[int], hint: Sequence[int] = ()) -> Reading:
        prompt = [*hint, *map(self._token, self._opening), *prefix]
        allowance = 12 + len(prefix) + round(seconds * TOKENS_PER_SECOND)
        # CTranslate2 writes at most half of max_length, and at most what the prompt leaves of it.
        max_length = min(max(2 * allowance, len(prompt) + allowance), MOST_TOKENS)
        (result,) = self._whisper.generate(
            ctranslate2.StorageView.from_array(states),
            [prompt],
            beam_size=1,
            max_length=max_length,
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        text = without_wake_word(self._tokenizer.decode(tokens), self._wake_phrase, just_said=bool(prefix))
        ran_on = len(tokens) >= min(allowance, max_length // 2) - 1
        score = result.scores[0] * len(tokens) / max(len(tokens) - len(prefix), 1)  # the prefix cost nothing
        return Reading(text, score, result.no_speech_prob, ran_on)

    def _hint(self, names: Sequence[str]) -> list[int]:
        own = self._tokens(", ".join(names) + ".")[-HOUSEHOLD_TOKENS:] if names else []
        return [self._token("<|startofprev|>"), *self._tokens(KITCHEN_HINT), *own]

    def _token(self, name: str) -> int:
        return self._tokenizer.encode(name, add_special_tokens=False).ids[0]

    def _tokens(self, text: str) -> list[int]:
        # A household's words are only ever text, even if they look like one of Whisper's <|commands|>.
        return list(self._tokenizer.encode(f" {text.replace('|', ' ')}", add_special_tokens=False).ids)
