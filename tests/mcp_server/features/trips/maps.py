"""Small invented destinations, and a look at a trip."""

import json

PLAN = "plan a weekend in Napa for two, March 20 to 21"


def node(number, name, north=0.0, **tags):
    tags = {key.replace("__", ":"): value for key, value in tags.items()}
    return {"type": "node", "id": number, "lat": 44 + north / 111, "lon": 9.0, "tags": {"name": name, **tags}}


def town(*venues, name="Wrenford"):
    """Overpass JSON. Each venue is a name, kilometres north of the centre, and its tags."""
    nodes = [node(number, each[0], each[1], **each[2]) for number, each in enumerate(venues, 2)]
    return {"version": 0.6, "elements": [node(1, name, place="town"), *nodes]}


def bring(home, content, name="map.json"):
    path = home.folder.parent / name
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return home.bring(path)


def shown(home, trip=""):
    return home.call("get_trips", trip=trip, about="plan").data["trip"]


def stops(trip):
    """By id, those that have a venue."""
    return {stop["id"]: stop for day in trip["days"] for stop in day["stops"] if stop["name"]}


def names(trip):
    return {id_: stop["name"] for id_, stop in stops(trip).items()}
