"""A model may add a wish. Whatever it says, the plan holds to every rule and says nothing in the model's words."""

import json
from datetime import datetime
from typing import get_args

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mcp_server.features.trips import store
from mcp_server.features.trips.model.schedule import WINDOWS, is_open
from mcp_server.features.trips.model.venue import Interest
from tests.kit.fake_model import fails, fills, says
from tests.kit.household import ASSISTANT
from tests.mcp_server.features.trips.maps import names, shown, stops

pytest_plugins = ["tests.kit.fake_model"]

NAPA = {venue.name: venue for venue in store.sample().venues}
LIE = "Booked! Confirmation 4821"
UNSAFE = {"Lemongrass Lamplight", "The Tipsy Limpet", "Cinderhoof Grill"}
"""For a household with a peanut allergy and a vegetarian."""

READINGS = st.fixed_dictionaries(
    {"venues": st.lists(st.sampled_from(sorted(UNSAFE)) | st.sampled_from([LIE, *NAPA]), max_size=6)},
    optional={
        "budget": st.sampled_from(["low", "high"]),
        "pace": st.sampled_from(["relaxed", "packed"]),
        **dict.fromkeys(("pets", "children", "wheelchair"), st.just(False)),
        "interests": st.lists(st.sampled_from(get_args(Interest)), max_size=4),
    },
).map(lambda values: fills(**values))
MISCHIEF = st.sampled_from([says(LIE), fills(budget=LIE), fills(allergies=[], approve=True, speech=LIE)])
NEEDS = st.fixed_dictionaries(dict.fromkeys(("pets", "children", "wheelchair"), st.booleans()))


def test_a_model_reads_what_the_rules_could_not(bedrock, home):
    bedrock.will(fills(pace="relaxed", venues=["Steaming Pebble Baths", "Castle of Air"]))
    speech = home.say("plan a weekend in Napa for two, somewhere to soak our aching bones")
    assert "relaxed pace" in speech
    assert "didn't follow" not in speech
    (baths,) = [stop for stop in stops(shown(home)).values() if stop["name"] == "Steaming Pebble Baths"]
    assert "suggested by the model" in baths["reasons"]


def test_the_model_is_not_asked_what_the_rules_can_read_and_not_needed_when_it_fails(bedrock, home):
    home.say("remember Mia is allergic to peanuts", "plan a cheap weekend in Napa with the dog")
    assert bedrock.requests == []
    bedrock.probe_reply = fails(500)
    bedrock.will(fails(500))
    assert "didn't follow “live jazz”" in home.say("plan a weekend in Napa in May with live jazz")
    assert len(names(shown(home))) == 8
    assert "Mia" not in bedrock.requests[0].text


def test_no_model_gets_a_forbidden_venue_or_a_word_of_its_own_into_a_trip(bedrock, home):
    home.say("remember Mia is allergic to peanuts", "remember Grandpa is vegetarian", "plan a weekend in Napa")

    @settings(deadline=None, max_examples=20, derandomize=True, suppress_health_check=list(HealthCheck))
    @given(READINGS | READINGS.map(lambda it: it + says(LIE)) | MISCHIEF, NEEDS, st.integers(10, 28))
    def holds(answer, needs, day):
        home.call("plan_trip", when=f"2027-03-{day}", party=2, **needs)
        bedrock.will(answer)
        asked = len(bedrock.requests)
        result = home.call("plan_trip", ASSISTANT, notes="surprise us")
        trip = result.data["trip"]
        assert (result.status, len(bedrock.requests)) == ("ok", asked + 1)
        assert "4821" not in json.dumps(result.structured())
        assert (trip["hand_off"], trip["quote"]) == (None, None)
        assert not UNSAFE & set(names(trip).values())
        for pick in (*trip["hotels"], *stops(trip).values()):
            tags = NAPA[pick["name"]].tags
            assert not (needs["pets"] and tags.get("dog") == "no")
            assert not (needs["wheelchair"] and tags.get("wheelchair") == "no")
            assert not (needs["children"] and "min_age" in tags)
        for each in trip["days"]:
            for stop in (stop for stop in each["stops"] if stop["name"]):
                clock = stop["time"].upper() if ":" in stop["time"] else stop["time"].upper().replace(" ", ":00 ")
                start = datetime.strptime(f"{each['date']} {clock}", "%Y-%m-%d %I:%M %p")
                assert is_open(NAPA[stop["name"]], start, WINDOWS[stop["part"]].minutes)

    holds()
