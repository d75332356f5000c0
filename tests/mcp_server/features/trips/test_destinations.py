import json
from datetime import datetime

import pytest

from mcp_server.core.importers import Document
from mcp_server.core.replies import Refusal
from mcp_server.features.trips.model.osm import read_destination, recognises
from mcp_server.features.trips.model.schedule import is_open
from mcp_server.features.trips.model.venue import Venue
from tests.mcp_server.features.trips.maps import bring, names, node, shown, town

INN = {"name": "Otter Inn", "tourism": "hotel", "dog": "yes"}
CORNERS = [{"lat": 43.9, "lon": 8.9}, {"lat": 44.1, "lon": 9.1}]
BARE = [{"type": "node", "id": number, **corner} for number, corner in enumerate(CORNERS)]
RING = [[8.9, 43.9], [9.1, 43.9], [9.1, 44.1], [8.9, 43.9]]
POINT = {"type": "Point", "coordinates": [9, 44, 120]}


def read(content, name="lake-wren.json"):
    document = Document(name, content if isinstance(content, str) else json.dumps(content))
    assert recognises(document)
    return read_destination(document)[0]


def way(*others, **shape):
    return {"elements": [{"type": "way", "id": 7, "tags": INN, **shape}, *others]}


def feature(properties=INN, geometry=POINT):
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def collection(*features):
    return {"type": "FeatureCollection", "features": features}


FORMS = {
    "out center": way(center={"lat": 44, "lon": 9}),
    "out geom": way(geometry=[*CORNERS, None]),
    "out bb": way(bounds={"minlat": 43.9, "minlon": 8.9, "maxlat": 44.1, "maxlon": 9.1}),
    "out skel": way(*BARE, nodes=[0, 1, 99]),
    "a relation": way({"type": "way", "id": 8, "nodes": [0, 1]}, *BARE, members=[{"type": "way", "ref": 8}]),
    "a point and its building": way(node(1, "Otter Inn", tourism="hotel"), center={"lat": 44, "lon": 9}),
    "a polygon": collection(feature(geometry={"type": "Polygon", "coordinates": [RING]})),
    "a multipolygon": collection(feature(geometry={"type": "MultiPolygon", "coordinates": [[RING]]})),
    "a collection": collection(feature(geometry={"type": "GeometryCollection", "geometries": [POINT]})),
    "osmtogeojson": collection(feature({"type": "node", "id": 1, "tags": INN})),
    "ogr2ogr": collection(feature({"name": "Otter Inn", "other_tags": '"dog"=>"yes","tourism"=>"hotel"'})),
    "osmnx": collection(feature(INN | {"amenity": None, "stars": 3.0, "nodes": [1, 2]})),
    "geofabrik": collection(feature({"name": "Otter Inn", "fclass": "hotel", "dog": True})),
    "osmium": f"\x1e{json.dumps(feature({}))}\n\x1e{json.dumps(feature())}\n",
    "among rubbish": collection(
        None, 3, feature(None, None), feature({"tourism": "hotel"}), feature(geometry=None), feature()
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_exporter_gives_the_same_venue(form):
    destination = read(FORMS[form])
    (inn,) = destination.venues
    assert (destination.name, inn.name, inn.kind, inn.says("dog")) == ("Lake Wren", "Otter Inn", "hotel", True)
    assert inn.at == pytest.approx((44, 9))


def test_a_destination_is_named_by_its_main_place_or_else_its_file_or_addresses():
    places = {"elements": [node(1, "Dell", place="village"), node(2, "Wrenford", place="town"), node(3, **INN)]}
    assert (read(places).name, read(places, "dell.json").name) == ("Wrenford", "Dell")
    assert read(collection(feature(INN | {"addr:city": "Dell"})), "export (2).geojson").name == "Dell"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (json.dumps(way(center=CORNERS[0]))[:-9], "cut off"),
        (way(), "out center"),
        (collection(feature(geometry={"type": "Point", "coordinates": [1001875.4, 5465442.1]})), "WGS 84"),
        (collection(feature({"name": "Main Street", "highway": "primary"})), "no named hotels"),
        (way(center=CORNERS[0]) | {"remark": "runtime error: Query timed out"}, "incomplete"),
        ('<?xml version="1.0"?>\n<osm version="0.6"></osm>', "XML"),
        ('{"elements": ' + "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if len(value) < 20 and isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_says_why(content, words):
    with pytest.raises(Refusal, match=words):
        read(content)


@pytest.mark.parametrize(
    ("hours", "expected"),
    [
        ("24/7", True),
        ("Mo-Fr 09:00-17:00", False),
        ("Sa 09:00-12:30,14:00-18:00", False),
        ("Fr 22:00-14:00", True),
        ("Apr-Oct 10:00-18:00", False),
        ("Sa[3] 10:00-16:00; PH off", True),
        ("sunrise-sunset", True),
        ("Mon - Sat: 9am–5pm", True),
        ("daily 1pm-5pm", False),
        ('"by appointment"', None),
        ("when the flag is up", None),
        ("", None),
    ],
)
def test_opening_hours_at_noon_on_a_saturday_in_march(hours, expected):
    assert is_open(Venue("1", "", (0, 0), {"opening_hours": hours}), datetime(2027, 3, 20, 12), 60) is expected


@pytest.mark.parametrize(
    ("charge", "expected"),
    [
        ("180 USD/night", "$180"),
        ("€ 89,5", "€89.50"),
        ("12,000 JPY", "12,000 JPY"),
        ("80-120 EUR", "None"),
        ("90", "None"),
    ],
)
def test_only_one_plain_price_is_a_price(charge, expected):
    assert str(Venue("1", "", (0, 0), {"charge": charge}).price) == expected


def test_a_real_napa_takes_the_place_of_the_sample_in_a_trip_too(home):
    home.say("plan a weekend in Napa")
    assert "1 sight" in bring(home, town(("Green", 0, {"leisure": "park"}), name="Napa"))
    trip = shown(home)
    assert (list(names(trip).values()), trip["invented"]) == (["Green"], False)
