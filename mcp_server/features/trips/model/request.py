"""What one call of `plan_trip` asks for, and what that does to a trip."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from datetime import datetime, timedelta
from typing import Any, TypeVar

from mcp_server.core.replies import Refusal
from mcp_server.features import food
from mcp_server.features.trips.model import dates
from mcp_server.features.trips.model.trip import MOST_PEOPLE, Budget, Pace, Trip, Wishes
from mcp_server.features.trips.model.venue import Interest
from mcp_server.features.trips.model.wishes import Hearing, hear_allergies, hear_wishes

T = TypeVar("T", bound=str)
_SETTINGS = ("party", "children", "pets", "wheelchair", "budget", "most_per_night", "pace")


@dataclass(frozen=True)
class Asked:
    """The arguments of `plan_trip` that shape a trip, which that tool explains."""

    when: str = ""
    nights: int | None = None
    extra_nights: int = 0
    days_later: int = 0
    party: int | None = None
    extra_people: int = 0
    children: bool | None = None
    pets: bool | None = None
    wheelchair: bool | None = None
    budget: Budget | None = None
    most_per_night: int | None = None
    currency: str = ""
    pace: Pace | None = None
    interests: Iterable[Interest] = ()
    avoid: Iterable[Interest] = ()
    cuisines: Iterable[str] = ()
    diets: Iterable[str] = ()
    allergies: Iterable[str] = ()
    forget: Iterable[str] = ()
    notes: str = ""
    """What the rules could not read."""

    @classmethod
    def of(cls, arguments: Mapping[str, Any], now: datetime) -> "Asked":
        """The rules read the notes first. An argument that was given outright comes before what they find."""
        hearing = Hearing(arguments.get("notes") or "")
        hear_allergies(hearing)
        found = hear_wishes(hearing, now).arguments
        for name, value in ((each.name, arguments.get(each.name)) for each in fields(cls)):
            if value not in (None, ""):
                found[name] = [*found.get(name, ()), *value] if isinstance(value, list) else value
        found["notes"] = hearing.unread
        return cls(**found)

    def dated(self, trip: Trip, now: datetime) -> Trip:
        first, nights = trip.first, dates.checked(trip.nights if self.nights is None else self.nights)
        if self.when or not trip.id:
            first, nights = dates.dates_of(self.when, nights, now)
        if self.days_later:
            first, _ = dates.dates_of((first + timedelta(self.days_later)).isoformat(), nights, now)
        return replace(trip, first=first, nights=dates.checked(nights + self.extra_nights))

    def wished(self, wishes: Wishes, *, by_person: bool) -> Wishes:
        forgotten = {name for each in self.forget for name in (each.lower(), food.read_diet(each))}
        if not by_person and forgotten & {*wishes.allergies, *wishes.diets}:
            raise Refusal("Only a person in the household can take an allergy or a diet off a trip.", code="forbidden")

        def joined(old: Iterable[T], new: Iterable[T], opposed: Iterable[str] = ()) -> tuple[T, ...]:
            kept = (each for each in old if each not in forgotten and each not in opposed)
            return tuple(dict.fromkeys(filter(None, (*kept, *new))))

        wishes = replace(wishes, **{name: value for name in _SETTINGS if (value := getattr(self, name)) is not None})
        if self.most_per_night is not None:
            wishes = replace(wishes, currency=self.currency.upper())
        if not 1 <= (party := wishes.party + self.extra_people) <= MOST_PEOPLE:
            raise Refusal(f"I plan trips for 1 to {MOST_PEOPLE} people.", code="invalid")
        return replace(
            wishes,
            party=party,
            interests=joined(wishes.interests, (each for each in self.interests if each not in self.avoid), self.avoid),
            avoid=joined(wishes.avoid, self.avoid, self.interests),
            cuisines=joined(wishes.cuisines, map(str.lower, self.cuisines)),
            diets=joined(wishes.diets, (food.read_diet(each) or each.lower() for each in self.diets)),
            allergies=joined(wishes.allergies, map(str.lower, self.allergies)),
        )
