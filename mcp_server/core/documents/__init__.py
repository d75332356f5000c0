"""Files that people bring and take away: read in one place, and recognised by whichever feature knows the kind.

`signatures` names what is no text, and `decoding` makes text of the rest. `records` reads JSON. `tables` finds the rows
of a CSV file, `sheets` reads their `dates` and `figures`, and `writing` writes them back. `skips` tells what was left.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from mcp_server.core.call import Commit
from mcp_server.core.documents.decoding import cleaned, decode, is_binary, is_misread
from mcp_server.core.documents.signatures import format_of
from mcp_server.core.replies import Refusal
from mcp_server.core.store import Database

MOST_BYTES = 10 * 1024 * 1024
MOST_LINES = 1_000_000

Cell = str | float | date | None
Rows = Iterable[Sequence[Cell]]


@dataclass(frozen=True)
class Document:
    name: str
    """The file's name, with no folder."""
    text: str
    """Every line ends in a plain newline, every space is a plain one, and there are no invisible characters."""

    @classmethod
    def decode(cls, name: str, content: bytes, charset: str = "") -> "Document":
        """`charset` is what a web server said that it is. With no name, the content was pasted."""
        called = name or "That"
        if len(content) > MOST_BYTES:
            raise Refusal(f"{called} is too big: the most is {MOST_BYTES // 2**20} MB.", code="too_big")
        if other := format_of(content):
            raise Refusal(f"{called} is {other.name}. {other.advice}", code="invalid")
        text = decode(content, charset)
        if is_binary(text):
            raise Refusal(f"{called} isn't a text file. If it's a spreadsheet, save it as CSV.", code="invalid")
        if is_misread(content, text):
            raise Refusal(f"{called} is in an encoding that I can't read. Save it as UTF-8.", code="invalid")
        text = cleaned(text)
        if not text.strip():
            raise Refusal(f"{called} is empty.", code="invalid")
        if text.count("\n") > MOST_LINES:
            raise Refusal(f"{called} has over {MOST_LINES:,} lines. Split it.", code="too_big")
        return cls(name, text)

    @property
    def title(self) -> str:
        """What the name says of the content: "pea soup", of "pea_soup (2).txt"."""
        stem = re.sub(r"(\.(osm|geo|geojson|txt|csv|ics))?\.[a-z]\w{1,9}$", "", self.name, flags=re.IGNORECASE)
        return " ".join(re.sub(r"[-_+]|\(\d+\)", " ", cleaned(stem)).split())[:80]

    def is_named(self, *endings: str) -> bool:
        return self.name.lower().endswith(endings)


@dataclass(frozen=True)
class Importer:
    kind: str
    """Such as "calendar". It is what `--kind` takes."""
    recognises: Callable[[Document], bool]
    read: Callable[[Document, datetime], Commit]
    """Given the local time. Runs in a worker thread, outside any transaction, and returns the step that saves."""
    export: Callable[[Database], Rows] | None = None
    """Headings, and then rows: all that the household has of this kind, as a table that `read` takes back."""
