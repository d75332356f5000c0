"""Names from Trivet's own tables, to swap into the examples."""

from scripts.training.augment import PHRASES


def names_by_tag() -> dict[str, list[str]]:
    return {"person": PHRASES["people"]}
