"""Foods that speech recognition spells as other words, none of which anyone would buy or cook."""

_MEANT = {
    "flower": "flour", "leak": "leek", "leaks": "leeks", "muscles": "mussels", "currents": "currants",
    "serial": "cereal", "meet": "meat", "bred": "bread", "chilly": "chili", "pairs": "pears", "beats": "beets",
    "pastor": "pasta", "tuner": "tuna", "stake": "steak", "carats": "carrots", "t": "tea",
}  # fmt: skip


def as_food(name: str) -> str:
    """The food that was meant, if the whole name is such a word. "Flower pots" are left alone."""
    return _MEANT.get(name.lower(), name)
