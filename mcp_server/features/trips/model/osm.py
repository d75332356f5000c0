"""A destination from Overpass JSON, or from GeoJSON as the usual exporters write it.

Overpass may give `out center`, `out geom`, `out bb` or `>; out skel`. GeoJSON may hold its tags as properties (overpass
turbo, OSMnx), under `tags` (osmtogeojson), in `other_tags` (ogr2ogr, QGIS) or as `fclass` (Geofabrik), and may have one
feature a line (osmium). Of several `place` nodes, the one that the file is named after is taken, or else the largest.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import median
from typing import Any

from mcp_server.core.importers import Document
from mcp_server.core.replies import Refusal
from mcp_server.documents.json_reader import is_json, read_json
from mcp_server.features.trips.model.venue import SORTS, Destination, Point, Venue, kilometres, sorts_of
from mcp_server.spoken.words import fold

_MARKS = re.compile(r'"elements"\s*:\s*\[|"type"\s*:\s*"Feature(Collection)?"', re.IGNORECASE)
_HSTORE = re.compile(r'"([^"]{1,80})"=>"((?:[^"\\]|\\.)*+)"')
_KEPT = re.compile(
    "|".join({key for key, _ in SORTS})
    + r"|cuisine|diet:\w+|dogs?|pets(_allowed)?|wheelchair|min_age|children|highchair|kids_area|stars|charge|fee"
    r"|price_range|opening_hours|breakfast|museum|wikidata|wikipedia|url|(contact:|reservation:)?(website|phone)"
)
_IN_LOWER_CASE = re.compile(
    "|".join({key for key, _ in SORTS})
    + r"|cuisine|diet:\w+|dogs?|pets(_allowed)?|wheelchair|children|highchair|kids_area|fee|breakfast|museum"
    r"|place|access|disused|abandoned|fclass"
)
_BY_CLASS = {value.replace("_", ""): (key, value) for key, value in SORTS}
_PLACES = ("city", "town", "village", "island", "municipality", "hamlet", "borough", "suburb", "locality")
_NO_NAME = re.compile(r"(export|overpass|interpreter|osm|map|data|query|download|output|places|pois?|turbo|\d| )*")
_SAME_SPOT_KM = 0.15
MOST_VENUES = 20_000


@dataclass(frozen=True)
class _Mapped:
    id: str
    at: Point | None
    tags: dict[str, str]

    @property
    def name(self) -> str:
        return (self.tags.get("name") or self.tags.get("name:en", ""))[:80]


def recognises(document: Document) -> bool:
    is_xml = re.search("<(osm|kml|gpx)", document.text[:500], re.IGNORECASE)
    return bool(is_xml or (is_json(document) and _MARKS.search(document.text)))


def read_destination(document: Document) -> tuple[Destination, list[str]]:
    """With a phrase for each venue that had to be left out."""
    records = _records(document)
    if "error" in (remark := str(records[0].get("remark", ""))):
        raise Refusal(f"{document.name} is incomplete. Overpass said: {remark[:120]}", code="invalid")
    mapped = [each for record in records for each in (*_elements(record), *_features(record))]
    wanted = [each for each in mapped if each.name and sorts_of(each.tags) and not _is_shut(each.tags)]
    if not wanted:
        raise Refusal(f"{document.name} has no named hotels, places to eat or sights.", code="invalid")
    if len(wanted) > MOST_VENUES:
        raise Refusal(f"{document.name} has over {MOST_VENUES:,} places. Export a smaller area.", code="too_big")
    if not (venues := _venues(wanted)):
        raise Refusal(
            f"{document.name} gives no latitude and longitude for its places. "
            "End an Overpass query with “out center”, or export GeoJSON as WGS 84.",
            code="invalid",
        )
    lost = {each.name for each in wanted if each.at is None} - {venue.name for venue in venues}
    destination = _named(venues, mapped, document.title, invented=records[0].get("invented") is True)
    return destination, [f"{name} has no position" for name in sorted(lost)]


def _named(venues: tuple[Venue, ...], mapped: Sequence[_Mapped], name: str, *, invented: bool) -> Destination:
    middle = (median(each.at[0] for each in venues), median(each.at[1] for each in venues))
    if place := _main_place(mapped, name):
        region = ", ".join(value for key, value in place.tags.items() if key.startswith(("is_in", "addr:state")))
        return Destination(place.tags.get("name:en", place.name)[:80], place.at or middle, venues, region, invented)
    towns = Counter(each.tags["addr:city"] for each in mapped if "addr:city" in each.tags)
    if towns and _NO_NAME.fullmatch(fold(name)):
        name = towns.most_common(1)[0][0]
    return Destination(
        (name.title() if name.islower() or name.isupper() else name)[:80], middle, venues, invented=invented
    )


def _records(document: Document) -> list[dict[str, Any]]:
    """One JSON object; or several, in a list or one after another, as osmium writes features."""
    if document.text.lstrip().startswith("<"):
        raise Refusal(f"{document.name} is XML. Export it as GeoJSON, or query with [out:json].", code="invalid")
    values = read_json(document)
    return [record for value in values for record in _objects(value if isinstance(value, list) else [value])] or [{}]


def _elements(record: Mapping[str, Any]) -> Iterator[_Mapped]:
    elements = {_id(each, "id"): each for each in _objects(record.get("elements"))}

    @cache
    def box_of(name: str, depth: int) -> list[Point]:
        """Once for each, however many outlines it is part of."""
        return _box(corners(elements[name], depth)) if name in elements else []

    def corners(element: Mapping[str, Any], depth: int = 0) -> list[Point]:
        """A centre if it was asked for, or else whatever outline the query brought."""
        bounds = next(iter(_objects([element.get("bounds")])), {})
        box = [{"lat": bounds.get(f"{end}lat"), "lon": bounds.get(f"{end}lon")} for end in ("min", "max")]
        for spots in ([element], [element.get("center")], box, element.get("geometry")):
            if found := [at for spot in _objects(spots) if (at := _point(spot.get("lat"), spot.get("lon")))]:
                return found
        if depth == 2:
            return []
        members = _objects(element.get("members"))
        names = [f"node/{node}" for node in _listed(element.get("nodes"))]
        names += [_id(member, "ref") for member in members]
        parts = [*(corners(each, depth + 1) for each in members), *(box_of(name, depth + 1) for name in names)]
        return [at for part in parts for at in part]

    # Not from `elements`: after `>; out skel`, a tagged node comes a second time, bare.
    for element in _objects(record.get("elements")):
        if tags := _tags(element.get("tags")):
            yield _Mapped(_id(element, "id"), _middle(corners(element)), tags)


def _id(element: Mapping[str, Any], field: str) -> str:
    return f"{element.get('type')}/{element.get(field)}".lower()[:60]


def _features(record: Mapping[str, Any]) -> Iterator[_Mapped]:
    for feature in [record] if str(record.get("type")).lower() == "feature" else _objects(record.get("features")):
        properties = next(iter(_objects([feature.get("properties")])), {})
        hstore = dict(_HSTORE.findall(str(properties.get("other_tags"))[:10_000]))  # ogr2ogr and QGIS
        tags = _tags(hstore) | _tags(properties) | _tags(properties.get("tags"))
        if sort := _BY_CLASS.get(tags.get("fclass", "").replace("_", "")):  # Geofabrik
            tags.setdefault(*sort)
        given = feature.get("id") or tags.get("@id") or tags.get("osm_id") or tags.get("id") or ""
        yield _Mapped(str(given)[:60], _middle(list(_positions(feature.get("geometry")))), tags)


def _positions(shape: object, depth: int = 0) -> Iterator[Point]:
    """Every corner of any geometry."""
    if isinstance(shape, dict):
        shape = shape.get("coordinates") or shape.get("geometries")
    parts = _listed(shape) if depth < 8 else []
    if len(parts) >= 2 and (at := _point(parts[1], parts[0])):
        yield at
    for part in parts:
        yield from _positions(part, depth + 1)


def _point(latitude: Any, longitude: Any) -> Point | None:
    try:
        north, east = (
            float(each.replace(",", ".") if isinstance(each, str) else each) for each in (latitude, longitude)
        )
    except (TypeError, ValueError, OverflowError):
        return None
    return (north, east) if abs(north) <= 90 and abs(east) <= 180 else None


def _box(corners: Sequence[Point]) -> list[Point]:
    """The south-west and the north-east, if there are any."""
    if not corners:
        return []
    norths, easts = zip(*corners, strict=True)
    return [(min(norths), min(easts)), (max(norths), max(easts))]


def _middle(corners: Sequence[Point]) -> Point | None:
    box = _box(corners)
    return ((box[0][0] + box[1][0]) / 2, (box[0][1] + box[1][1]) / 2) if box else None


def _tags(given: object) -> dict[str, str]:
    """As text, without the empty columns that tables leave."""

    def text(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        printable = (letter if letter.isprintable() else " " for letter in str(value)[:500])
        return " ".join("".join(printable).split())

    pairs = given.items() if isinstance(given, dict) else ()
    tags = {key.lower(): said for key, value in pairs if isinstance(value, str | int | float) and (said := text(value))}
    return {key: said.lower() if _IN_LOWER_CASE.fullmatch(key) else said for key, said in tags.items()}


def _is_shut(tags: Mapping[str, str]) -> bool:
    return tags.get("access") in ("private", "no") or "yes" in (tags.get("disused"), tags.get("abandoned"))


def _venues(mapped: Sequence[_Mapped]) -> tuple[Venue, ...]:
    """A venue that is mapped twice, as a point and as its building, becomes one."""
    by_name: dict[str, list[Venue]] = {}
    ids = Counter(each.id for each in mapped)
    for each in mapped:
        if each.at is None:
            continue
        tags = {key: value for key, value in each.tags.items() if _KEPT.fullmatch(key)}
        namesakes = by_name.setdefault(each.name.casefold(), [])
        near = (at for at in range(len(namesakes))[-50:] if kilometres(namesakes[at].at, each.at) < _SAME_SPOT_KM)
        if (at := next(near, None)) is not None:
            namesakes[at] = replace(namesakes[at], tags=tags | namesakes[at].tags)
        else:
            id_ = each.id if each.id and ids[each.id] == 1 else f"{each.name}@{each.at[0]:.4f},{each.at[1]:.4f}"
            namesakes.append(Venue(id_, each.name, each.at, tags))
    return tuple(venue for namesakes in by_name.values() for venue in namesakes)


def _main_place(mapped: Sequence[_Mapped], file_name: str) -> _Mapped | None:
    """Of several, the one that the file is named after, or else the largest."""

    def rank(place: _Mapped) -> tuple[bool, int, int]:
        people = int(re.sub(r"[^0-9]", "", place.tags.get("population", ""))[:9] or 0)
        return fold(place.name) != fold(file_name), _PLACES.index(place.tags["place"]), -people

    return min((each for each in mapped if each.name and each.tags.get("place") in _PLACES), key=rank, default=None)


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _objects(value: object) -> list[dict[str, Any]]:
    return [each for each in _listed(value) if isinstance(each, dict)]
