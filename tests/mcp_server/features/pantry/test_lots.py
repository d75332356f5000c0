"""A purchase adds to what is there, and each lot keeps its own date."""

from datetime import date, timedelta

from mcp_server.features import pantry
from mcp_server.features.pantry.importers.rows import pantry_rows


def buy(home, words, **more):
    return home.call("update_pantry", action="bought", items=[words], **more).speech


def lots(home, name):
    thing = home.transact(pantry.stock).find(name)
    return [(lot.amount, lot.unit, lot.expires and lot.expires.day) for lot in thing.all_lots]


def two_cartons(home):
    buy(home, "1 liter of milk", expires="2027-03-11")
    return buy(home, "2 liters of milk", expires="2027-03-25")


def test_a_purchase_days_later_is_added(home):
    buy(home, "5 kg of lentils")
    home.at("2027-03-14T15:00")
    assert buy(home, "1 kg of lentils").endswith("That makes 6 kilograms.")


def test_a_purchase_told_late_is_added(home):
    buy(home, "1 kg of lentils")
    buy(home, "5 kg of lentils", bought_on="yesterday")
    assert lots(home, "lentils") == [(6, "kilogram", None)]


def test_a_weekly_purchase_does_not_pile_up_and_says_so(home):
    for week in range(6):
        home.at(f"{date(2027, 3, 9) + timedelta(weeks=week)}T15:00")
        speech = buy(home, "2 liters of milk")
    assert lots(home, "milk") == [(2, "liter", None)]
    assert "I take it that the earlier milk had been used." in speech


def test_each_carton_keeps_its_date(home):
    assert "1 liter of the milk expires on Thursday" in two_cartons(home)
    assert lots(home, "milk") == [(1, "liter", 11), (2, "liter", 25)]
    assert home.say("what expires this week") == "1 liter of the milk expires on Thursday."
    assert "2 liters of the milk" in home.call("get_pantry", about="expiry", period="2027-03-25").speech


def test_the_soonest_to_expire_is_used_first_and_its_date_goes_with_it(home):
    two_cartons(home)
    home.call("update_pantry", action="used", items=["1.5 liters of milk"])
    assert lots(home, "milk") == [(1.5, "liter", 25)]
    home.say("undo that")
    home.call("update_pantry", action="have", items=["2.5 liters of milk"])
    assert lots(home, "milk") == [(0.5, "liter", 11), (2, "liter", 25)]


def test_throwing_out_takes_only_what_has_expired(home):
    two_cartons(home)
    home.at("2027-03-13T15:00")
    assert home.say("I threw out the milk").endswith("That leaves 2 liters of milk.")


def test_a_date_told_afterwards_is_for_the_lot_that_has_none(home):
    buy(home, "1 liter of milk", expires="2027-03-11")
    buy(home, "2 liters of milk")
    home.call("update_pantry", action="expires", items=["milk"], expires="2027-03-25")
    assert lots(home, "milk") == [(1, "liter", 11), (2, "liter", 25)]


def test_amounts_that_cannot_be_added_are_both_kept_and_said(home):
    buy(home, "2 cans of chickpeas")
    assert "can't add that" in buy(home, "400 g of chickpeas")
    assert "2 cans of chickpeas and 400 grams of chickpeas" in home.say("how much chickpeas do we have")
    buy(home, "5 kg of lentils")
    buy(home, "lentils")
    assert "5 kilograms of lentils and some more" in home.say("how much lentils do we have")


def test_lots_go_to_a_table_and_come_back(home, tmp_path):
    (tmp_path / "pantry.csv").write_text("item,quantity,unit,expires\nmilk,1,l,2027-03-11\nmilk,2,l,2027-03-25\n")
    home.bring(tmp_path / "pantry.csv")
    assert lots(home, "milk") == [(1, "liter", 11), (2, "liter", 25)]
    assert "already has" in home.bring(tmp_path / "pantry.csv")
    rows = home.transact(lambda call: list(pantry_rows(call.db)))[1:]
    assert [(row[1], row[4].day) for row in rows] == [(1, 11), (2, 25)]


def test_a_run_out_is_taken_down_after_a_week_and_not_said_again(home):
    for day in ("2027-02-10", "2027-02-17", "2027-02-24"):
        said = buy(home, "oats", bought_on=day)
    said += home.say("")
    assert "run out of oats" in said
    assert "oats" not in home.at("2027-03-19T15:00")
    assert "oats" not in home.call("get_alerts").speech
    assert [each.name for each in home.transact(pantry.running_out)] == ["oats"]
