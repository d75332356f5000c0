"""Importers: how a feature takes in a kind of file. `mcp_server.documents` has the readers that they share."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from mcp_server.core.call import Commit
from mcp_server.core.store import Database
from mcp_server.written.text import cleaned

Cell = str | float | date | None
Rows = Iterable[Sequence[Cell]]


@dataclass(frozen=True)
class Document:
    name: str
    """The file's name, with no folder."""
    text: str
    """Every line ends in a plain newline, every space is a plain one, and there are no invisible characters."""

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
