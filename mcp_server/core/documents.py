"""Files that people bring: decoded in one place, and recognised by whichever feature knows the kind."""

import codecs
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from mcp_server.core.call import Commit
from mcp_server.core.replies import Refusal

MOST_BYTES = 10 * 1024 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@dataclass(frozen=True)
class Document:
    name: str
    """The file's name, with no folder."""
    text: str
    """Every line ends in a plain newline."""

    @classmethod
    def decode(cls, name: str, content: bytes) -> "Document":
        if len(content) > MOST_BYTES:
            raise Refusal(f"{name} is too big: the most is {MOST_BYTES // 2**20} MB.", code="too_big")
        try:
            text = content.decode(_encoding(content))
        except UnicodeDecodeError:
            text = content.decode("cp1252", errors="replace")
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")
        if "\0" in text:
            raise Refusal(f"{name} isn't a text file. If it's a spreadsheet, save it as CSV.", code="invalid")
        if not text.strip():
            raise Refusal(f"{name} is empty.", code="invalid")
        return cls(name, text)


@dataclass(frozen=True)
class Importer:
    kind: str
    """Such as "calendar". It is what `trivet import --kind` takes."""
    recognises: Callable[[Document], bool]
    read: Callable[[Document, datetime], Commit]
    """Given the local time. Runs in a worker thread, outside any transaction, and returns the step that saves."""


def _encoding(content: bytes) -> str:
    if marked := next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None):
        return marked
    even, odd = content[:200:2], content[1:200:2]
    if 2 * odd.count(0) > len(odd) > 0 == even.count(0):
        return "utf-16-le"
    return "utf-16-be" if 2 * even.count(0) > len(even) > 0 == odd.count(0) else "utf-8"
