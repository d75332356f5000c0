"""Reading a destination from Overpass JSON, or from GeoJSON as the usual exporters write it. Pure."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from statistics import median
from typing import Any

from mcp_server.core.documents import Document
from mcp_server.core.replies import Refusal
from mcp_server.features.trips.places.venue import SORTS, Destination, Point, Venue, kilometres, sorts_of
from mcp_server.spoken.words import fold

_MARKS = re.compile(r'"elements"\s*:\s*\[|"type"\s*:\s*"Feature(Collection)?"')
_BETWEEN_RECORDS = re.compile(r"[\s\x1e]*")
_HSTORE = re.compile(r'"((?:[^"\\]|\\.)*)"=>"((?:[^"\\]|\\.)*)"')
_KEPT = re.compile(
    "|".join({key for key, _ in SORTS})
    + r"|cuisine|diet:\w+|dogs?|pets(_allowed)?|wheelchair|min_age|children|highchair|kids_area|stars|charge|fee"
    r"|price_range|opening_hours|breakfast|museum|wikidata|wikipedia|url|(contact:|reservation:)?(website|phone)"
)
_BY_CLASS = {value.replace("_", ""): (key, value) for key, value in SORTS}
_PLACES = ("city", "town", "village", "island", "municipality", "hamlet", "borough", "suburb", "locality")
_NO_NAME = re.compile(r"(export|overpass|interpreter|osm|map|data|query|download|output|places|pois?|turbo|\d+| )*")
_SAME_SPOT_KM = 0.15


@dataclass(frozen=True)
class _Mapped:
    id: str
    at: Point | None
    tags: dict[str, str]

    @property
    def name(self) -> str:
        return (self.tags.get("name") or self.tags.get("name:en", ""))[:80]


def recognises(document: Document) -> bool:
    start = document.text.lstrip()[:500]
    return "<osm" in start or (start.startswith(("{", "[")) and bool(_MARKS.search(document.text)))


def read_destination(document: Document) -> Destination:
    records = _records(document)
    if "error" in (remark := str(records[0].get("remark", ""))):
        raise Refusal(f"{document.name} is incomplete. Overpass said: {remark[:120]}", code="invalid")
    mapped = [each for record in records for each in (*_elements(record), *_features(record))]
    wanted = [each for each in mapped if each.name and sorts_of(each.tags) and not _is_shut(each.tags)]
    if not wanted:
        raise Refusal(f"{document.name} has no named hotels, places to eat or sights.", code="invalid")
    if not (venues := _venues(wanted)):
        raise Refusal(
            f"{document.name} gives no latitude and longitude for its places. "
            "End an Overpass query with “out center”, or export GeoJSON as WGS 84.",
            code="invalid",
        )
    name = " ".join(re.sub(r"[-_+]|\(\d+\)", " ", PurePath(document.name).stem.removesuffix(".osm")).split())
    middle = (median(each.at[0] for each in venues), median(each.at[1] for each in venues))
    invented = records[0].get("invented") is True
    if place := _main_place(mapped, name):
        region = ", ".join(value for key, value in place.tags.items() if key.startswith(("is_in", "addr:state")))
        return Destination(place.tags.get("name:en", place.name)[:80], place.at or middle, venues, region, invented)
    towns = Counter(each.tags["addr:city"] for each in wanted if "addr:city" in each.tags)
    if towns and _NO_NAME.fullmatch(fold(name)):
        name = towns.most_common(1)[0][0]
    return Destination((name.title() if name.islower() else name)[:80], middle, venues, invented=invented)


def _records(document: Document) -> list[dict[str, Any]]:
    """One JSON object; or several, in a list or one after another, as osmium writes features."""
    if document.text.lstrip().startswith("<"):
        raise Refusal(f"{document.name} is XML. Export it as GeoJSON, or query with [out:json].", code="invalid")
    records, at, decoder = [], 0, json.JSONDecoder(strict=False)
    try:
        while (at := _BETWEEN_RECORDS.match(document.text, at).end()) < len(document.text):  # type: ignore[union-attr]
            record, at = decoder.raw_decode(document.text, at)
            records += _objects(record if isinstance(record, list) else [record])
    except (ValueError, RecursionError) as error:
        line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Refusal(f"{document.name} is damaged or cut off: its JSON breaks{line}.", code="invalid") from None
    return records or [{}]


def _elements(record: Mapping[str, Any]) -> Iterator[_Mapped]:
    elements = {f"{each.get('type')}/{each.get('id')}": each for each in _objects(record.get("elements"))}

    def corners(element: Mapping[str, Any], depth: int = 0) -> list[Point]:
        """A centre if it was asked for, or else whatever outline the query brought."""
        bounds = next(iter(_objects([element.get("bounds")])), {})
        box = [{"lat": bounds.get(f"{end}lat"), "lon": bounds.get(f"{end}lon")} for end in ("min", "max")]
        for spots in ([element], [element.get("center")], box, element.get("geometry")):
            if found := [at for spot in _objects(spots) if (at := _point(spot.get("lat"), spot.get("lon")))]:
                return found
        members = _objects(element.get("members"))
        names = [f"node/{node}" for node in _listed(element.get("nodes"))]
        names += [f"{member.get('type')}/{member.get('ref')}" for member in members]
        parts = [*members, *(elements[name] for name in names if name in elements)] if depth < 2 else []
        return [at for part in parts for at in corners(part, depth + 1)]

    # Not from `elements`: after `>; out skel`, a tagged node comes a second time, bare.
    for element in _objects(record.get("elements")):
        if tags := _tags(element.get("tags")):
            yield _Mapped(f"{element.get('type')}/{element.get('id')}", _middle(corners(element)), tags)


def _features(record: Mapping[str, Any]) -> Iterator[_Mapped]:
    for feature in [record] if record.get("type") == "Feature" else _objects(record.get("features")):
        properties = next(iter(_objects([feature.get("properties")])), {})
        hstore = dict(_HSTORE.findall(str(properties.get("other_tags"))))  # ogr2ogr and QGIS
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
        north, east = float(latitude), float(longitude)
    except (TypeError, ValueError, OverflowError):
        return None
    return (north, east) if abs(north) <= 90 and abs(east) <= 180 else None


def _middle(corners: Sequence[Point]) -> Point | None:
    if not corners:
        return None
    norths, easts = zip(*corners, strict=True)
    return (min(norths) + max(norths)) / 2, (min(easts) + max(easts)) / 2


def _tags(given: object) -> dict[str, str]:
    """As text, without the empty columns that tables leave."""

    def text(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        printable = (letter if letter.isprintable() else " " for letter in str(value)[:500])
        return " ".join("".join(printable).split())

    pairs = given.items() if isinstance(given, dict) else ()
    return {key.lower(): said for key, value in pairs if isinstance(value, str | int | float) and (said := text(value))}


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
        if twin := next((other for other in namesakes[-50:] if kilometres(other.at, each.at) < _SAME_SPOT_KM), None):
            namesakes[namesakes.index(twin)] = Venue(twin.id, twin.name, twin.at, tags | twin.tags)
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
