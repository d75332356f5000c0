"""What is known of each thing in the house, and how buying and using change that."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from mcp_server.features.pantry.model.lots import Lot, in_order_of_use, less, merged, recounted, totals
from mcp_server.features.pantry.model.names import families, family_of, identity, is_kind_of, same_thing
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
    """Of all the lots that can be added to the latest. None if any lot has no amount."""
    unit: str = ""
    """Empty when things are counted."""
    known_on: date | None = None
    """The day on which the stock was last seen or added to."""
    expires: date | None = None
    """The earliest of its lots' dates."""
    volunteered: bool = False
    """Someone has said that it is running out, so that is no news to announce."""
    usual_product: str = ""
    id: int | None = None
    lots: tuple[Lot, ...] = ()
    """Empty if the fields above say all that there is to say. Only `with_lots` sets it."""

    @property
    def all_lots(self) -> tuple[Lot, ...]:
        return self.lots or ((Lot(self.amount, self.unit, self.expires),) if self.on_hand else ())

    @property
    def on_hand(self) -> bool:
        return self.level in (Level.IN_STOCK, Level.LOW)


@dataclass(frozen=True)
class Purchase:
    day: date
    amount: float | None = None
    unit: str = ""
    product: str = ""


@dataclass
class _Lookups:
    """Worked out once for a stock and its copies, until one of them changes."""

    by_family: dict[str, list[Thing]] | None = None
    supplies: dict[str, Thing | None] = field(default_factory=dict)


class Stock:
    """Things, to go through or to look up by any of their names."""

    def __init__(self, things: Iterable[Thing] = ()) -> None:
        self._alike: dict[str, dict[str, Thing]] = {}
        self._lookups = _Lookups()
        for thing in things:
            self._alike.setdefault(identity(thing.name), {})[key(thing.name)] = thing

    def __iter__(self) -> Iterator[Thing]:
        return (thing for alike in self._alike.values() for thing in alike.values())

    def put(self, thing: Thing) -> None:
        shared = identity(thing.name)
        self._alike[shared] = self._alike.get(shared, {}) | {key(thing.name): thing}  # a copy may hold the old one
        self._lookups = _Lookups()

    def copy(self) -> "Stock":
        twin = Stock()
        twin._alike, twin._lookups = self._alike.copy(), self._lookups
        return twin

    def on_hand_by_family(self) -> Mapping[str, Sequence[Thing]]:
        """A thing is under each name that it might pass for: see `family_of`."""
        if self._lookups.by_family is None:
            self._lookups.by_family = {}
            for thing in self:
                for family in families(thing.name) if thing.on_hand else ():
                    self._lookups.by_family.setdefault(family, []).append(thing)
        return self._lookups.by_family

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
        supplies = self._lookups.supplies
        if name not in supplies:
            thing = self.find(name)
            supplies[name] = thing if thing and thing.on_hand else next(iter(self.kinds_of(name)), None)
        return supplies[name]

    def meant_by(self, name: str) -> Thing:
        """What a person is speaking of: "the chicken" is the chicken thighs if there is no other. Else a new thing."""
        if thing := self.find(name):
            return thing
        cuts = [kind for kind in self.kinds_of(name) if key(kind.name).startswith(f"{key(name)} ")]
        return cuts[0] if len(cuts) == 1 else Thing(name)


def with_lots(thing: Thing, lots: Iterable[Lot], *, imperial: bool = False) -> Thing:
    """Holding these and no others. With none, it is out."""
    kept = merged(lots, thing.name, imperial=imperial)
    if not (sums := totals(kept, thing.name, imperial=imperial)):
        return replace(thing, level=Level.OUT, amount=None, unit="", expires=None, lots=())
    in_all = sums[-1] if all(each.amount is not None for each in sums) else Lot()
    expires = min((lot.expires for lot in kept if lot.expires), default=None)
    apart = tuple(kept) if len(kept) > 1 or kept[0].frozen else ()
    return replace(thing, amount=in_all.amount, unit=in_all.unit, expires=expires, lots=apart)


def still_good(thing: Thing, today: date) -> Thing:
    """Without the lots that have expired."""
    if thing.expires is None or thing.expires >= today:
        return thing
    return with_lots(thing, (lot for lot in thing.all_lots if not lot.has_expired(today)))


def seen(
    thing: Thing, today: date, level: Level, amount: float | None = None, unit: str = "", *, imperial: bool = False
) -> Thing:
    """Someone has looked, and this is what is there."""
    unit = "" if amount is None else unit
    is_out = level == Level.OUT or amount == 0
    before = thing.all_lots or [Lot(expires=thing.expires)]
    lots = [] if is_out else recounted(before, amount, unit, thing.name, imperial=imperial)
    return with_lots(replace(thing, level=level, known_on=today, volunteered=False), lots, imperial=imperial)


def restocked(thing: Thing, day: date, lots: Iterable[Lot], *, imperial: bool) -> Thing:
    """`lots` are what was left, and then what was bought."""
    return with_lots(replace(thing, level=Level.IN_STOCK, known_on=day, volunteered=False), lots, imperial=imperial)


def drawn_on(
    thing: Thing, amount: float | None, unit: str, today: date, *, imperial: bool, thrown: bool = False
) -> Thing | None:
    """The thing after some is used or thrown out, or None if there is no telling how much that leaves."""
    # What has expired is the first to be thrown out, and the last to be eaten.
    in_turn = sorted(in_order_of_use(thing.all_lots), key=lambda lot: lot.has_expired(today) != thrown)
    if amount is None or (left := less(in_turn, amount, unit, thing.name, imperial=imperial)) is None:
        return None
    # The day of the count stays: taking some is not looking at the rest, and must not restart the countdown.
    after = with_lots(thing, left, imperial=imperial)
    return after if after.on_hand else seen(thing, today, Level.OUT)
