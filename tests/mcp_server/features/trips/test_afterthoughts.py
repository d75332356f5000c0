"""Coming back to a trip after other talk, and what is left behind by one."""

from tests.mcp_server.features.trips.maps import PLAN, bring, shown, town


def test_a_short_form_is_about_the_trip_only_while_it_is_being_worked_on(home):
    home.say(PLAN)
    for words, answer in {
        "make it cheaper": "on a low budget",
        "add a night": "March 20 to 22",
        "my mum's coming too and she uses a wheelchair": "for 3 and with wheelchair access",
        "we can't find a sitter so the dog is coming": "with your pet",
        "keep it under 8,000 rupees a night": "up to ₹8,000",
    }.items():
        assert answer in home.say("what time is it", words)
    before = shown(home)
    for words in ("make it quieter", "I feel relaxed", "eggs are too expensive", "make it for six"):
        home.say("what time is it", words)
    home.restart("16:01")
    home.say("make it fancier")
    assert shown(home) == before


def test_a_destination_is_removed_unless_a_trip_needs_it(home):
    bring(home, town(("Mill Inn", 0.2, {"tourism": "hotel"}), ("Old Keep", 0.4, {"historic": "castle"})))
    assert "Cancel that first" in home.say("plan a weekend in Wrenford", "remove Wrenford from the destinations")
    assert home.say("cancel the trip", "remove the places for Wrenford") == "Removed the places for Wrenford."
    assert "I don't know Wrenford" in home.say("plan a weekend in Wrenford")
    assert "built-in sample" in home.say("remove the places for Napa")


def test_a_forgotten_allergy_is_no_longer_given_as_the_reason_for_a_change(home):
    def stored():
        return home.transact(lambda call: call.db.execute("SELECT content FROM trips").fetchone()[0])

    bring(home, town(("Satay Hut", 0.2, {"amenity": "restaurant", "cuisine": "thai"})))
    home.say("plan a weekend in Wrenford", "remember Zelda is allergic to peanuts")
    assert "peanut" in stored()
    home.say("forget Zelda", "yes")
    assert "peanut" not in stored()
    assert "Zelda" not in stored()
