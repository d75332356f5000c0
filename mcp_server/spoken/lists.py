"""Splitting a spoken list into items: "milk, eggs and mac and cheese" is three."""

import re
from collections.abc import Iterable, Sequence

from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.quantities import read_unit
from mcp_server.spoken.words import key

# Names with "and" in them, by the words on either side of it.
_PAIRS = """
    mac/cheese, macaroni/cheese, half/half, salt/vinegar, fish/chips, sweet/sour, hot/sour, sweet/salty,
    sweet/spicy, hot/spicy, cookies/cream, peaches/cream, pork/beans, franks/beans, bangers/mash, surf/turf,
    steak/kidney, steak/ale, liver/onions, biscuits/gravy, shrimp/grits, spaghetti/meatballs, chicken/dumplings,
    bubble/squeak, pb/j, fruit/nut, rum/raisin, gin/tonic, oil/vinegar dressing, salt/pepper squid,
    salt/pepper shaker, salt/pepper grinder, cheese/onion crisps, cheese/onion chips, cheese/onion pasty,
    cheese/onion pie, sour cream/onion, sour cream/chive, bread/butter pickles, bread/butter pudding,
    peanut butter/jelly sandwich, ham/cheese sandwich, ham/cheese toastie, ham/pineapple pizza,
    chicken/mushroom pie, chicken/leek pie, leek/potato soup, tomato/basil soup, tomato/basil sauce,
    pea/ham soup, carrot/coriander soup, broccoli/stilton, broccoli/cheddar soup, garlic/herb, lemon/ginger tea,
    lemon/lime soda, honey/mustard dressing, sage/onion stuffing, spinach/ricotta, spinach/artichoke dip,
    oats/honey granola, apple/blackcurrant, cold/flu, cough/cold, black/white, nuts/bolts, arts/crafts,
    dustpan/brush, ben/jerry's, m/m's, m/s, a/w, b/q, h/m, at/t, head/shoulders, arm/hammer, johnson/johnson,
    lea/perrins, black/decker, good/plenty, mike/ike, barnes/noble, marks/spencer, tate/lyle, green/black's,
    shake/bake, spic/span, bed/breakfast, rock/roll, mix/match, pick/mix, wash/go, stop/shop
"""
_JOINED = frozenset(
    (key(left), key(right)) for left, _, right in (pair.strip().partition("/") for pair in _PAIRS.split(","))
)
# A comma between figures is part of a number, and "&" between letters is part of a name.
_BREAK = re.compile(
    r"((?<![0-9]),|,(?![0-9])|[;\n、，]|(?<=[^\W\d_]{4})[.?!](?= )"
    r"|(?<!\S)(?:and|&|plus|also|as well as|along with)(?![^\s,]))",
    re.IGNORECASE,
)
_LEADING = re.compile(r"(?:(?:some|more|the|then|maybe|um|uh|oh|please)(?: +(?:of +(?=the ))?|$))+", re.IGNORECASE)
_TRAILING = re.compile(r" (?:too|as well|please)$", re.IGNORECASE)


def read_items(text: str) -> list[str]:
    """The things that the text lists, in the order and letter case in which they were given."""
    pieces = _BREAK.split(re.sub(r"[^\S\n]+", " ", text))
    items = [pieces[0]]
    for joint, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        if joint.lower() in ("and", "&") and _belong_together(items[-1], piece):
            items[-1] += joint + piece
        else:
            items.append(piece)
    return [item for item in map(_tidied, items) if item]


def write_list(items: Iterable[str], conjunction: str = "and") -> str:
    """Things in a sentence: "milk, eggs and bread". A last comma is added where a name holds an "and"."""
    said = list(items)
    if len(said) < 2:
        return "".join(said)
    comma = "," if len(said) > 2 and any(f" {conjunction} " in item for item in said[-2:]) else ""
    return f"{', '.join(said[:-1])}{comma} {conjunction} {said[-1]}"


def write_some(items: Sequence[str], most: int) -> str:
    """The first few, and a count of the rest: "milk, eggs and 3 more". A last one is as quickly named as counted."""
    return write_list(items if len(items) <= most + 1 else [*items[:most], f"{len(items) - most} more"])


def _belong_together(left: str, right: str) -> bool:
    before, after = left[-80:].split()[-2:], right[:80].split()[:2]
    if not before or not after:
        return False
    ends = {key(before[-1]), key(" ".join(before))}
    starts = {key(after[0]), key(" ".join(after))}
    if any((end, start) in _JOINED for end in ends for start in starts):
        return True
    if before[-1].lower() in ("hundred", "thousand"):
        return read_number(f"{before[-1]} and {after[0]}") is not None
    # "Two and a half pounds" and "a pound and a half", but not "milk and a half pound of ham".
    if read_number(before[-1]) is None and read_unit(before[-1]) is None:
        return False
    shares = (read_number(after[0]), read_number(" ".join(after)))
    return any(share is not None and share < 1 for share in shares)


def _tidied(item: str) -> str:
    item = _TRAILING.sub("", item.strip(' .!?:…"“”。'))
    filler = _LEADING.match(item)
    return item[filler.end() :] if filler else item
