from tests.kit.household import ASSISTANT, OWNER
from tests.kit.receiver import Receiver
from tests.mcp_server.features.trips.maps import PLAN, bring, shown, town

DAY = "what's on the calendar on March 21"


def test_a_quote_changes_nothing_until_a_yes_and_then_reserves_nothing(home):
    assert "2 nights, 2 rooms, about $780" in home.say(PLAN, "make it two nights for three", "book the second hotel")
    assert "Napa" not in home.say("no", DAY)
    assert shown(home)["quote"] is None
    with Receiver() as phone:
        home.call("set_setting", OWNER, name="notify_webhook", value=phone.address("/hook"))
        assert "Nothing is paid or reserved" in home.say("book the second hotel", "yes")
        (message,) = phone.taken
    assert b"https://example.org/lazy-trellis-inn" in message.body
    assert b"invented" in message.body
    assert "Napa trip: Lazy Trellis Inn" in home.say(DAY)
    away = shown(home)["hand_off"]
    assert away["links"][0] == {"label": "Lazy Trellis Inn", "address": "https://example.org/lazy-trellis-inn"}
    assert away["code"]["path"]
    assert "already handed" in home.say("book the trip")


def test_a_declined_quote_leaves_the_trip_at_its_hotel(home):
    assert "Lazy Trellis Inn" in home.say(PLAN, "book the second hotel")
    assert "Quillfeather House" in home.say("no", "book the trip")


def test_a_second_quote_ends_the_first(home):
    home.say(PLAN)
    first = home.call("book_trip", hotel="first").data["proposal_id"]
    home.call("book_trip", hotel="second")
    assert home.call("resolve_proposal", proposal_id=first, approve=True).data["error"] == "replaced"


def test_no_single_request_hands_off(home):
    home.say("book us a weekend in Napa, March 20 to 21, and book the first hotel")
    for tool in ("book_trip", "hand_off_trip"):
        assert home.call(tool, trip="1").status == "needs_approval"
    asked = home.call("book_trip", ASSISTANT)
    assert (asked.status, asked.question) == ("needs_approval", None)
    assert (
        home.call("resolve_proposal", ASSISTANT, proposal_id=asked.data["proposal_id"], approve=True).status == "error"
    )
    assert shown(home)["hand_off"] is None


def test_a_quote_dies_when_the_trip_changes(home):
    home.say(PLAN)
    quote = home.call("book_trip").data["proposal_id"]
    home.call("plan_trip", party=3)
    assert home.call("resolve_proposal", proposal_id=quote, approve=True).data["error"] == "altered"
    assert "Napa" not in home.say(DAY)


def test_a_trip_that_moves_after_hand_off_says_so_and_moves_in_the_calendar_only_on_a_new_yes(home):
    home.say(PLAN, "book it", "yes")
    assert "differs from what I handed off" in home.say("move the trip to April 3 to 4")
    assert "Napa" in home.say(DAY)
    home.say("book the trip", "yes")
    assert "Napa" not in home.say(DAY)
    assert "Napa" in home.say("what's on the calendar on April 4")


def test_cancelling_what_was_handed_off_needs_a_yes_and_clears_the_calendar(home):
    home.say(PLAN, "book it", "yes", "cancel the trip", "no")
    assert "Napa" in home.say(DAY)
    assert "let them know" in home.say("cancel the Napa trip", "yes")
    assert "Napa" not in home.say(DAY) + home.say("show my trips").partition(".")[0]


def test_an_unknown_price_is_not_made_up_and_a_link_is_only_ever_a_web_address(home):
    bring(home, town(("Otter Inn", 0, {"tourism": "hotel", "website": "javascript:alert(1)", "phone": "+39 010 000"})))
    speech = home.say("plan a weekend in Wrenford with the dog", "book the Otter Inn")
    assert "price unknown" in speech
    assert "dogs: unknown" in speech
    home.say("yes")
    (link,) = shown(home)["hand_off"]["links"]
    assert link["label"] == "Otter Inn (+39 010 000, on the map)"
    assert link["address"].startswith("https://www.openstreetmap.org/?mlat=44.0")


def test_with_no_hotel_only_the_days_are_handed_off(home):
    bring(home, town(("Green", 0, {"leisure": "park"})))
    assert "no hotel" in home.say("plan a weekend in Wrenford, March 20 to 21", "book the first hotel")
    assert "Wrenford trip" in home.say("book the trip", "yes", DAY)
