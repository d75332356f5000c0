"""What a supermarket sells besides food. Pure."""

import re

from mcp_server.spoken.words import key

# Many are named after a food: kitchen roll, coconut shampoo, chicken cat food.
_HOUSEHOLD = (
    r"\b((kitchen|toilet|loo|paper|tea) (roll|paper|towel)|(bin|trash|garbage|sandwich|freezer) (bag|liner)"
    r"|(cat|dog|pet|bird|fish|baby) (food|litter|treat|biscuit)|(baking|parchment|greaseproof) paper|parchment"
    r"|(coffee|water) filter|(cling|plastic) (film|wrap)|(body|face|hand|sun|shaving) (wash|cream|lotion)"
    r"|washing (up( liquid)?|powder)|shower gel|dishwasher( tablet| pod)?|light bulb|band aid|foil|soap|shampoo"
    r"|conditioner|detergent|softener|bleach|cleaner|laundry|deodorant|toothpaste|toothbrush|mouthwash|tissue|napkin"
    r"|wipe|nappy|diaper|battery|candle|razor|floss|sunscreen|plaster)\b"
)
# In "we need to do the laundry" and "we need a new dishwasher", nothing is to be put in a basket.
_NOT_ALONE = ("laundry", "dishwasher", "washing up", "cleaner")


def is_in_household_aisle(name: str) -> bool:
    return bool(re.search(_HOUSEHOLD, key(name)))


def is_household_good(name: str) -> bool:
    """Stricter, for a sentence that could be about anything: the name must end in what it is."""
    thing = key(name)
    return thing.endswith("sponge") or (bool(re.search(f"{_HOUSEHOLD}$", thing)) and not thing.endswith(_NOT_ALONE))
