"""The slots of the sentences about trips."""

import re
from calendar import month_name
from collections.abc import Mapping
from typing import Any

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features.trips.hearing import CUISINES, TRIP, Hearing, hear_allergies, hear_destination, hear_wishes
from mcp_server.features.trips.places.venue import SORTS
from mcp_server.features.trips.rules.picking import telling_words
from mcp_server.spoken.when import read_period

DESTINATION, VENUE, HOTEL = "destination", "trip venue", "trip hotel"
"""Kinds of name in the household's vocabulary."""
LATELY = "trip changed lately"
"""The destinations of trips that are still being worked on."""

_TIME_AWAY = re.compile(rf"\b({TRIP}|(\w+|\d+)[ -](days?|nights?)|a week)\b", re.IGNORECASE)
_SURELY_A_TRIP = re.compile(
    r"\b(trip|getaway|get away|itinerary|vacation|(weekend|days?|nights?) away|day out)\b", re.I
)
_ANOTHER_MATTER = re.compile(
    r"\b(calendar|schedule|remind\w*|timers?|alarms?|lists?|recipes?|meals? plan|dinners|menu|groceries|weather"
    r"|flights?|trains?|tickets?|taxi|uber|(of|for|some) meals|(shopping|grocery|school|field) trip"
    r"|to (bed|sleep|work|school|the (store|shops?|dentist|doctor|vet|hospital)))\b",
    re.IGNORECASE,
)
_NO_WISH = re.compile(
    r"(is|are|does|do (you|we|they)|will|when|where|why|who|which|(what|how)(?! about))\b|.*\b(need|get) (some |more )?"
    r"(wine|beer|pizza|steak|burger|seafood|sushi)"
    r"|(?!one of us|someone|a guest|a friend).*"
    r"('m|'re|'s| am| are| is) (all |both |a |not )*(veg|pesc|gluten|dairy|c.?eliac)",
    re.IGNORECASE,
)
_A_NEW_TRIP = re.compile(rf"(?<!it )(?<!to )(?<!trip )\b(an?|another) (\w+ ){{0,2}}{TRIP}\b", re.IGNORECASE)
_ONE_STOP = re.compile(
    r"\b(the|an?|that) (museum|winery|vineyard|brewery|gallery|garden|market|zoo|castle|spa)\b", re.I
)
_BEGINS_A_TRIP = re.compile(r"(an?|go|visit|weekend|trip|\w+ (days?|nights?))\b", re.IGNORECASE)
_MOVING = re.compile(
    r"\b(move|shift|change|switch|postpone|push|reschedule)\b.*\b(to|until|till|for)\b|\b(make it|go|instead)\b", re.I
)
_NO_MOVE = re.compile(r"\b(not|breakfast|lunch|dinner|morning|afternoon|evening)\b|n't", re.IGNORECASE)
_COMPANY = re.compile(
    r"\b(we(?:'re| are|'ll| will)?( be| not| also| aren't)* tak|bring|coming|come|joining|staying|with us|friendly)",
    re.I,
)
_WITH_A_REASON = re.compile(r"(?:.+,? so (?:that )?(?P<then>.+)|(?P<first>.+?),? (?:because|since) .+)", re.IGNORECASE)
_ONLY_OF_A_TRIP = re.compile(
    r"\b(cheaper|expensive|pricey|budget|luxur\w+|fancier|upscale|nights?|relax(ed|ing)|packed|rushed|pace|hectic"
    r"|take it slower|wheelchair|accessible|friendly|winer(y|ies)|museums|outdoors|sights|adults)\b",
    re.IGNORECASE,
)
_ABOUT_ONESELF = re.compile(r"\b(i|we|s?he)('m|'re|'s| am| are| is| feel| love| like| hate| had| was| were)\b", re.I)
_THE_TRIP = re.compile(
    r"\b(?:the|our|my|this|that) ((?:[\w.'-]+ ){0,3}?)(?:trip|getaway|itinerary|weekend away)\b", re.I
)
_PARTS = "breakfast lunch dinner morning afternoon late restaurant sight stop activity tasting meal"
_STOP_WORDS = telling_words(" ".join([_PARTS, *(value.replace("_", " ") for _, value in SORTS)])) - {"hotel"}
_DAY_WORDS = telling_words(
    "monday tuesday wednesday thursday friday saturday sunday first second third last day one two three 1 2 3"
    " place spot"
)
_HOTEL = re.compile(
    r"(the |a |that |this |our )?(?P<which>(first|second|third|fourth|fifth|\d\w\w|last|top|best|cheapest|cheaper|next"
    r"|other|another|different) )?(?P<noun>hotel|room|stay|one|option|choice|pick)( (number )?(one|two|three|\d))?",
    re.IGNORECASE,
)


def _request(words: str, scene: Scene) -> dict[str, Any] | None:
    """ "A weekend in Napa for two", with whatever was not understood in `notes`."""
    known = scene.vocabulary.get(DESTINATION, ())
    is_planned = re.match(r"(it|that)\b", words) or (_THE_TRIP.match(words) and " to " not in words)
    if is_planned or _ANOTHER_MATTER.search(words):
        return None
    if not (_TIME_AWAY.search(words) or any(name.lower() in words.lower() for name in known)):
        return None
    hearing = Hearing(words)
    destination = hear_destination(hearing, known, scene.now)
    lead = Hearing(words.partition(destination)[0] if destination else "")
    if hear_wishes(lead, scene.now).unread and not _SURELY_A_TRIP.search(words) and "weekend" not in words.lower():
        return None  # "three days of baking in the oven"
    if not destination and not _SURELY_A_TRIP.search(words):
        return None
    hear_allergies(hearing)
    arguments = hear_wishes(hearing, scene.now).arguments | ({"notes": hearing.unread} if hearing.unread else {})
    return arguments | ({"destination": destination} if destination else {"new": True})


def _plain_request(words: str, scene: Scene) -> dict[str, Any] | None:
    """All of it is understood."""
    found = _request(words, scene)
    return found if found and "notes" not in found else None


def _known_request(words: str, scene: Scene) -> dict[str, Any] | None:
    """With no word such as "plan", only a destination that Trivet has shows that a plan is wanted."""
    found = _plain_request(words, scene)
    is_known = found and scene.known(DESTINATION, found.get("destination", ""))
    return found if is_known and _TIME_AWAY.search(words) and _BEGINS_A_TRIP.match(words) else None


def _change(words: str, scene: Scene) -> dict[str, Any] | None:
    """Nothing but wishes. A lasting fact, such as "I'm vegetarian", is left for the memory, which trips follow."""
    if _NO_WISH.match(words) or _A_NEW_TRIP.search(words) or re.search(r"the cheapest (one|hotel)", words):
        return None
    hearing, trip = Hearing(words), {}
    if named := _THE_TRIP.search(words):
        hearing.text, trip = words.replace(named[0], "it"), _trip(named[0], scene) or {}
    names = "|".join(map(re.escape, scene.vocabulary.get(DESTINATION, ()))) or "(?!)"
    for found, _ in hearing.take(names):
        trip["trip"] = found[0]
    arguments = hear_wishes(hearing, scene.now).arguments
    if hearing.unread and (reasoned := _WITH_A_REASON.fullmatch(words)):
        return _change(reasoned["then"] or reasoned["first"], scene)
    if not arguments or hearing.unread or ("when" in arguments and not _MOVING.search(words)):
        return None
    if arguments.keys() <= {"interests", "avoid"} and _ONE_STOP.search(words):
        return None
    return None if "when" in arguments and _NO_MOVE.search(words) else arguments | trip


def _change_out_of_the_blue(words: str, scene: Scene) -> dict[str, Any] | None:
    """With no trip in mind, the words must name one, or say who is coming along."""
    is_named = _THE_TRIP.search(words) or any(
        re.search(rf"\b(to|in|for|move) {re.escape(name)}\b", words, re.IGNORECASE)
        for name in scene.vocabulary.get(DESTINATION, ())
    )
    if is_named:
        found = _change(words, scene)
        return found if found and (_THE_TRIP.search(words) or not _TIME_AWAY.search(words)) else None
    found = _change(words, scene) if _COMPANY.search(words) else None
    company = {"pets", "children", "wheelchair", *["extra_people"] * bool(scene.vocabulary.get(LATELY))}
    return found if found and found.keys() <= company else None


def _afterthought(words: str, scene: Scene) -> dict[str, Any] | None:
    """Other things have been said since, so "slower" and "make it for four" could be about anything."""
    if not scene.vocabulary.get(LATELY) or not _ONLY_OF_A_TRIP.search(words) or _ABOUT_ONESELF.search(words):
        return None
    found = _change(words, scene) if " " in words else None
    return found if found and "when" not in found else None


def _trip(words: str, scene: Scene) -> dict[str, Any] | None:
    """ "The trip", "our Napa trip", "the weekend in Napa"; or a destination's bare name."""
    if name := scene.known(DESTINATION, words):
        return {"trip": name}
    found = re.fullmatch(
        r"(?:(?:the|our|my|this|that) )?(?P<before>(?:[\w.'-]+ ){0,3}?)"
        r"(?P<noun>trip|getaway|itinerary|weekend(?: away)?)"
        r"(?: plans?| itinerary)?(?: (?:to|in) (?P<after>[^,]+))?",
        words,
        re.IGNORECASE,
    )
    if not found or _ANOTHER_MATTER.search(words) or re.match(r"(a|an|any|another) ", words, re.IGNORECASE):
        return None
    name = found["after"] or re.sub(r"(?i)\b(weekend|whole|day)\b", "", found["before"]).strip()
    is_known = scene.known(DESTINATION, name)
    if (found["noun"].lower() == "weekend" and not is_known) or (name and not is_known and not _is_a_name(name, scene)):
        return None
    return {"trip": name} if name else {}


def _planned_trip(words: str, scene: Scene) -> dict[str, Any] | None:
    """ "The ski trip" is more likely an event in the calendar."""
    found = _trip(words, scene)
    name = found["trip"] if found else "next"
    is_a_month = bool(scene.vocabulary.get(VENUE)) and name.title() in month_name[1:]
    return found if name == "next" or is_a_month or scene.known(DESTINATION, name) else None


def _is_a_name(words: str, scene: Scene) -> bool:
    return bool(read_name(words, scene)) and not re.search(r"\b(for|with|on|to|from|of|and|in|the|our)\b", words)


def _stop(words: str, scene: Scene) -> str | None:
    """ "Saturday's lunch", "the museum", or some of the name of a venue in a plan."""
    said = telling_words(words) - _DAY_WORDS
    is_named = any(said - _STOP_WORDS <= telling_words(name) for name in scene.vocabulary.get(VENUE, ()))
    is_a_taste = re.search(r"\b(museums|parks|gardens|wineries|galleries|breweries|wine|beer|art)$", words)
    return words if said and (said <= _STOP_WORDS or is_named) and not is_a_taste else None


def _day_or_stop(words: str, scene: Scene) -> str | None:
    said = telling_words(words)
    return words if said and said <= _DAY_WORDS else _stop(words, scene)


def _named_stop(words: str, scene: Scene) -> str | None:
    return scene.known(VENUE, words)


def _venue(words: str, scene: Scene) -> str | None:
    """A sort of place, or a name that is written as one. The destination's venues are too many for the vocabulary."""
    said = telling_words(words)
    is_a_name = (
        len(said) > 1 and not _ANOTHER_MATTER.search(words) and not re.search(r"\b(to|for|on|minutes?)\b", words)
    )
    return words if said and (said & _STOP_WORDS or is_a_name) else None


def _plain_venue(words: str, scene: Scene) -> str | None:
    """With no trip named: "a park", "Thai" or "Willow Green", but not "olive oil"."""
    is_plain = (
        telling_words(words) & _STOP_WORDS
        or re.fullmatch(CUISINES, words.lower())
        or (" " in words and words.istitle())
    )
    return words if is_plain and not _ANOTHER_MATTER.search(words) and not re.search(" (on|for|to) ", words) else None


def _offered(words: str, scene: Scene) -> str | None:
    """ "The second one", or any `_hotel`."""
    return words if " " in words and _HOTEL.fullmatch(words) else _hotel(words, scene)


def _hotel(words: str, scene: Scene) -> str | None:
    """ "The first hotel", or some of the name of one that is on offer."""
    if found := _HOTEL.fullmatch(words):
        return words if found["noun"].lower() in ("hotel", "room", "stay") else None
    said = telling_words(words)
    is_offered = any(said - {"hotel"} <= telling_words(name) for name in scene.vocabulary.get(HOTEL, ()))
    return words if said and is_offered else None


def _hotel_name(words: str, scene: Scene) -> str | None:
    is_one = re.search(r"\w (hotel|inn|lodge|motel|hostel)$", words, re.IGNORECASE)
    return words if is_one and not re.search(r"\b(for|at|in|to)\b", words) else None


def _where(words: str, scene: Scene) -> dict[str, Any] | None:
    """The answer to "Where to?", which may say more."""
    found = _request(f"a trip to {re.sub(r'(?i)^(to|in) ', '', words)}", scene)
    return found if found and "destination" in found else None


def _dates(words: str, scene: Scene) -> dict[str, Any] | str | None:
    """ "The following weekend" follows the trip, and not today."""
    moved = hear_wishes(Hearing(words), scene.now).arguments
    return moved if moved.keys() == {"days_later"} else words if read_period(words, scene.now) else None


READERS: Mapping[str, Reader] = {
    "trip_request": Reader(_plain_request),
    "loose_trip_request": Reader(_request, strict=False, max_words=60),
    "known_trip_request": Reader(_known_request),
    "trip_change": Reader(_change, max_words=24),
    "named_trip_change": Reader(_change_out_of_the_blue, max_words=24),
    "trip_afterthought": Reader(_afterthought, strict=False, max_words=24),
    "trip": Reader(_trip, max_words=7),
    "planned_trip": Reader(_planned_trip, max_words=7),
    "trip_day": Reader(_day_or_stop, max_words=7),
    "trip_stop": Reader(_stop, max_words=7),
    "named_trip_stop": Reader(_named_stop, max_words=7),
    "trip_venue": Reader(_venue, strict=False, max_words=6),
    "plain_trip_venue": Reader(_plain_venue, strict=False, max_words=5),
    "trip_hotel": Reader(_hotel, max_words=6),
    "hotel_name": Reader(_hotel_name, strict=False, max_words=5),
    "offered_hotel": Reader(_offered, max_words=6),
    "trip_where": Reader(_where, strict=False, max_words=20),
    "trip_dates": Reader(_dates, max_words=10),
}
