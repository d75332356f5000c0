"""Frames: what one request asks for, with its values as spans of the words that were said."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from mcp_server.language.words import Word

STRUCK = "x"
"""The tag of words that the speaker took back, or that only fill a pause."""
OLD = "old"
"""The tag of the value that a correction says was wrong."""
SAME = "same"
"""The label of a request that is the one before it over again, with other values."""


class Act(StrEnum):
    """How a request stands to the one before it. Answers, and talk that is not for Trivet, have labels instead."""

    NEW = "new"
    FOLLOW_UP = "follow-up"
    CORRECTION = "correction"


class Span(NamedTuple):
    tag: str
    """Empty for the words between values."""
    text: str


class Mark(NamedTuple):
    """What is known of one word."""

    tag: str = ""
    begins: bool = True
    """It opens a value, rather than carrying on the one before."""


@dataclass(frozen=True)
class Frame:
    label: str
    """An intent, and after a slash the variety of it: `list.remove/tick`."""
    spans: tuple[Span, ...]
    """Laid end to end, they are the request as it was said."""
    act: Act = Act.NEW
    confidence: float = 1.0
    unplaced: tuple[str, ...] = ()
    """Words that may well be a value, but that are in no span, or not surely in theirs."""

    @property
    def intent(self) -> str:
        return self.label.partition("/")[0]

    @property
    def text(self) -> str:
        """The request, without what was struck out."""
        said = "".join(" " if span.tag == STRUCK else span.text for span in self.spans)
        return " ".join(said.split()).replace(" ,", ",").replace(",,", ",").strip(" ,;")

    @property
    def values(self) -> list[Span]:
        return [span for span in self.spans if span.tag not in ("", STRUCK, OLD)]

    def said(self, tag: str) -> list[str]:
        return [span.text for span in self.spans if span.tag == tag]


Request = tuple[Frame, ...]
"""The readings of one request, the likeliest first."""


def spans_of(text: str, words: Sequence[Word], marks: Sequence[Mark]) -> tuple[Span, ...]:
    """Punctuation belongs to a value only between two of its words. A value may run on past an "um"."""
    spans: list[Span] = []
    at = words[0].start
    for word, mark in zip(words, marks, strict=True):
        if word.is_punctuation or not mark.tag:
            continue
        gap, said, at = text[at : word.start], text[word.start : word.end], word.end
        is_adjacent = bool(spans) and not any(map(str.isalnum, gap))
        if is_adjacent and spans[-1].tag == mark.tag and (mark.tag == STRUCK or not (mark.begins and gap)):
            spans[-1] = Span(mark.tag, spans[-1].text + gap + said)
        elif is_adjacent and not mark.begins and [span.tag for span in spans[-3:]] == [mark.tag, "", STRUCK]:
            spans[-3:] = [spans[-1], Span("", " "), Span(mark.tag, f"{spans[-3].text} {said}")]
        else:
            spans += [Span("", gap), Span(mark.tag, said)]
    return (*spans, Span("", text[at : words[-1].end]))
