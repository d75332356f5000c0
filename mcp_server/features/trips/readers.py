"""Slot readers for a trip, its wishes, its stops and its hotels."""

import re
from collections.abc import Mapping
from typing import Any

from mcp_server.core.readers import Reader, Scene
from mcp_server.features.trips.model.wishes import Hearing, hear_allergies, hear_destination, hear_wishes
from mcp_server.spoken.when import read_period

DESTINATION, VENUE, HOTEL = "destination", "trip venue", "trip hotel"
"""Kinds of name in the household's vocabulary."""
LATELY = "trip changed lately"
"""The destinations of trips that are still being worked on."""


def _wishes(words: str, scene: Scene, hearing: Hearing | None = None) -> dict[str, Any]:
    """Whatever is not understood goes in `notes`, which the tool owns up to."""
    hearing = hearing or Hearing(words)
    hear_allergies(hearing)
    return hear_wishes(hearing, scene.now).arguments | ({"notes": hearing.unread} if hearing.unread else {})


def _change(words: str, scene: Scene) -> dict[str, Any] | None:
    wishes = _wishes(words, scene)
    return wishes if wishes.keys() - {"notes"} else None


def _where(words: str, scene: Scene) -> dict[str, Any] | None:
    """The answer to "Where to?", which may say more."""
    hearing = Hearing(f"to {re.sub(r'(?i)^(to|in) ', '', words)}")
    destination = hear_destination(hearing, scene.vocabulary.get(DESTINATION, ()), scene.now)
    return _wishes(words, scene, hearing) | {"destination": destination} if destination else None


def _dates(words: str, scene: Scene) -> dict[str, Any] | str | None:
    """ "The following weekend" follows the trip, and not today."""
    moved = hear_wishes(Hearing(words), scene.now).arguments
    return moved if moved.keys() == {"days_later"} else words if read_period(words, scene.now) else None


READERS: Mapping[str, Reader] = {
    "trip_wishes": Reader(_wishes, strict=False, max_words=60),
    "trip_change": Reader(_change, max_words=24),
    "trip_in_hand": Reader(lambda words, scene: words if scene.vocabulary.get(LATELY) else None),
    "trip_where": Reader(_where, strict=False, max_words=20),
    "trip_dates": Reader(_dates, max_words=10),
}
