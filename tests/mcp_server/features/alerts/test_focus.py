from tests.kit.household import ASSISTANT


def test_focus_holds_a_reminder_but_not_a_timer_and_outlasts_a_restart(home):
    home.say("set a bread timer for 40 minutes", "remind me to stretch at 3:20")
    assert home.say("I'm going heads-down for an hour").startswith("Heads-down until 4 pm.")
    assert home.at("15:39") == ""
    assert "bread" in home.at("15:40")
    home.say("stop")
    assert home.restart("15:50") == ""
    assert home.at("16:01").startswith("Focus time is over. A late reminder: stretch.")


def test_a_leave_by_gets_through_a_quarter_of_an_hour_ahead(home):
    home.say("the school is 10 minutes away", "add pickup at the school to the calendar today from 5:30 to 5:45 pm")
    home.say("heads down until 7")
    assert home.at("16:59") == ""
    assert home.at("17:00").startswith("Leave by 5:15 pm")


def test_it_is_extended_asked_about_and_ended_early(home):
    assert home.say("start focus mode", "extend focus by 30 minutes") == "Heads-down until 4:30 pm."
    assert "1 hour" in home.say("how much focus time is left")
    assert home.say("I'm back") == "Focus mode is off."
    assert (home.at("17:00"), home.say("end focus mode")) == ("", "Focus mode wasn't on.")


def test_it_ends_within_a_day(home):
    for wrong in ({"seconds": 10**30}, {"until": "2027-03-09T14:00"}, {"until": "Friday"}):
        assert home.call("set_focus", ASSISTANT, **wrong).data == {"error": "invalid"}


def test_a_clock_that_is_put_back_does_not_stretch_it(home):
    home.say("I'm going heads-down for an hour")
    home.household.clock.jump(-3 * 3600)
    home.at("12:00")
    assert home.say("is focus mode on") == "Heads-down until 1 pm, with 1 hour to go."
    assert home.at("13:00") == "Focus time is over."
