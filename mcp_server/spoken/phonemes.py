"""Grapheme-to-phoneme conversion, by the espeak-ng that ships in piper-tts. One character stands for one phoneme."""

import re
import sys
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

from mcp_server.spoken.words import fold

VOWELS = "iɪAɛæaɑɔOʊuəɜYWQ"
"""IPA, but for the diphthongs of bay, boat, buy, bough and boy. `a` is the vowel of "pasta", and `ɑ` that of "pot"."""
CONSONANTS = "pbtdkgfvθðszʃʒCJmnŋlrRwjh"
"""`C` and `J` begin "chin" and "gin". `R` is an r with no vowel after it, which many accents drop."""

_VOICE = "en-us"
_LONGEST_WORD = 40
_FROM_IPA = {
    "eɪ": "A", "oʊ": "O", "aɪ": "Y", "aʊ": "W", "ɔɪ": "Q", "tʃ": "C", "dʒ": "J", "ɚɹ": "ər", "ɚ": "ər", "ɜːɹ": "ɜr",
    "ɜ": "ɜr", "n̩": "ən", "ɹ": "r", "ɡ": "g", "ɾ": "t", "ʔ": "t", "x": "k", "ɬ": "l", "ɐ": "ə", "ʌ": "ə", "ᵻ": "ɪ",
    "o": "ɔ", "e": "ɛ", "ɪj": "i",
}  # fmt: skip
_IPA = re.compile("|".join([*sorted(_FROM_IPA, key=len, reverse=True), f"[{VOWELS}{CONSONANTS}]"]))
_DROPPABLE_R = re.compile(f"r(?![{VOWELS}])")


def phonemes(words: str) -> str:
    """How English words are said, without stress or word breaks. Empty if any is in a script that it cannot say."""
    parts = fold(words).split()
    if not all(part.isascii() and len(part) <= _LONGEST_WORD for part in parts):
        return ""
    return "".join("ə" if part == "a" and len(parts) > 1 else _of_word(part) for part in parts)


@lru_cache(maxsize=4096)
def _of_word(word: str) -> str:
    ipa = _ipa(re.sub("(?<=^.)yr$", "ire", word))  # "Myr" is how Whisper writes "mire"
    if len(word) > 2 and "w" not in word and re.search("w[ˈˌ]?aɪ", ipa) and "y" in word:  # "Mya" was read as initials
        ipa = _ipa(word.replace("y", "i"))
    said = "".join(_FROM_IPA.get(each, each) for each in _IPA.findall(ipa))
    return _DROPPABLE_R.sub("R", said if "o" in word else said.replace("ɑ", "a"))


def _ipa(word: str) -> str:
    """espeak is not thread-safe, but its bridge holds the interpreter's lock for the whole of a call."""
    espeak, usual = _espeak()
    # espeak has one voice to a process, and Piper sets its own. Setting it costs twenty times as much as looking.
    if "piper" in sys.modules and espeak.get_phonemes("tomato water") != usual:
        espeak.set_voice(_VOICE)
    return re.sub(r"\(.*?\)", "", "".join(clause for clause, _, _ in espeak.get_phonemes(word)))


@cache
def _espeak() -> tuple[ModuleType, object]:
    """The bridge alone, which takes 2 ms and 1 MB: importing it through its package would load onnxruntime."""
    package = find_spec("piper")
    folder = Path(package.origin).parent if package and package.origin else None
    spec = PathFinder.find_spec("piper.espeakbridge", [str(folder)]) if folder else None
    if not (folder and spec and spec.loader):
        raise ModuleNotFoundError("piper-tts is not installed, and names are matched with its espeak-ng.")
    bridge = module_from_spec(spec)
    spec.loader.exec_module(bridge)
    bridge.initialize(str(folder / "espeak-ng-data"))
    bridge.set_voice(_VOICE)
    return bridge, bridge.get_phonemes("tomato water")
