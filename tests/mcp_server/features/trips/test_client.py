import pytest

from tests.kit.household import ASSISTANT, OWNER
from tests.kit.receiver import Receiver
from tests.mcp_server.features.trips.maps import shown, town

PLAN = "plan a weekend in Wrenford, Liguria"
FOUND = [{"lat": "44.0", "lon": "9.0", "display_name": "Wrenford, Liguria, Italy"}]


@pytest.fixture
def servers(home):
    places = town(("Otter Inn", 0, {"tourism": "hotel"}), name="Elsewhere")
    with Receiver(lambda request: FOUND) as nominatim, Receiver(lambda request: places) as overpass:
        home.call("set_setting", OWNER, name="trips_nominatim_address", value=nominatim.address("/search"))
        home.call("set_setting", OWNER, name="trips_overpass_address", value=overpass.address("/interpreter"))
        home.call("set_setting", OWNER, name="trips_fetch", value=True)
        yield nominatim, overpass


def test_nothing_is_asked_until_the_owner_allows_it(home, servers):
    home.call("set_setting", OWNER, name="trips_fetch", value=False)
    assert home.call("set_setting", name="trips_fetch", value=True).status == "error"
    assert "don't know Wrenford" in home.say(PLAN)
    assert "off" in home.say("download the places for Wrenford")
    assert [server.tried for server in servers] == [[], []]


def test_a_destination_is_fetched_once_by_a_client_that_names_itself(home, servers):
    assert "Otter Inn" in home.call("plan_trip", ASSISTANT, destination="Wrenford, Liguria").speech
    home.say(PLAN, "plan a weekend in wrenford in May", "plan a weekend in Napa in June")
    (search,), (query,) = (server.tried for server in servers)
    assert search.query["q"] == "Wrenford, Liguria"
    assert "(around:6000,44.00000,9.00000)" in query.query["data"]
    assert all(request.headers["User-Agent"].startswith("Trivet/") for request in (search, query))
    assert "OpenStreetMap" in shown(home, "1")["credit"]


def test_a_place_that_does_not_exist_is_asked_for_once(home, servers):
    servers[0].answer = lambda request: []
    assert "no town of that name" in home.say(PLAN, PLAN)
    assert [len(server.tried) for server in servers] == [1, 0]


@pytest.mark.parametrize(
    ("which", "fault", "value", "words"),
    [
        (0, "unplugged", True, "couldn't reach"),
        (0, "answer", lambda request: {"error": "?"}, "couldn't read"),
        (1, "status", 429, "error 429"),
        (1, "answer", lambda request: b"<html>Busy</html>", "didn't answer with a map"),
        (1, "answer", lambda request: {"elements": [], "remark": "runtime error: timed out"}, "incomplete"),
    ],
)
def test_a_failure_is_named_keeps_nothing_and_can_be_tried_again(home, servers, which, fault, value, words):
    working = getattr(servers[which], fault)
    setattr(servers[which], fault, value)
    assert words in home.say(PLAN)
    assert home.call("get_trips").data == {"trips": [], "destinations": ["Napa"]}
    setattr(servers[which], fault, working)
    home.at("15:01")
    assert "Otter Inn" in home.say(PLAN)


def test_the_test_button_asks_both_servers_each_time_and_neither_while_fetching_is_off(home, servers):
    assert home.call("check_map_servers", OWNER).speech.startswith("Both map servers answered")
    servers[1].status = 504
    home.at("15:01")
    assert "error 504" in home.call("check_map_servers", OWNER).speech
    home.call("set_setting", OWNER, name="trips_fetch", value=False)
    assert "asked nothing" in home.call("check_map_servers", OWNER).speech
    assert [len(server.tried) for server in servers] == [2, 2]
