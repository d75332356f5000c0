"""Say some of the examples with Piper, and keep what Whisper makes of them as further examples.

usage: python -m scripts.training.mishear COUNT      (rewrites each feature's language/heard.txt)
"""

import sys
from collections import defaultdict
from difflib import SequenceMatcher
from pathlib import Path
from random import Random

import numpy as np
import soxr

from appliance.conversation.understanding import Understanding
from appliance.models import models_folder
from mcp_server.catalogue import CATALOGUE
from mcp_server.language import Frame, corpus
from mcp_server.language.corpus import Example
from mcp_server.language.frames import Mark, spans_of
from mcp_server.language.words import wording, words_of
from scripts.training.check import fault_in
from voice import VoiceConfig
from voice.asr.transcriber import Transcriber
from voice.sound import HEARING_RATE, SPEAKING_RATE
from voice.tts.normaliser import spell_out
from voice.tts.synthesiser import Synthesiser

HEARD = "heard.txt"
LEAST_ALIKE = 0.6
NOISE = 0.02


def relabelled(example: Example, heard: str) -> Example | None:
    """The example's tags on other words. None, if they are too unlike, or a change straddles the edge of a value."""
    marked = [(word.plain, mark) for word, mark in corpus.marked_words(example.frames[0]) if not word.is_punctuation]
    words = [word for word in words_of(heard) if not word.is_punctuation]
    matcher = SequenceMatcher(None, [plain for plain, _ in marked], [word.plain for word in words], autojunk=False)
    marks: list[Mark] = []
    for kind, first, stop, start, end in matcher.get_opcodes():
        was = [mark for _, mark in marked[first:stop]]
        if kind == "equal" or len(was) == end - start:
            marks += was
        elif len({mark.tag for mark in was}) == 1 and not any(mark.tag and mark.begins for mark in was[1:]):
            marks += [Mark(was[0].tag, was[0].begins and at == 0) for at in range(end - start)]
        else:
            return None
    if matcher.ratio() < LEAST_ALIKE:
        return None
    line = corpus.written(Frame(example.label, spans_of(heard, words, marks))) + "?" * heard.endswith("?")
    return Example(line, example.label)


def main(count: int) -> None:
    random, noise, config = Random(14), np.random.default_rng(14), VoiceConfig(models_folder())
    piper, whisper = Synthesiser(config.piper_model()), Transcriber(config.whisper_model(), "Hey Jarvis")
    understanding, files = (
        Understanding(CATALOGUE),
        [each for each in CATALOGUE.understander.files if each.name != HEARD],
    )
    examples = [(path, example) for path in files for example in corpus.examples_in(path)]
    known = {wording(example.text) for _, example in examples}
    plain = [(path, each) for path, each in examples if not each.cues and len(each.frames) == 1 and each.act == "new"]
    found: dict[Path, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for path, example in random.sample(plain, count):
        sound = soxr.resample(
            piper.speak(spell_out(example.text), random.uniform(0.9, 1.4)), SPEAKING_RATE, HEARING_RATE
        )
        sound += noise.normal(0, NOISE * random.random(), len(sound)).astype(np.float32)
        heard = next(iter(whisper.read(sound, addressed=True).readings), "")
        if wording(heard) not in known and (new := relabelled(example, heard)) and not fault_in(understanding, new):
            known.add(wording(heard))
            found[path.with_name(HEARD)][new.label].append(new.line)
    for path, by_label in found.items():
        blocks = ("\n".join([f"## {label}", *lines, ""]) for label, lines in sorted(by_label.items()))
        path.write_text("\n".join(["# Other examples, as Whisper wrote them down from Piper's voice.", *blocks]))


if __name__ == "__main__":
    main(int(sys.argv[1]))
