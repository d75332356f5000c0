"""Whisper on CTranslate2: encoding speech, decoding it, and scoring a given text against it."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from voice.asr.readings import Reading
from voice.asr.spectrogram import spectrogram
from voice.config import InstalledModel
from voice.runtime import model_threads
from voice.sound import HEARING_RATE, Samples, silence

STATES_PER_SECOND = 50
SHORTEST_SECONDS, MARGIN_SECONDS, ROOMY_MARGIN_SECONDS = 2.0, 0.4, 3.0
STOCK_SHORTEST_SECONDS, STOCK_LONGEST_SECONDS, FULL_SECONDS = 8, 13, 30
ENDING_COPIES = 5
TOKENS_PER_SECOND = 8  # about twice what anyone says
MOST_TOKENS, MOST_NAME_TOKENS = 448, 64
OPENING = "<|startoftranscript|><|en|><|transcribe|><|notimestamps|>"
ENGLISH_ONLY_OPENING = "<|startoftranscript|><|notimestamps|>"


@dataclass(frozen=True)
class Encoded:
    states: Samples
    seconds: float
    """Of the speech, without the silence that was put after it."""


class Whisper:
    def __init__(self, model: InstalledModel) -> None:
        model.check()
        try:
            threads = model_threads()
            self._model = ctranslate2.models.Whisper(str(model.folder), compute_type="int8", intra_threads=threads)
            self._tokenizer = Tokenizer.from_file(str(model.folder / "tokenizer.json"))
            self.is_adapted = bool(json.loads((model.folder / "config.json").read_bytes()).get("adaptation"))
            """Its decoder has learnt short windows, and to take a name from a list only when that name is said."""
        except Exception as error:  # the tokenizer raises nothing narrower
            raise model.fault(f"is damaged ({error})") from error
        self._opening = self._commands(OPENING if self._model.is_multilingual else ENGLISH_ONLY_OPENING)
        self._ending = (
            None if self.is_adapted else self._states(silence(0), FULL_SECONDS)[:, -STATES_PER_SECOND:].copy()
        )

    def encode(self, speech: Samples, *, roomy: bool = False) -> Encoded:
        """On as short a window as the decoder can take. `roomy` is for a second try, after it has looped."""
        seconds = len(speech) / HEARING_RATE
        if self._ending is None:
            window = max(seconds + (ROOMY_MARGIN_SECONDS if roomy else MARGIN_SECONDS), SHORTEST_SECONDS)
            return Encoded(self._states(speech, min(window, FULL_SECONDS)), seconds)
        if roomy or seconds >= STOCK_LONGEST_SECONDS:
            return Encoded(self._states(speech, FULL_SECONDS), seconds)
        # A stock decoder cannot tell that nothing follows unless it sees the end of a silent window.
        states = self._states(speech, max(math.ceil(seconds + 0.8), STOCK_SHORTEST_SECONDS))
        return Encoded(np.concatenate([states, *[self._ending] * ENDING_COPIES], axis=1), seconds)

    def decode(self, speech: Encoded, names: Sequence[str] = (), begun: str = "", most: int = 1) -> list[Reading]:
        """The likeliest readings, the best first. They all start with `begun`, and may use `names`."""
        prefix = self._tokens(begun) if begun else []
        prompt = [*self._listed(names), *self._opening, *prefix]
        allowance = 12 + len(prefix) + round(speech.seconds * TOKENS_PER_SECOND)
        # CTranslate2 writes at most half of max_length, and at most what the prompt leaves of it.
        max_length = min(max(2 * allowance, len(prompt) + allowance), MOST_TOKENS)
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(speech.states),
            [prompt],
            beam_size=most,
            num_hypotheses=most,
            max_length=max_length,
            return_scores=True,
            return_no_speech_prob=not self.is_adapted,
            suppress_blank=not self.is_adapted,  # which writes nothing for noise
        )
        return [
            Reading(
                self._tokenizer.decode(tokens),
                score * len(tokens) / max(len(tokens) - len(prefix), 1),  # the prefix cost nothing
                result.no_speech_prob,
                ran_on=len(tokens) >= min(allowance, max_length // 2) - 1,
            )
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def likelihoods(self, speech: Encoded, texts: Sequence[str], names: Sequence[str] = ()) -> list[float]:
        """The log probability that each text is what was said."""
        results = self._model.align(
            ctranslate2.StorageView.from_array(np.repeat(speech.states, len(texts), axis=0)),
            [*self._listed(names), *self._opening[:-1]],
            [self._tokens(text)[: MOST_TOKENS - 2 * MOST_NAME_TOKENS] for text in texts],
            2 * speech.states.shape[1],
        )
        return [float(np.log(np.maximum(each.text_token_probs, 1e-12)).sum()) for each in results]

    def _states(self, speech: Samples, seconds: float) -> Samples:
        length = round(seconds * STATES_PER_SECOND) * HEARING_RATE // STATES_PER_SECOND
        features = spectrogram(np.concatenate([speech, silence(length)])[:length])[None]
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(features)))

    def _listed(self, names: Sequence[str]) -> list[int]:
        tokens = self._tokens(", ".join(names))[:MOST_NAME_TOKENS]
        return [*self._commands("<|startofprev|>"), *tokens, *self._commands(".")] if names else []

    def _tokens(self, text: str) -> list[int]:
        # A household's words are only ever text, even if they look like one of Whisper's <|commands|>.
        return self._commands(f" {text.replace('|', ' ')}")

    def _commands(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
