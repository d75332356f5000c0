"""A hotel, a place to eat or a sight, as its OpenStreetMap tags tell it. Whatever they leave out is None."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from mcp_server.core.replies import Refusal
from mcp_server.network.web import host_of

Kind = Literal["hotel", "food", "sight"]
Interest = Literal["wine", "beer", "food", "art", "history", "museums", "outdoors", "views", "animals", "spa", "play"]
Point = tuple[float, float]
"""Latitude, then longitude."""

ANY = "*"
_LODGINGS = ("hotel", "motel", "guest_house", "hostel", "apartment", "chalet")
SORTS: dict[tuple[str, str], tuple[Kind, tuple[Interest, ...]]] = {
    **{("tourism", value): ("hotel", ()) for value in _LODGINGS},
    **{("amenity", value): ("food", ()) for value in ("restaurant", "cafe", "fast_food", "food_court")},
    **{("amenity", value): ("food", ("beer",)) for value in ("pub", "biergarten")},
    ("shop", "bakery"): ("food", ()),
    ("craft", "winery"): ("sight", ("wine",)),
    ("tourism", "wine_cellar"): ("sight", ("wine",)),
    ("craft", "brewery"): ("sight", ("beer",)),
    ("tourism", "museum"): ("sight", ("museums", "history")),
    ("tourism", "gallery"): ("sight", ("art", "museums")),
    ("amenity", "arts_centre"): ("sight", ("art",)),
    ("tourism", "artwork"): ("sight", ("art",)),
    ("tourism", "viewpoint"): ("sight", ("views", "outdoors")),
    ("tourism", "zoo"): ("sight", ("animals", "play")),
    ("tourism", "aquarium"): ("sight", ("animals", "play")),
    ("tourism", "theme_park"): ("sight", ("play",)),
    ("leisure", "water_park"): ("sight", ("play",)),
    ("leisure", "playground"): ("sight", ("play",)),
    **{("leisure", value): ("sight", ("outdoors",)) for value in ("park", "garden", "nature_reserve")},
    ("natural", "beach"): ("sight", ("outdoors",)),
    ("amenity", "marketplace"): ("sight", ("food",)),
    ("amenity", "public_bath"): ("sight", ("spa",)),
    ("leisure", "sauna"): ("sight", ("spa",)),
    ("historic", ANY): ("sight", ("history",)),
    ("tourism", "attraction"): ("sight", ()),
}
"""The tags that make a venue. The first that it has says what it is."""

_ANSWERS = dict.fromkeys(("yes", "only", "designated", "leashed", "unleashed", "outside", "true"), True)
_ANSWERS |= {"no": False, "false": False}
_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR"}
_AMOUNT = r"(?P<amount>\d{1,3}(?:,\d{3})+|\d{1,7})(?:[.,](?P<cents>\d\d?))?"
_CURRENCY = "(?P<currency>[$€£₹]|[A-Z]{3})"
_PER = r"(?: ?(?:/|per |an? ) ?(?P<per>night|room|day|person|adult))?"
_PRICES = (re.compile(f"{_AMOUNT} ?{_CURRENCY}{_PER}"), re.compile(f"{_CURRENCY} ?{_AMOUNT}{_PER}"))
_NIGHTLY_TIERS = (130, 260)
_ABOUT_A_DOLLAR = ("USD", "EUR", "GBP", "CHF")
_OTHER_DOLLARS = ("CAD", "AUD", "NZD", "SGD", "HKD")
_EARTH_KM = 6371


@dataclass(frozen=True)
class Price:
    cents: int
    currency: str
    per_person: bool = False

    def times(self, count: int) -> "Price":
        return Price(self.cents * count, self.currency)

    def is_in(self, currency: str) -> bool:
        """With none named, any will do; and "dollars" are whichever dollars the place has."""
        return currency in ("", self.currency) or (currency == "USD" and self.currency in _OTHER_DOLLARS)

    def __str__(self) -> str:
        amount = f"{self.cents / 100:,.2f}".removesuffix(".00")
        sign = next((sign for sign, code in _SIGNS.items() if code == self.currency), None)
        return f"{sign}{amount}" if sign else f"{amount} {self.currency}".strip()


@dataclass(frozen=True)
class Venue:
    id: str
    name: str
    at: Point
    tags: dict[str, str]

    @cached_property
    def _sorts(self) -> list[tuple[str, str]]:
        return sorts_of(self.tags)

    @property
    def kind(self) -> Kind:
        return SORTS[self._sorts[0]][0]

    @property
    def sort(self) -> str:
        """In a word or two: "guest house", "castle"."""
        key, value = self._sorts[0]
        return (self.tags[key] if value == ANY else value).replace("_", " ").replace("yes", "historic site")

    @property
    def interests(self) -> set[Interest]:
        found = {interest for sort in self._sorts for interest in SORTS[sort][1]}
        return (found - {"history"}) | {"art"} if self.tags.get("museum") == "art" else found

    @property
    def cuisines(self) -> list[str]:
        return [each.replace("_", " ") for each in _values(self.tags.get("cuisine", ""))]

    def says(self, *keys: str) -> bool | None:
        """The first of these tags that is a plain yes or no."""
        answers = (_ANSWERS.get(value) for key in keys for value in _values(self.tags.get(key, "")))
        return next((answer for answer in answers if answer is not None), None)

    @property
    def stars(self) -> int | None:
        found = re.match(r"[1-7](?!\d)", self.tags.get("stars", ""))
        return int(found[0]) if found else None

    @property
    def is_for_adults(self) -> bool:
        age = re.match(r"\d{1,3}", self.tags.get("min_age", ""))
        return bool(age and int(age[0]) >= 12) or self.says("children") is False

    @cached_property
    def price(self) -> Price | None:
        """Only one plain price counts: a range, or a list of them, is unknown."""
        found = next(filter(None, (pattern.fullmatch(self.tags.get("charge", "")) for pattern in _PRICES)), None)
        if not found:
            return None
        cents = 100 * int(found["amount"].replace(",", "")) + int((found["cents"] or "").ljust(2, "0"))
        return Price(cents, _SIGNS.get(found["currency"], found["currency"]), found["per"] in ("person", "adult"))

    @property
    def tier(self) -> int | None:
        """From 0, cheap, to 2, dear."""
        if marks := re.fullmatch(r"[$€£₹]{1,4}", self.tags.get("price_range", "")):
            return min(len(marks[0]), 3) - 1
        if self.kind == "hotel" and self.price and self.price.currency in _ABOUT_A_DOLLAR:
            return sum(self.price.cents > 100 * limit for limit in _NIGHTLY_TIERS)
        if self.kind == "hotel" and self.stars:
            return min(max(self.stars - 2, 0), 2)
        if self.sort in ("hostel", "motel", "fast food", "food court", "bakery"):
            return 0
        return 2 if "fine dining" in self.cuisines else None

    @property
    def website(self) -> str | None:
        """Only ever a web address, whatever the tag holds."""
        for key in ("reservation:website", "website", "contact:website", "url"):
            address = self.tags.get(key, "").split(";")[0].strip()
            address = f"https://{address}" if re.fullmatch(r"[\w-]+(\.[\w-]+)+(/\S*)?", address) else address
            try:
                if host_of(address) and " " not in address:
                    return address
            except Refusal:
                continue
        return None

    @property
    def phone(self) -> str | None:
        return self.tags.get("phone") or self.tags.get("contact:phone")


@dataclass(frozen=True)
class Destination:
    name: str
    centre: Point
    venues: tuple[Venue, ...]
    region: str = ""
    """What tells it from its namesakes: "California, United States"."""
    invented: bool = False


def sorts_of(tags: dict[str, str]) -> list[tuple[str, str]]:
    def has(key: str, value: str) -> bool:
        return tags[key] != "no" if value == ANY else value in _values(tags[key])

    return [(key, value) for key, value in SORTS if key in tags and has(key, value)]


def kilometres(one: Point, other: Point) -> float:
    """As the crow flies."""
    north, east, north2, east2 = map(math.radians, (*one, *other))
    chord = math.sin((north2 - north) / 2) ** 2 + math.cos(north) * math.cos(north2) * math.sin((east2 - east) / 2) ** 2
    return 2 * _EARTH_KM * math.asin(min(1, math.sqrt(chord)))


def _values(tag: str) -> list[str]:
    return [value.strip() for value in re.split("[;,]", tag.lower()) if value.strip()]
