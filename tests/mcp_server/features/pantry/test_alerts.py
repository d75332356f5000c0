from datetime import date

import pytest

from mcp_server.features import pantry


@pytest.fixture
def home(home, tmp_path):
    """Bread and butter are due on March 13, and coffee on March 15."""
    days = {"bread": ("02-20", "02-27", "03-06"), "butter": ("02-20", "02-27", "03-06")}
    days["coffee"] = ("02-22", "03-01", "03-08")
    path = tmp_path / "bought.csv"
    path.write_text("date,item,quantity\n" + "".join(f"2027-{day},{item},4\n" for item in days for day in days[item]))
    assert home.bring(path) == "Imported 9 purchases."
    return home


def test_things_are_announced_together_after_quiet_hours_and_each_only_once(home):
    assert home.at("2027-03-11T06:59") == ""
    assert home.at("07:01").startswith("The bread and butter will probably run out in 2 days.")
    assert home.restart("08:00") == ""
    assert home.at("2027-03-13T09:00").startswith("The coffee will probably run out in 2 days.")
    assert "run out" not in home.say("I bought bread")
    assert home.at("2027-03-16T09:00") == ""


def test_a_thing_bought_again_is_announced_again(home):
    home.at("2027-03-13T09:00")
    home.say("I bought bread")
    assert home.at("2027-03-18T09:00").startswith("The bread will probably run out in 2 days.")


def test_what_a_person_has_just_said_is_not_announced_back(home):
    assert home.say("we're out of coffee") == "Okay, out of coffee. I've put it on the shopping list."
    assert [each.name for each in home.transact(pantry.running_out)] == ["coffee"]
    assert "You're out of coffee." in home.say("good morning")


def test_a_count_that_means_running_out_is_news(home):
    assert "The bread will probably run out in 2 days." in home.say("we have 1 bread left")


def test_a_hushed_thing_is_left_out(home):
    home.say("stop telling me about the bread")
    assert home.at("2027-03-11T08:00").startswith("The butter will probably run out in 2 days.")
    assert "bread" not in home.say("good morning")


def test_the_reasoning_is_given_on_request(home):
    home.say("stop telling me about the butter")
    home.at("2027-03-11T07:00")
    assert "bought bread 3 times, about every 7 days, most recently on Saturday, March 6" in home.say("why")
    assert "in about 4 days, on Monday" in home.say("when will we run out of coffee")
    assert "bought coffee 3 times" in home.say("how do you know")


def test_a_thing_last_bought_long_ago_is_no_longer_a_staple(home):
    home.restart("2027-07-01T12:00")
    assert home.transact(pantry.running_out) == []
    assert home.say("when will we run out of bread").startswith("I can't tell. You last bought")


def test_looking_at_the_time_writes_nothing_once_all_is_said(home):
    home.at("2027-03-11T08:00")
    before = home.transact(lambda call: call.db.total_changes())
    home.transact(pantry.FEATURE.tick)
    assert home.transact(lambda call: call.db.total_changes()) == before


def test_what_is_on_order_is_no_news_until_it_should_have_come(home):
    home.say("we're out of coffee")
    home.transact(lambda call: pantry.mark_ordered(call, ["coffee", "bread", "caviar"], date(2027, 3, 12)))
    assert "bread" not in home.at("2027-03-11T08:00")
    assert "out of coffee" not in home.say("good morning")
    assert "bread" in home.at("2027-03-12T08:00")
