"""Whisper, on a short window where the speech fits one."""

import os
from collections.abc import Sequence

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from voice.config import InstalledModel
from voice.readings import PLAUSIBLE, SURE, Reading, near_misses, rank, without_wake_word
from voice.sound import HEARING_RATE, Samples, silence

SHORT_WINDOW_SECONDS, FULL_WINDOW_SECONDS = 8, 30
TOKENS_PER_SECOND = 8  # about twice what anyone says
MOST_TOKENS = 448
HOUSEHOLD_TOKENS = 60
OPENING = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")

# It names no number and no food: Whisper would hear them in any mumble.
KITCHEN_HINT = (
    "Set a timer. What's on my shopping list? Pause the timer. Add it to the list. Cancel my timers. "
    "Timer status. Resume the timer. Remind me later. Stop."
)


class Transcriber:
    def __init__(self, model: InstalledModel, wake_phrase: str) -> None:
        model.check()
        try:
            threads = min(os.cpu_count() or 1, 4)
            self._whisper = ctranslate2.models.Whisper(str(model.folder), compute_type="int8", intra_threads=threads)
            self._tokenizer = Tokenizer.from_file(str(model.folder / "tokenizer.json"))
        except Exception as error:  # the tokenizer raises nothing narrower
            raise model.fault(f"is damaged ({error})") from error
        self._wake_phrase = wake_phrase
        self._spectrogram = FeatureExtractor()
        self._silence = self._encode(silence(0), FULL_WINDOW_SECONDS)

    def transcribe(
        self, speech: Samples, household: Sequence[str] = (), *, woken: bool = False, doubted: bool = False
    ) -> tuple[str, ...]:
        """The readings of the speech, best first; none if it held no words.

        `woken`: it starts with the wake word. `doubted`: that may be all it holds.
        """
        seconds = len(speech) / HEARING_RATE
        fits = seconds < SHORT_WINDOW_SECONDS - 0.5
        states = self._encode_briefly(speech) if fits else self._encode(speech, FULL_WINDOW_SECONDS)
        # Given the wake word as already written, Whisper cannot misspell it; given a comma, it cannot stop there.
        prefix = self._tokens(self._wake_phrase + ("" if doubted else ",")) if woken else []
        plain = self._decode(states, seconds, prefix)
        if doubted and plain.score < PLAUSIBLE:
            return ()
        if plain.ran_on and fits:
            states = self._encode(speech, FULL_WINDOW_SECONDS)
            plain = self._decode(states, seconds, prefix)
        if not plain.is_speech:
            return ()
        names = near_misses(plain.text, household)
        if (plain.score >= SURE and not names) or not fits:  # long speech is its own context
            return (plain.text,)
        return rank(plain, self._decode(states, seconds, prefix, self._hint(names)))

    def _encode(self, speech: Samples, seconds: int) -> Samples:
        window = np.concatenate([speech, silence(seconds * HEARING_RATE)])[: seconds * HEARING_RATE]
        features = np.ascontiguousarray(self._spectrogram(window, padding=0)[None], np.float32)
        return np.array(self._whisper.encode(ctranslate2.StorageView.from_array(features)))

    def _encode_briefly(self, speech: Samples) -> Samples:
        """A quarter of the work. The decoder loops unless it sees all 30 s, so stored silence makes up the rest."""
        states = self._encode(speech, SHORT_WINDOW_SECONDS)
        return np.concatenate([states, self._silence[:, states.shape[1] :]], axis=1)

    def _decode(self, states: Samples, seconds: float, prefix: list[int], hint: Sequence[int] = ()) -> Reading:
        prompt = [*hint, *map(self._token, OPENING), *prefix]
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
