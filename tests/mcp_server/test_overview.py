def tiles(home):
    found = home.call("get_overview").data["overview"]["tiles"]
    return {tile["label"]: (tile["headline"], tile["detail"], tile["rank"]) for tile in found}


def test_the_day_at_a_glance_follows_the_evening(home):
    home.transact(lambda call: [feature.demo(call) for feature in call.catalogue.features])
    assert tiles(home)["Next · 5:30 pm"] == ("Budget meeting", "Leave by 7:05 pm for Study group", 2)
    assert tiles(home)["Dinner"] == ("chicken curry", "45 min", 2)
    home.call("change_event", action="extend", title="budget", minutes=60)
    assert tiles(home)["Dinner"] == ("chicken curry", "45 min, with 30 free", 1)
    home.at("19:10")
    assert tiles(home)["Next · 7:30 pm"] == ("Study group", "Leave now", 1)
    home.at("19:40")
    assert tiles(home)["Now"] == ("Study group", "Until 8:30 pm", 2)


def test_a_dinner_that_an_allergy_rules_out_comes_first(home):
    home.call("plan_meal", recipe="peanut noodles with cucumber", day="today")
    home.say("Mia is allergic to peanuts")
    label, (_, detail, rank) = next(iter(tiles(home).items()))
    assert (label, rank) == ("Dinner", 0)
    assert "Mia" in detail


def test_every_tile_and_menu_entry_opens_a_card_even_in_a_new_household(home):
    overview = home.call("get_overview").data["overview"]
    for step in (each["opens"] for each in overview["tiles"] + overview["menu"] if each["opens"]):
        assert home.call(step["tool"], **step["arguments"]).card, step
