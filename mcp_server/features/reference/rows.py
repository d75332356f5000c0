"""The text files in the `tables` folder: a row a line, with "|" between its cells."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.spoken.words import key


def rows_of(table: str) -> Iterator[tuple[str, list[str]]]:
    """Each row's cells, after the name of the [section] that it stands in."""
    section = ""
    for line in (Path(__file__).with_name("tables") / f"{table}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif line and not line.startswith("#"):
            yield section, [cell.strip() for cell in line.split("|")]


def mentions(text: str, name: str) -> bool:
    return f" {key(name)} " in f" {key(text)} "
