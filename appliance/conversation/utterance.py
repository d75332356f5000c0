"""A sentence as plain words for matching, each of which remembers where it stood in the original."""

import re
from dataclasses import dataclass

_WORD = re.compile(r"[^\s,;!?()\"“”…—–-]+|(?<!\w)-(?=\d)")
_EDGES = ".:'"
_POSSESSIVE = "'s"

_WHOLE = {
    "can't": "can not", "cannot": "can not", "won't": "will not", "let's": "lets", "shan't": "shall not",
    "wanna": "want to", "gonna": "going to", "gotta": "got to", "gimme": "give me", "nevermind": "never mind",
    "cant": "can not", "wont": "will not", "im": "i am", "ive": "i have", "youre": "you are", "weve": "we have",
}  # fmt: skip
_BEFORE_IS = "what|that|it|there|where|who|how|when|here|he|she"
_CONTRACTIONS = (
    (re.compile(r"(do|does|did|is|are|was|were|has|have|had|would|should|could)n'?t"), r"\1 not"),
    (re.compile(rf"({_BEFORE_IS})'s"), r"\1 is"),
    (re.compile(r"(what|that|there|where|how|when)s"), r"\1 is"),
    (re.compile(r"(\w+)'re"), r"\1 are"),
    (re.compile(r"(\w+)'ve"), r"\1 have"),
    (re.compile(r"(\w+)'ll"), r"\1 will"),
    (re.compile(r"(\w+)'d"), r"\1 would"),
    (re.compile(r"i'm"), "i am"),
)


@dataclass(frozen=True)
class Word:
    plain: str
    start: int
    end: int


@dataclass(frozen=True)
class Utterance:
    original: str
    words: tuple[Word, ...]

    @classmethod
    def of(cls, text: str) -> "Utterance":
        text = text.replace("’", "'")
        words = []
        for found in _WORD.finditer(text):
            bare = found[0].strip(_EDGES)
            start = found.start() + found[0].find(bare)
            end = start + len(bare)
            expanded = _expanded(bare.lower())
            if expanded.endswith(_POSSESSIVE):
                words += [Word(expanded[:-2], start, end - 2), Word(_POSSESSIVE, end - 2, end)]
            else:
                words += [Word(plain, start, end) for plain in expanded.split()]
        return cls(text, tuple(words))

    def span(self, first: int, stop: int) -> str:
        """Words as they were given, with their case and the punctuation between them."""
        return self.original[self.words[first].start : self.words[stop - 1].end]


def plain_template(template: str) -> str:
    """Let a template spell "what's" and "Mia's" as people do."""
    template = re.sub(r"\b[a-z]+'[a-z]+\b", lambda word: _expanded(word[0]), template)
    return re.sub(r"(?<=[\w}>)\]])'s\b", f" {_POSSESSIVE}", template)


def _expanded(word: str) -> str:
    if word in _WHOLE:
        return _WHOLE[word]
    for pattern, replacement in _CONTRACTIONS:
        if pattern.fullmatch(word):
            return pattern.sub(replacement, word)
    return word
