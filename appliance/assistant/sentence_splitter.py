"""Splitting a model's streamed text into whole sentences fit for speaking."""

import re
from itertools import pairwise

_ASIDE = re.compile(r"<(think|thinking|reasoning|tool_call)>.*?(</\1>|\Z)|```.*?(```|\Z)", re.DOTALL | re.IGNORECASE)
_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St|vs|oz|lb))(?<!\b(?:Mrs|tsp|e\.g|i\.e))(?<!\btbsp)(?<!\bapprox)"
    r"[.!?…]+[\"'”’)*_]*[ \t]+(?=[^\sa-z])|\n"
)
_LIST_MARK = re.compile(r"^[ \t]*(?:[-*+•>]|#+|\d+[.)])[ \t]+", re.MULTILINE)
_LINK = re.compile(r"!?\[([^\]]*)\]\([^)]*\)")
_UNSPEAKABLE = re.compile(r"</?\w[^>]*>|https?://\S+|[*`#~\u2600-\u27bf\ufe0f\u200b-\u200d\U0001f000-\U0001faff]|-{3,}")
_NOT_TEXT = re.compile(r"[_|\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class SentenceSplitter:
    def __init__(self) -> None:
        self._written = ""
        self._given = 0

    def add(self, text: str) -> list[str]:
        """The sentences that this text completes."""
        self._written += text
        visible = _LIST_MARK.sub("", _ASIDE.sub("\n", self._written))
        ends = [0, *(found.end() for found in _END.finditer(visible))]
        whole = [said for start, end in pairwise(ends) if (said := _plain(visible[start:end]))]
        new, self._given = whole[self._given :], max(self._given, len(whole))
        return new

    def finish(self) -> list[str]:
        """What is left when the model has ended of its own accord. After a break, that would be half a sentence."""
        return self.add("\n")


def _plain(text: str) -> str:
    text = " ".join(_NOT_TEXT.sub(" ", _UNSPEAKABLE.sub("", _LINK.sub(r"\1", text))).split())
    text = re.sub(r" (?=[.,!?](?: |$))", "", text)
    if not any(map(str.isalnum, text)):
        return ""
    return text if text.rstrip("\"'”’)")[-1] in ".!?…:," else f"{text}."
