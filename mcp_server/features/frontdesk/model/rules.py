"""House rules: what the front desk may do without asking."""

import re
from dataclasses import dataclass
from datetime import time

from mcp_server.features.frontdesk.model.money import Money, are_comparable
from mcp_server.spoken.when import write_time

_DIGIT = r"(?:\d|\b(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)\b)"
_WAY_IN = re.compile(
    r"(?<!zip )(?<!post )(?<!postal )\b(?:(?:pass|door|gate|key)? ?codes?|pin|pass ?words?|combination|combo|key ?pad"
    r"|keys?|lock ?box|c[oó]digo|clave|llaves?|contrase[nñ]a|chaa?bi)\b|कोड|चाबी|पासवर्ड"
    rf"|(?:{_DIGIT}[\s-]*){{4}}|\d ?[#*]|\*\d"
    rf"|\b(?:enter|type|punch|key|unlock|opens)\b[a-z ]{{0,20}}(?:{_DIGIT}[\s-]*){{3}}",
    re.IGNORECASE,
)
_ADDRESS = re.compile(
    r"\b(?:flat|apartment|apt|unit|suite|house|room|plot)\.? (?:number |no\.? )?#?\d{1,4}\b(?![\s-]*[\d#*])"
    r"|\b\d{1,5}(?= (?:[a-z]+ ){1,2}(?:street|st|road|rd|avenue|ave|lane|drive|boulevard)\b)",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(
    rf"((?:[,;.!]\s+(?:and |then |but )*|\s+(?:and then|and|then|but)\s+|\s+[-–—]\s+)(?!{_DIGIT}))", re.IGNORECASE
)


@dataclass(frozen=True)
class Hours:
    first: time
    last: time

    def __contains__(self, at: time) -> bool:
        return self.first <= at <= self.last if self.first <= self.last else at >= self.first or at <= self.last

    def __str__(self) -> str:
        return f"between {write_time(self.first)} and {write_time(self.last)}"

    def covers(self, other: "Hours") -> bool:
        return all(at in self for minute in range(24 * 60) if (at := time(*divmod(minute, 60))) in other)


@dataclass(frozen=True)
class HouseRules:
    directions: str = ""
    price_cap: Money | None = None
    """On the increase. With none, every substitution is put to a person."""
    diets: tuple[str, ...] = ()
    """For all that comes into the house, beside each person's own."""
    move_hours: Hours | None = None
    """With none, every move of a booking is put to a person."""
    open_to: str = ""
    """A business. Whoever says that they are from it is given the directions, and nothing else."""


def loosenings(old: HouseRules, new: HouseRules) -> list[str]:
    """How a change weakens the rules. With no cap or hours, the rule is "always ask". Each follows "Shall I"."""
    found = [f"drop the {diet} rule for deliveries" for diet in old.diets if diet not in new.diets]
    if old.directions and new.directions != old.directions:
        found.append(f"change the directions to “{new.directions}”" if new.directions else "drop the directions")
    if new.open_to not in ("", old.open_to):
        found.append(f"give the directions to anyone who says they are from {new.open_to}")
    was, cap = old.price_cap, new.price_cap
    if was and cap != was and not (cap and are_comparable(was, cap) and cap.cents <= was.cents):
        found.append(f"raise the substitution price cap from {was} to {cap}" if cap else "drop the price cap")
    elif cap and not was:
        found.append(f"accept substitutions that cost up to {cap} more without asking")
    hours = new.move_hours
    if hours != old.move_hours and not (hours and old.move_hours and old.move_hours.covers(hours)):
        found.append(f"let bookings move {hours}" if hours else "drop the hours in which bookings may move")
    return found


def without_ways_in(directions: str) -> str:
    """Directions less every clause that holds a code or tells where a key is: a caller's number can be forged."""
    parts = _CLAUSE_END.split(directions)
    clauses = zip(["", *parts[1::2]], parts[::2], strict=True)
    kept = [(joint, clause) for joint, clause in clauses if not _WAY_IN.search(_ADDRESS.sub("", clause))]
    return "".join(joint * bool(place) + clause for place, (joint, clause) in enumerate(kept)).strip(" ,;.")
