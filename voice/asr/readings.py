"""Rules over Whisper's readings: the wake word removed, hallucinations dropped, and names repaired. Pure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches

from voice.events import Rival
from voice.tts.normaliser import spell_out
from voice.tts.numbers import NUMBER_WORDS, ordinal

# Scores are Whisper's mean log probability per token.
UNSURE = -0.55  # below it, nearly every sentence has a wrong word
PLAUSIBLE = -0.7
DOUBTFUL = -1.0
NONSENSE = -1.8
CLOSE = 2.5  # in log odds, for the whole of a reading
WAKING, WAKING_BEHIND = -10.0, 5.5
"""The least log probability of the wake word, and how far it may be behind what Whisper would rather write."""

GREETINGS = {"hey", "hay", "hi", "hello", "ok", "okay", "a", "eh", "oh"}
# What Whisper writes for a cough or a clatter, having learnt from subtitles.
PHANTOM = re.compile(r"(you|the|uh+|um+|h?m+)|.*(for watching|subtitles by|like and subscribe|next video).*")
NEGATIONS = {"no", "not", "never", "cannot", "none", "nothing", "nobody", "neither", "without"}
DECISIVE = {*NEGATIONS, *NUMBER_WORDS, *map(ordinal, (*range(1, 21), 30)), "once", "twice", "am", "pm"}
WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


@dataclass(frozen=True)
class Reading:
    text: str
    score: float
    no_speech: float = 0.0
    ran_on: bool = False
    """The decoder never reached an end: it was looping."""

    @property
    def has_words(self) -> bool:
        words = " ".join(_words(self.text))
        return bool(words) and not self.ran_on and not PHANTOM.fullmatch(words)

    @property
    def repeats_itself(self) -> bool:
        """It ends by beginning again, as a decoder does that has missed the end. People say only a word twice."""
        words = _words(self.text)
        return any(words[-count:] == words[:count] for count in range(2, len(words) // 2 + 1))

    @property
    def is_unsure(self) -> bool:
        """A word or two score low even when they are right."""
        return self.score < UNSURE and len(_words(self.text)) > 2

    @property
    def is_speech(self) -> bool:
        return self.has_words and self.score > (DOUBTFUL if self.no_speech > 0.6 else NONSENSE)


def repaired(text: str, rivals: Sequence[Rival], leads: Sequence[float]) -> str:
    """With each rival that wins its place. `leads` holds how much likelier than the text Whisper finds each of them."""
    winners: list[Rival] = []
    for rival, lead in sorted(zip(rivals, leads, strict=True), key=lambda each: -each[0].odds - each[1]):
        if lead + rival.odds > 0 and all(rival.end <= each.start or each.end <= rival.start for each in winners):
            winners.append(rival)
    for rival in sorted(winners, key=lambda each: -each.start):
        if _decisive_words(rival.put_into(text)) == _decisive_words(text):
            text = rival.put_into(text)
    return text


def alternatives(first: Reading, others: Sequence[Reading]) -> list[str]:
    """The readings that are nearly as likely as the first, and agree with it on every number and negation."""
    found = {tuple(words := _words(first.text)): first.text}
    for other in others:
        is_close = other.is_speech and (first.score - other.score) * (len(words) + 2) < CLOSE
        if is_close and _decisive_words(other.text) == _decisive_words(first.text):
            found.setdefault(tuple(_words(other.text)), other.text)
    return list(found.values())[1:]


def without_wake_word(text: str, phrase: str, *, just_said: bool = False) -> str:
    """Take the wake word off either end of the text, however it is spelt.

    Names that are merely like it ("Travis") go only after a greeting, or, if it was `just_said`, before a comma.
    """
    name = wake_name(phrase).replace(" ", "")
    while cut := _wake_word_end(text, name, just_said):
        text, just_said = text[cut:], False
    text = re.sub(rf"(,|\bhey,?)\s+(hey,?\s+)?{re.escape(name)}\b(?=\W*$)", "", text, flags=re.IGNORECASE)
    return re.sub(r"^(?:[\s,!?:;…–—]|[.-](?!\d))+", "", text).strip()


def names_wake_word(text: str, phrase: str) -> bool:
    return any(_likeness(word, name) >= 0.65 for name in _words(phrase)[-1:] for word in _words(text))


def wake_name(phrase: str) -> str:
    """The wake word without its greeting, which people often leave out."""
    return " ".join(word for word in _words(phrase) if word not in GREETINGS) or phrase.lower()


def is_wake_word(text: str, phrase: str, text_likelihood: float, wake_likelihood: float) -> bool:
    """Whether Whisper wrote the name, or found it nearly as likely as what it wrote: "Job is" for "Jarvis"."""
    if f" {wake_name(phrase)} " in f" {' '.join(_words(text))} ":
        return True
    return wake_likelihood > max(WAKING, text_likelihood - WAKING_BEHIND)


def only_adds(text: str, earlier: str, echoed: str) -> bool:
    """Whether the text is the earlier one, with at most some of the echoed words after it."""
    said, before, own = (_words(spell_out(each)) for each in (text, earlier, echoed))
    return said[: len(before)] == before and all(
        get_close_matches(word, own, cutoff=0.75) for word in said[len(before) :]
    )


def openings(text: str) -> list[str]:
    """Its first sentence, if more follows: that may be a command, and the rest the talk that it ran into."""
    first, *rest = re.split(r"(?<=[.!?])\s+", text, maxsplit=1)
    return [first] if rest else []


def _wake_word_end(text: str, name: str, just_said: bool) -> int:
    """Where the wake word ends in the opening words, or 0."""
    found = list(WORD.finditer(text))[:6]
    words = [re.sub(r"['’]", "", word[0].lower()) for word in found]
    for index, word in enumerate(words):
        greeted = index > 0 and words[index - 1] in GREETINGS - {"a"}
        opening = all(earlier in GREETINGS for earlier in words[:index])
        if not (opening or greeted):
            continue
        if word != name and "".join(words[index : index + 2]) == name:  # "Jar Vis"
            return found[index + 1].end()
        end = found[index].end()
        set_apart = not text[end:].strip() or text[end] in ",.!?"
        suspected = opening and ((greeted and set_apart) or (just_said and (greeted or set_apart)))
        whole = set_apart or len(word) >= len(name)  # "Alex is late" does not begin with "Alexa"
        if (likeness := _sound_likeness(word, name)) >= 0.65 and (suspected or (whole and likeness >= 0.85)):
            return end
    return 0


def _sound_likeness(word: str, name: str) -> float:
    return max(_likeness(word, name), (_likeness(word, name) + _likeness(_consonants(word), _consonants(name))) / 2)


def _consonants(word: str) -> str:
    for spelling, sound in (("ch|dj|^g", "j"), ("ce|ss|z", "s"), ("ph|f|b", "v"), ("[aeiouyh]", "")):
        word = re.sub(spelling, sound, word)
    return word


def _decisive_words(text: str) -> list[str]:
    words = _words(spell_out(text).replace("ay em", "am").replace("pee em", "pm"))
    return [word for word in words if word in DECISIVE or word.endswith("n't")]


def _words(text: str) -> list[str]:
    return WORD.findall(text.lower().replace("’", "'"))


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other, autojunk=False).ratio()
