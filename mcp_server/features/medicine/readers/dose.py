"""Reads how much of a medicine: "two", "5 ml", "half a tablet"."""

import re

from mcp_server.spoken.numbers import read_number, write_number
from mcp_server.spoken.words import plural, singular

_MEASURES = {
    "mg": "mg", "milligram": "mg", "mcg": "mcg", "microgram": "mcg", "g": "g", "gram": "g", "iu": "IU",
    "ml": "ml", "mil": "ml", "mls": "ml", "millilitre": "ml", "milliliter": "ml",
}  # fmt: skip
_COUNTED = frozenset(
    "tablet pill capsule puff drop unit spoon spoonful teaspoon tablespoon sachet spray patch dose lozenge".split()  # noqa: SIM905
)
MOST = 100_000


def read_dose(words: str) -> str | None:
    """In written form. Trivet keeps it and says it back, and never judges it."""
    parts = re.sub(r"(?<=\d)(?=[a-z])", " ", words.lower()).strip(" ,").removesuffix(" of").split()
    unit = singular(parts[-1]) if parts else ""
    unit = parts[-1] if parts and parts[-1] in _MEASURES else unit
    has_unit = unit in _MEASURES or unit in _COUNTED
    amount = " ".join(parts[:-1] if has_unit else parts)
    if amount in ("a", "an"):
        return f"1 {_MEASURES.get(unit, unit)}" if has_unit else None
    number = read_number(re.sub(r" (of )?an?$", "", amount))
    if number is None or not 0 < number <= MOST:
        return None
    if unit in _MEASURES:
        return f"{float(number):g} {_MEASURES[unit]}"
    return f"{write_number(number)} {plural(unit) if number > 1 else unit}" if has_unit else write_number(number)


def is_a_measure(dose: str) -> bool:
    """ "5 ml" is, and "2 tablets" is a count."""
    return dose.rpartition(" ")[2] in _MEASURES.values()
