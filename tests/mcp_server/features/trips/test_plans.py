import pytest

from mcp_server.features import trips
from mcp_server.features.trips import store
from tests.kit.household import ASSISTANT
from tests.mcp_server.features.trips.maps import PLAN, bring, names, shown, stops, town

NAPA = {venue.name: venue.tags for venue in store.sample().venues}
PARK, EATERY = {"leisure": "park"}, {"amenity": "restaurant"}


def test_a_plan_has_days_a_choice_of_hotels_and_a_reason_for_each_pick(home):
    assert "invented" in home.say(PLAN)
    trip = shown(home)
    assert ([day["date"] for day in trip["days"]], len(trip["hotels"])) == (["2027-03-20", "2027-03-21"], 3)
    assert len(set(names(trip).values())) == len(stops(trip)) == 8
    assert all(len(pick["reasons"]) >= 2 for pick in (*trip["hotels"], *stops(trip).values()))
    assert (trip["invented"], trip["credit"]) == (True, None)


def test_the_dog_keeps_what_still_fits_and_shows_what_changed(home):
    home.say(PLAN)
    before = shown(home)
    assert "pet" in home.say("we're bringing the dog")
    after = shown(home)
    assert after["id"] == before["id"]
    unwelcome = {id_ for id_, name in names(before).items() if NAPA[name].get("dog", "no") == "no"}
    assert {id_ for id_, stop in stops(after).items() if stop["changed"]} == unwelcome != set()
    assert all(names(after)[id_] == names(before)[id_] for id_ in names(before).keys() - unwelcome)
    assert all(NAPA[pick["name"]]["dog"] != "no" for pick in (*after["hotels"], *stops(after).values()))
    assert after["changes"][0] == {
        "what": "hotel",
        "old": "Quillfeather House",
        "new": "Lazy Trellis Inn",
        "why": "no dogs",
    }
    home.say("undo that")
    assert shown(home) == before


def test_a_change_that_touches_no_stop_moves_none(home):
    home.say(PLAN, "swap Sunday lunch")
    before = names(shown(home))
    assert "still fits" in home.say("make it for five")
    assert names(shown(home)) == before


def test_budget_pace_and_interests_each_shape_the_plan(home):
    home.say(PLAN, "let's splurge")
    assert NAPA[shown(home)["hotels"][0]["name"]]["stars"] == "5"
    home.say("keep it under $150 a night")
    assert {hotel["name"] for hotel in shown(home)["hotels"]} == {"Tumblecork Motor Lodge", "Pipit Bunkhouse"}
    home.say("slow it down")
    assert len(stops(shown(home))) == 6
    home.say("make it packed, with a spa and no wine")
    picks = [NAPA[name] for name in names(shown(home)).values()]
    assert len(picks) == 10
    assert any(tags.get("amenity") == "public_bath" for tags in picks)
    assert not any(tags.get("craft") == "winery" for tags in picks)


def test_children_are_counted_and_kept_out_of_places_for_adults(home):
    assert "How many" in home.say(PLAN, "the kids are coming too")
    home.say("four")
    trip = shown(home)
    assert (trip["party"], stops(trip)["day 1 dinner"]["time"]) == (4, "6 pm")
    assert not any("min_age" in NAPA[name] for name in names(trip).values())


def test_an_allergy_learnt_later_reshapes_the_trip_and_nothing_is_called_safe(home):
    home.say(PLAN, "Thai for dinner on Saturday")
    assert names(shown(home))["day 1 dinner"] == "Lemongrass Lamplight"
    assert "Napa trip" in home.say("remember Mia is allergic to peanuts")
    meals = [stop for stop in stops(shown(home)).values() if stop["kind"] == "food"]
    assert "Lemongrass Lamplight" not in [meal["name"] for meal in meals]
    assert all("menu unknown: ask about peanuts" in meal["cautions"] for meal in meals)
    assert "peanuts" in home.say("add Lemongrass Lamplight to the trip")


def test_one_vegetarian_rules_out_a_steak_house_unless_it_says_it_caters(home):
    steak = EATERY | {"cuisine": "steak_house"}
    bring(home, town(("Horns", 0, steak), ("Hoof", 3, steak | {"diet__vegetarian": "yes"}), ("Plain", 0, EATERY)))
    home.say("remember Grandpa is vegetarian", "plan a weekend in Wrenford")
    picks = {stop["name"]: stop for stop in stops(shown(home)).values()}
    assert picks.keys() == {"Hoof", "Plain"}
    assert "vegetarian: unknown" in picks["Plain"]["cautions"]


def test_an_assistant_cannot_take_an_allergy_off_a_trip(home):
    home.call("plan_trip", ASSISTANT, destination="Napa", notes="a guest is allergic to sesame")
    assert home.call("plan_trip", ASSISTANT, forget=["sesame"]).data["error"] == "forbidden"
    assert shown(home)["wishes"]["allergies"] == ["sesame"]


def test_what_is_missing_is_unknown_and_the_near_comes_before_the_far(home):
    bring(home, town(("Far Green", 20, PARK), ("Near Green", 1, PARK), ("Moon Green", 300, PARK)))
    assert "no hotel" in home.say("plan a weekend in Wrenford with the dog and a wheelchair")
    trip = shown(home)
    assert list(names(trip).values()) == ["Near Green", "Far Green"]
    near = stops(trip)["day 1 morning"]
    assert near["cautions"] == ["dogs: unknown", "wheelchair access: unknown", "hours: unknown"]
    assert (near["price"], trip["credit"]) == ("unknown", "© OpenStreetMap contributors")
    assert trip["days"][0]["stops"][1]["free"] == "nothing known fits"


def test_moving_a_trip_drops_what_is_closed_then(home):
    bring(
        home,
        town(
            ("Lido", 0, PARK | {"opening_hours": "Mar Sa 15:00-18:00"}),
            ("Supper", 0, EATERY | {"opening_hours": "20:00-02:00"}),
        ),
    )
    home.say("plan a weekend in Wrenford, March 20 to 21")
    assert {stop["name"]: stop["time"] for stop in stops(shown(home)).values()} == {"Lido": "3 pm", "Supper": "8 pm"}
    assert "Lido is off the plan" in home.say("move it to the first weekend in April")
    assert shown(home)["changes"] == [{"what": "Saturday afternoon", "old": "Lido", "new": "", "why": "closed then"}]


def test_a_stop_that_was_chosen_or_freed_by_hand_outlasts_later_changes(home):
    home.say(
        PLAN, "swap Sunday afternoon for Old Pennywhistle Mill", "skip Saturday's lunch", "make it cheap, with art"
    )
    trip = names(shown(home))
    assert (trip["day 2 afternoon"], "day 1 lunch" in trip) == ("Old Pennywhistle Mill", False)


def test_swapping_goes_through_the_others_and_asks_which_when_it_must(home):
    home.say(PLAN)
    seen = [names(shown(home))["day 2 lunch"]]
    assert "Saturday lunch or Sunday lunch" in home.say("swap lunch")
    for line in ("Sunday", "swap Sunday lunch", "swap Sunday's lunch"):
        home.say(line)
        seen.append(names(shown(home))["day 2 lunch"])
    assert len(set(seen)) == 4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"destination": "Atlantis"}, "I don't know Atlantis"),
        ({"destination": "Napa, Idaho"}, "I don't know Napa, Idaho"),
        ({"destination": "Napa", "when": "2027-03-01"}, "in the past"),
        ({"destination": "Napa", "when": "February 30"}, "can't tell when"),
        ({"destination": "Napa", "when": "April 1 to 28"}, "13 nights"),
        ({"destination": "Napa", "party": 0}, "1 to 20 people"),
        ({"pets": True}, "no trip planned"),
    ],
)
def test_what_cannot_be_planned_is_refused_and_nothing_is_kept(home, arguments, words):
    result = home.call("plan_trip", **arguments)
    assert (result.status, words in result.speech) == ("error", True), result.speech
    assert home.call("get_trips").data["trips"] == []


def test_a_hotel_that_is_not_there_is_refused(home):
    home.say(PLAN)
    assert "only 3 hotels" in home.call("choose_trip_hotel", hotel="ninth").speech


def test_a_misheard_or_missing_destination_is_asked_for(home):
    assert "Did you mean Napa?" in home.say("plan a weekend in Nappa")
    assert home.say("no", "plan a getaway for three") == "Where to?"
    assert "Napa for 3, May 1 to 2" in home.say("Napa Valley, the first weekend in May")


def test_words_that_were_not_understood_are_owned_up_to(home):
    assert "I didn't follow “live jazz”" in home.say("plan a weekend in Napa with some live jazz")


def test_trips_are_found_again_and_told_apart(home):
    home.say(PLAN, PLAN, "plan a weekend in Napa in April")
    home.restart("2027-03-12T19:00")
    assert home.say("what trips do we have") == "2 trips: Napa for 2, March 20 to 21; Napa for 2, April 3 to 4."
    assert "Which trip" in home.say("we're bringing the dog")
    home.say("April")
    assert [shown(home, id_)["wishes"]["pets"] for id_ in "12"] == [False, True]
    home.at("2027-03-25T10:00")
    assert "is over" in home.call("plan_trip", trip="1", pets=True).speech
    assert "Cancelled the Napa trip, April 3 to 4" in home.say("cancel the trip")
    assert [trip["state"] for trip in home.call("get_trips").data["trips"]] == ["over"]


def test_a_clash_with_the_calendar_is_mentioned(home):
    assert "Recital on Saturday" in home.say("add recital on March 20 at 3 pm to the calendar", PLAN)


def test_the_demo_has_a_trip_to_reshape(home):
    home.transact(trips.FEATURE.demo)
    assert "hotel is now" in home.say("we're bringing the dog")


def test_a_limit_in_another_currency_rules_nothing_out_and_says_so(home):
    home.say("plan a weekend in Napa for two, March 20 to 21")
    said = home.say("keep it under 200 euros a night")
    assert said.startswith("Napa, now at up to €200 a night. Everything still fits. But the hotels are priced in USD")
    assert "To check: priced in USD, and your limit is €200." in home.say("book the hotel")
    assert "at up to $200 a night. The hotel is now" in home.say("no", "keep it under $200 a night")


def test_the_following_weekend_follows_the_trip(home):
    home.say("plan a weekend in Napa for two, April 3 to 4")
    assert "April 10 to 11" in home.say("move it to the following weekend")
    assert "April 3 to 4" in home.say("move the Napa trip to the weekend before")
    assert home.say("cancel the April trip").startswith("Cancelled the Napa trip")


def test_a_hotel_is_asked_about_and_the_trip_stays_in_mind_through_a_question(home):
    home.say("plan a weekend in Napa for two, March 20 to 21")
    assert home.say("is the hotel dog friendly") == "Quillfeather House: no dogs."
    assert home.say("how much is the second hotel").startswith(home.say("tell me about the second hotel").split(":")[0])
    assert home.say("I don't like that restaurant").startswith("Which:")
    assert "with no wine and beer" in home.say("we don't drink")
