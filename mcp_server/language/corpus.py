"""The annotated examples in each feature's `language` folder. `docs/changing/understanding.md` gives the notation.

## timer.start
put {duration nine minutes} on for the {name pasta} | list.add: and we need {item salt}
## timer.start correction after timer.start
no, {duration ten} not {old nine}
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mcp_server.language.frames import Act, Frame, Mark, Span
from mcp_server.language.words import Word, words_of

_HEADING = re.compile(r"## (?P<label>\S+)(?: (?P<act>follow-up|correction))?(?: after (?P<cues>.+))?")
_NEXT_REQUEST = re.compile(r" \| ([a-z_./-]+)(?: (follow-up|correction))?:(?= )")
_VALUE = re.compile(r"\{([a-z_]+) ([^{}]+)\}")
_MARKUP = re.compile(rf"{_NEXT_REQUEST.pattern}|\{{[a-z_]+ |\}}")


@dataclass(frozen=True)
class Example:
    line: str
    label: str
    act: Act = Act.NEW
    cues: tuple[str, ...] = ()
    """It means this only after one of these: an intent, a family of intents, a context, or a kind of question."""

    @property
    def text(self) -> str:
        return _MARKUP.sub("", self.line)

    @cached_property
    def frames(self) -> tuple[Frame, ...]:
        parts = [self.label, self.act, *_NEXT_REQUEST.split(self.line)]
        requests = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
        return tuple(Frame(label, _spans(words), Act(act or Act.NEW)) for label, act, words in requests)


def files_in(folders: Iterable[Path]) -> list[Path]:
    return [path for folder in folders for path in sorted(folder.glob("language/*.txt"))]


def examples_in(path: Path) -> Iterator[Example]:
    heading = None
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("##"):
            heading = _HEADING.fullmatch(line)
        elif line and not line.startswith("#"):
            if heading is None:
                raise ValueError(f"{path}:{number} needs a heading above it, such as ## timer.start")
            cues = tuple((heading["cues"] or "").split())
            yield Example(line, heading["label"], Act(heading["act"] or Act.NEW), cues)


def digest(paths: Iterable[Path]) -> str:
    """Changes whenever an example does, whichever file it is in."""
    examples = sorted(repr(example) for path in paths for example in examples_in(path))
    return hashlib.sha256("\n".join(examples).encode()).hexdigest()


def marked_words(frame: Frame) -> list[tuple[Word, Mark]]:
    return [(word, Mark(span.tag, at == 0)) for span in frame.spans for at, word in enumerate(words_of(span.text))]


def written(frame: Frame) -> str:
    """A request in the notation of the examples."""
    return "".join(f"{{{tag} {text}}}" if tag else text for tag, text in frame.spans)


def _spans(words: str) -> tuple[Span, ...]:
    parts = ["", *_VALUE.split(words)]
    tags = ["", *(tag for name in parts[2::3] for tag in (name, ""))]
    texts = [part for at, part in enumerate(parts) if at % 3 != 2][1:]
    return tuple(map(Span, tags, texts))
