"""The text tables in `data`, a row a line with "|" between cells, and the simplest: portions and storage times."""

import re
from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.region import Units
from mcp_server.features.food import write_measure
from mcp_server.spoken.words import capitalised, counted, key

_CUTS = re.compile(r" (breast|thigh|wing|leg|drumstick|fillet|piece|slice)$")
_COOKED = re.compile(
    r"\b(leftover|left over|cooked|roast(ed)?(?= )|rotisserie|fried|grilled|baked|boiled|steamed|poached|scrambled)\b"
)
_CHANGES_NOTHING = frozenset({"a", "an", "the", "my", "our", "some", "raw", "fresh", "whole", "uncooked", "boneless"})


def rows_of(table: str) -> Iterator[tuple[str, list[str]]]:
    """Each row's cells, after the name of the [section] that it stands in."""
    section = ""
    for line in (Path(__file__).parents[1] / "data" / f"{table}.txt").read_text(encoding="utf-8").splitlines():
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


def portion(food: str, people: int, units: Units) -> str:
    if (found := row_for("portions", food)) is None:
        return f"I don't know how much {food} to allow."
    (kind, grams), _ = found
    return (
        f"For {counted(people, 'person')}, allow about {write_measure(int(grams) * people, 'gram', units)} of {kind}."
    )


def keeping_time(food: str) -> str:
    if (row := _row(food)) is None:
        return f"I don't know how long {food} can be kept. Go by the date on it."
    kind, fridge, freezer = row
    frozen = f", or {freezer} in the freezer" if freezer else ", and not for freezing"
    return f"{capitalised(kind)}: {fridge} in the fridge{frozen}."


def _row(food: str) -> list[str] | None:
    """A raw food's time holds only if nothing has been done to it: deviled eggs do not keep for weeks."""
    row, other_words = row_for("keeping_times", food) or (None, [])
    if row and (not row[0].startswith("raw ") or _CHANGES_NOTHING.issuperset(other_words)):
        return row
    if _COOKED.search(key(food)) and (leftovers := row_for("keeping_times", "leftovers")):
        return leftovers[0]
    return None
