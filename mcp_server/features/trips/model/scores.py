"""How well a venue suits a party, and why. A known "no" rules it out; what is unknown is said to be.

Needs come from the tags for pets, wheelchairs, children, diets and price. A place for 12 and over rules children out,
`dog=outside` rules a hotel out, and so does a room over the nightly limit, if that is in the hotel's currency. An
allergen is looked for in a restaurant's name, its dishes and its cuisine's staples.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from mcp_server.features import food
from mcp_server.features.trips.model import diets
from mcp_server.features.trips.model.trip import Budget, Wishes
from mcp_server.features.trips.model.venue import Venue
from mcp_server.spoken.lists import write_list

NEED = 6
"""What a need that is known to be met is worth: more than any liking, and than a few kilometres."""
LIKING = 4
_TIERS = ("low-priced", "mid-priced", "high-end")
_SMALL_SIGHTS = ("artwork", "memorial", "playground", "wayside cross", "wayside shrine", "boundary stone")


@dataclass(frozen=True)
class Remark:
    points: float
    words: str = ""
    tone: Literal["reason", "caution", "objection"] = "reason"


@dataclass(frozen=True)
class Fit:
    score: float
    reasons: tuple[str, ...]
    """The weightiest first."""
    cautions: tuple[str, ...]
    objection: str
    """Why it is out of the question, if it is."""


def fit(venue: Venue, wishes: Wishes, household: tuple[food.Eater, ...]) -> Fit:
    eaters = (*household, food.Eater("a guest", wishes.allergies, wishes.diets))
    found = [*needs(venue, wishes), *_likings(venue, wishes), *_cost(venue, wishes), *_standing(venue)]
    if venue.kind == "food":
        found += [_need(each.suits, each.words, each.words, each.words) for each in diets.findings(venue, eaters)]
    found.sort(key=lambda remark: -remark.points)

    def said(tone: str) -> tuple[str, ...]:
        return tuple(remark.words for remark in found if remark.tone == tone and remark.words)

    return Fit(sum(each.points for each in found), said("reason"), said("caution"), write_list(said("objection")))


def _need(is_met: bool | None, met: str, unmet: str, unknown: str) -> Remark:
    if is_met is None:
        return Remark(0, unknown, "caution")
    return Remark(NEED, met) if is_met else Remark(0, unmet, "objection")


def needs(venue: Venue, wishes: Wishes) -> Iterator[Remark]:
    if wishes.pets:
        is_outside = venue.tags.get("dog") == "outside"
        welcome = "dogs welcome outside" if is_outside else "dogs welcome"
        allowed = False if is_outside and venue.kind == "hotel" else venue.says("dog", "dogs", "pets_allowed", "pets")
        yield _need(allowed, welcome, "no dogs", "dogs: unknown")
    if wishes.wheelchair and venue.tags.get("wheelchair") == "limited":
        yield Remark(1, "limited wheelchair access", "caution")
    elif wishes.wheelchair:
        yield _need(venue.says("wheelchair"), "step-free", "no wheelchair access", "wheelchair access: unknown")
    if wishes.children and venue.is_for_adults:
        yield Remark(0, "not for children", "objection")
    elif wishes.children and ("play" in venue.interests or venue.says("highchair", "kids_area")):
        yield Remark(LIKING if venue.kind == "sight" else 1, "good with children")
    elif wishes.children and venue.interests & {"wine", "beer", "spa"}:
        yield Remark(-LIKING)


def _likings(venue: Venue, wishes: Wishes) -> Iterator[Remark]:
    if venue.kind != "hotel" and (unwanted := [each for each in wishes.avoid if each in venue.interests]):
        yield Remark(0, f"you said no {unwanted[0]}", "objection")
    liked: list[str] = [each for each in wishes.interests if each in venue.interests]
    liked += [each for each in wishes.cuisines if any(each in cuisine for cuisine in venue.cuisines)]
    if liked:
        yield Remark(LIKING, f"you asked for {write_list(liked)}")
    if venue.id in wishes.suggested:
        yield Remark(LIKING - 1, "suggested by the model")


def _cost(venue: Venue, wishes: Wishes) -> Iterator[Remark]:
    price, wanted = venue.price, get_args(Budget).index(wishes.budget)
    if venue.kind == "sight":
        if venue.says("fee") is False:
            yield Remark(2 if wishes.budget == "low" else 0, "free")
        elif wishes.budget == "low" and (price or venue.says("fee")):
            yield Remark(-min(price.cents / 1500, 3) if price else -1)
        return
    if venue.kind == "hotel" and price and (limit := wishes.limit):
        room = price.cents * (min(wishes.party, 2) if price.per_person else 1)
        is_under = room <= limit.cents if price.is_in(limit.currency) else None
        yield _need(is_under, "under your limit", "too dear", f"priced in {price.currency}, and your limit is {limit}")
    if venue.tier == wanted:
        yield Remark(2, _TIERS[wanted])
    elif venue.tier is not None and venue.tier > wanted:
        yield Remark(-2 * (venue.tier - wanted), "above your budget", "caution")
    elif venue.tier is not None:
        yield Remark(1 - (wanted - venue.tier), _TIERS[venue.tier])


def _standing(venue: Venue) -> Iterator[Remark]:
    if venue.stars:
        yield Remark(venue.stars / 5, f"{venue.stars}-star")
    is_noted = venue.tags.keys() & {"wikipedia", "wikidata"} or venue.tags.get("tourism") == "attraction"
    if is_noted and venue.kind == "sight":
        yield Remark(1, "well known")
    if venue.sort in _SMALL_SIGHTS:
        yield Remark(-2)
    if venue.website:
        yield Remark(0.3)
