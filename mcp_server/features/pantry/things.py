"""What is known of each thing in the house, and how buying and using change that. Pure."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from mcp_server.features.food import convert
from mcp_server.features.pantry.naming import families, family_of, identity, is_kind_of, same_thing
from mcp_server.spoken.words import key

MOST_AMOUNT = 1_000_000


class Level(StrEnum):
    IN_STOCK = "in_stock"
    LOW = "low"
    OUT = "out"
    UNKNOWN = "unknown"
    """Only its purchases or its usual product are known."""


@dataclass(frozen=True)
class Thing:
    name: str
    level: Level = Level.UNKNOWN
    amount: float | None = None
    unit: str = ""
    """Empty when things are counted."""
    known_on: date | None = None
    """The day on which the stock was last seen or added to."""
    expires: date | None = None
    volunteered: bool = False
    """Someone has said that it is running out, so that is no news to announce."""
    usual_product: str = ""
    id: int | None = None

    @property
    def on_hand(self) -> bool:
        return self.level in (Level.IN_STOCK, Level.LOW)


@dataclass(frozen=True)
class Purchase:
    day: date
    amount: float | None = None
    unit: str = ""
    product: str = ""


class Stock:
    """Things, to go through or to look up by any of their names."""

    def __init__(self, things: Iterable[Thing] = ()) -> None:
        self._alike: dict[str, dict[str, Thing]] = {}
        self._by_family: dict[str, list[Thing]] | None = None
        for thing in things:
            self.put(thing)

    def __iter__(self) -> Iterator[Thing]:
        return (thing for alike in self._alike.values() for thing in alike.values())

    def put(self, thing: Thing) -> None:
        shared = identity(thing.name)
        self._alike[shared] = self._alike.get(shared, {}) | {key(thing.name): thing}  # a copy may hold the old one
        self._by_family = None

    def copy(self) -> "Stock":
        twin = Stock()
        twin._alike = self._alike.copy()
        return twin

    def on_hand_by_family(self) -> Mapping[str, Sequence[Thing]]:
        """A thing is under each name that it might pass for: see `family_of`."""
        if self._by_family is None:
            self._by_family = {}
            for thing in self:
                for family in families(thing.name) if thing.on_hand else ():
                    self._by_family.setdefault(family, []).append(thing)
        return self._by_family

    def find(self, name: str) -> Thing | None:
        """This very thing, in any case, number or synonym. None means never seen, which is not the same as out."""
        alike = self._alike.get(identity(name), {})
        same = (thing for thing in alike.values() if same_thing(thing.name, name))
        return alike.get(key(name)) or min(same, key=lambda thing: not thing.on_hand, default=None)

    def kinds_of(self, name: str) -> list[Thing]:
        """What is on hand that would pass for it: chicken thighs for "chicken", spaghetti for "pasta"."""
        return [thing for thing in self.on_hand_by_family().get(family_of(name), ()) if is_kind_of(thing.name, name)]

    def supply(self, name: str) -> Thing | None:
        """What a cook who needs this would reach for, if anything is on hand."""
        thing = self.find(name)
        return thing if thing and thing.on_hand else next(iter(self.kinds_of(name)), None)

    def meant_by(self, name: str) -> Thing:
        """What a person is speaking of: "the chicken" is the chicken thighs if there is no other. Else a new thing."""
        if thing := self.find(name):
            return thing
        cuts = [kind for kind in self.kinds_of(name) if key(kind.name).startswith(f"{key(name)} ")]
        return cuts[0] if len(cuts) == 1 else Thing(name)


def in_unit(amount: float | None, unit: str, to_unit: str, name: str, *, imperial: bool = False) -> float | None:
    """None when there is no telling how many of the one make the other."""
    return amount if amount is None or unit == to_unit else convert(amount, unit, to_unit, name, imperial=imperial)


def seen(thing: Thing, today: date, level: Level, amount: float | None = None, unit: str = "") -> Thing:
    """Someone has looked, and this is what is there."""
    if level == Level.OUT or amount == 0:
        return replace(thing, level=Level.OUT, amount=None, unit="", known_on=today, expires=None, volunteered=False)
    unit = "" if amount is None else unit
    return replace(thing, level=level, amount=amount, unit=unit, known_on=today, volunteered=False)


def restocked(thing: Thing, purchase: Purchase, left_over: float | None, *, imperial: bool) -> Thing:
    """`left_over` is in the thing's unit. What cannot be added to the purchase is not counted."""
    amount, unit = purchase.amount, purchase.unit
    carried = in_unit(left_over or None, thing.unit, unit, thing.name, imperial=imperial)
    if amount is not None and carried:
        amount = round(amount + carried, 6)
    # The old date still matters only while some of the old stock is there to go off.
    keeps_date = left_over and thing.expires and thing.expires >= purchase.day
    return replace(
        seen(thing, purchase.day, Level.IN_STOCK, amount, unit), expires=thing.expires if keeps_date else None
    )


def drawn_on(thing: Thing, amount: float | None, unit: str, today: date, *, imperial: bool) -> Thing | None:
    """The thing after some is used, or None if there is no telling how much that leaves."""
    taken = in_unit(amount, unit, thing.unit, thing.name, imperial=imperial)
    if thing.amount is None or taken is None:
        return None
    left = round(thing.amount - taken, 6)
    # The day of the count stays: taking some is not looking at the rest, and must not restart the countdown.
    return replace(thing, amount=left) if left > 0 else seen(thing, today, Level.OUT)
