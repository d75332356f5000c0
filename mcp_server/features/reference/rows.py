"""The text files in the `tables` folder: a row a line, with "|" between its cells."""

import re
from collections.abc import Iterator
from pathlib import Path

from mcp_server.spoken.words import key

_CUTS = re.compile(r" (breast|thigh|wing|leg|drumstick|fillet|piece|slice)$")


def rows_of(table: str) -> Iterator[tuple[str, list[str]]]:
    """Each row's cells, after the name of the [section] that it stands in."""
    section = ""
    for line in (Path(__file__).with_name("tables") / f"{table}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif line and not line.startswith("#"):
            yield section, [cell.strip() for cell in line.split("|")]


def row_for(table: str, food: str) -> tuple[list[str], list[str]] | None:
    """The first row whose second cell holds a name that the food ends in, less that cell; and the words before it.

    So "chicken thighs" are found, but "rice pudding" is not rice.
    """
    words = _CUTS.sub("", key(food))
    for _, (kind, names, *rest) in rows_of(table):
        for name in map(key, names.split(", ")):
            if f" {words}".endswith(f" {name}"):
                return [kind, *rest], words.removesuffix(name).split()
    return None


def mentions(text: str, name: str) -> bool:
    return f" {key(name)} " in f" {key(text)} "
