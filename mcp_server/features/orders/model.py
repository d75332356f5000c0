"""A draft order, its lines and their packs, and the shops that Trivet knows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from urllib.parse import quote, urlsplit

from mcp_server.features import food, lists, pantry
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.quantities import Quantity, write_quantity
from mcp_server.spoken.words import key

MOST_PACKS = 99
SLACK = 0.02
"""A pound is not a reason to buy a second 450-gram pack."""
_SHOP_STEPS = {"pound": 0.25, "ounce": 1, "gram": 50, "kilogram": 0.25, "milliliter": 50, "liter": 0.25}
"""What a recipe needs is rounded up to these: nobody buys 1.31 pounds."""
_SOLD_LOOSE = frozenset({"produce", "meat", "fish"})
QUERY = "{query}"


@dataclass(frozen=True)
class Want:
    """One reason to buy a thing."""

    quantity: Quantity
    reason: str
    for_recipe: bool = False


@dataclass(frozen=True)
class Change:
    """What a person has said about one thing in a draft."""

    name: str
    left_out: bool = False
    amount: float | None = None
    unit: str = ""
    packs: int | None = None


@dataclass(frozen=True)
class Line:
    name: str
    product: str = ""
    packs: int = 1
    amount: float | None = None
    """Of one pack."""
    unit: str = ""
    reasons: tuple[str, ...] = ()
    must_cover: str = ""
    """What is needed, when there is no telling how many packs that is."""
    is_new: bool = False
    """Never bought, and nobody has said which product."""
    warning: str = ""

    @property
    def label(self) -> str:
        """What to search a shop for."""
        return self.product or self.name

    @property
    def text(self) -> str:
        if self.amount is None:
            return self.label if self.packs == 1 else f"{self.packs} packs of {self.label}"
        if self.packs == 1 or (self.amount == 1 and not food.measure_kind(self.unit)):
            return _write(self.packs * self.amount, self.unit, self.label)
        return f"{self.packs} packs of {self.label} ({_write(self.amount, self.unit, '')} each)"

    @property
    def total(self) -> Quantity:
        amount = None if self.amount is None else _exact(self.packs * self.amount)
        return Quantity(amount, self.unit, self.name)


@dataclass(frozen=True)
class Draft:
    id: int
    lines: tuple[Line, ...]
    left_out: tuple[str, ...]
    """By a person's word."""
    on_order: tuple[str, ...]
    """Wanted, but in an order that was handed off lately."""
    unchecked: tuple[str, ...]
    """Things that the food table does not know, if anyone has an allergy."""

    @property
    def new(self) -> list[Line]:
        return [line for line in self.lines if line.is_new]

    def line_of(self, words: str) -> Line | None:
        """By the thing's name or its product's."""
        same = (line for line in self.lines if pantry.same_thing(line.name, words) or key(line.label) == key(words))
        return next(same, None)

    def lines_like(self, words: str) -> list[Line]:
        """ "The chicken" may be the chicken thighs, but "butter" is never the peanut butter."""
        if line := self.line_of(words):
            return [line]
        if food.find_food(words):
            ordered = pantry.Stock(pantry.Thing(line.name, pantry.Level.IN_STOCK) for line in self.lines)
            kinds = [thing.name for thing in ordered.kinds_of(words)]
            return [line for line in self.lines if line.name in kinds]
        wanted = set(key(words).split())
        return [line for line in self.lines if wanted and wanted <= set(key(line.label).split())]


@dataclass(frozen=True)
class Shop:
    name: str
    search: str

    def link(self, product: str) -> str:
        return self.search.replace(QUERY, quote(product, safe=""))


def line_for(name: str, wants: Sequence[Want], usual: pantry.Usual | None, *, imperial: bool = False) -> Line:
    """Enough for all the wants together. What cannot be added to the rest is named as something to cover."""
    one_pack = Line(name, reasons=tuple(dict.fromkeys(want.reason for want in wants)))
    if usual:
        one_pack = replace(one_pack, product=named(usual.product, name), amount=usual.amount, unit=usual.unit)
    # A spoonful is never worth a pack of its own beside an amount that is sold.
    measured = sorted(
        (want for want in wants if want.quantity.amount), key=lambda it: it.quantity.unit in food.NOT_SOLD_BY
    )
    line, uncovered = None, []
    for total in lists.summed((want.quantity for want in measured), imperial=imperial):
        parts = [want for want in measured if lists.amount_in(total.unit, want.quantity, imperial=imperial)]
        sized = _sized(one_pack, Want(total, "", all(want.for_recipe for want in parts)), imperial)
        if line is None:
            line = sized
        elif one_pack.amount and not sized.must_cover and (sized.amount, sized.unit) == (line.amount, line.unit):
            line = replace(line, packs=line.packs + sized.packs)
        elif total.unit not in food.NOT_SOLD_BY or sized.must_cover:
            uncovered.append(write_quantity(total))
    if line is None:
        return one_pack
    return replace(line, must_cover=write_list(filter(None, [line.must_cover, *uncovered])))


def named(product: str, name: str) -> str:
    """A brand alone finds nothing in a shop, and hides what is in it: "Green Hill" becomes "Green Hill pesto"."""
    foods = set(food.foods_in(name).foods)
    says_so = set(key(name).split()) <= set(key(product).split()) or (
        foods and foods <= set(food.foods_in(product).foods)
    )
    return product if says_so or not product else f"{product} {name}"


def _sized(one_pack: Line, want: Want, imperial: bool) -> Line:
    amount, unit = float(want.quantity.amount or 1), want.quantity.unit
    as_said = replace(one_pack, amount=amount, unit=unit)
    if not food.measure_kind(unit) and amount.is_integer():
        as_said = replace(as_said, packs=int(amount), amount=1)
    if one_pack.amount and (needed := food.convert(amount, unit, one_pack.unit, one_pack.name, imperial=imperial)):
        return replace(one_pack, packs=max(1, ceil(needed / one_pack.amount - SLACK * bool(one_pack.unit))))
    if unit in food.NOT_SOLD_BY:
        return one_pack
    if one_pack.amount is None:
        step = _SHOP_STEPS.get(unit) if want.for_recipe else None
        return replace(as_said, amount=step * ceil(amount / step - SLACK)) if step and amount > step else as_said
    if want.for_recipe:
        return replace(one_pack, must_cover=_write(amount, unit, one_pack.name))
    # "Two milks" are two of the usual, but "six bananas" are not six kilos.
    counts_packs = not unit and amount.is_integer() and food.aisle_of(one_pack.name) not in _SOLD_LOOSE
    return replace(one_pack, packs=int(amount)) if counts_packs else as_said


def _write(amount: float, unit: str, thing: str) -> str:
    return write_quantity(Quantity(_exact(amount), unit, thing)).strip()


def _exact(amount: float) -> Fraction:
    return Fraction(amount).limit_denominator(1000)


ANY_SHOP = Shop("", "https://duckduckgo.com/?ia=shopping&q={query}")
SHOPS = (
    Shop("Amazon Fresh", "https://www.amazon.com/s?i=amazonfresh&k={query}"),
    Shop("Costco", "https://www.costco.com/s?keyword={query}"),
    Shop("Instacart", "https://www.instacart.com/store/s?k={query}"),
    Shop("Kroger", "https://www.kroger.com/search?query={query}"),
    Shop("Safeway", "https://www.safeway.com/shop/search-results.html?q={query}"),
    Shop("Target", "https://www.target.com/s?searchTerm={query}"),
    Shop("Walmart", "https://www.walmart.com/search?q={query}"),
    Shop("Whole Foods", "https://www.wholefoodsmarket.com/search?text={query}"),
    Shop("Asda", "https://www.asda.com/groceries/search/{query}"),
    Shop("Morrisons", "https://groceries.morrisons.com/search?q={query}"),
    Shop("Ocado", "https://www.ocado.com/search?q={query}"),
    Shop("Sainsbury's", "https://www.sainsburys.co.uk/gol-ui/SearchResults/{query}"),
    Shop("Tesco", "https://www.tesco.com/groceries/en-GB/search?query={query}"),
    Shop("Waitrose", "https://www.waitrose.com/ecom/shop/search?searchTerm={query}"),
)


def known_shop(name: str) -> Shop | None:
    """However it is spelt: "Tesco's", "Wal-Mart", "Sainsburys"."""

    def letters(text: str) -> str:
        return re.sub(r"\W", "", key(text)).rstrip("s")

    return next((shop for shop in SHOPS if letters(shop.name) == letters(name)), None)


def shop_of(setting: str) -> Shop:
    if not setting:
        return ANY_SHOP
    return known_shop(setting) or Shop((urlsplit(setting).hostname or "").removeprefix("www."), setting)
