from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from mcp_server.features import pantry, people
from mcp_server.features.calendar import Engagement
from mcp_server.features.evening.model import between, free_stretches

LATE = "the budget meeting now runs until 7"


def at(hours):
    return datetime(2027, 3, 9, tzinfo=ZoneInfo("America/New_York")) + timedelta(hours=hours)


def event(start, end, travel=0):
    leave_by = at(start) - timedelta(minutes=travel + 5) if travel else None
    return Engagement("", "", at(start), at(end), "", travel, leave_by, None)


@pytest.fixture
def day(home):
    home.transact(people.FEATURE.demo)
    home.transact(pantry.FEATURE.demo)
    home.say(
        "stop telling me about the pantry",
        "the library is 20 minutes away",
        "add a budget meeting to the calendar today from 5:30 to 6 pm",
        "add study group at the library to the calendar today from 7:30 to 8:30 pm",
        "plan chicken curry for dinner tonight",
    )
    return home


@pytest.mark.parametrize(
    ("events", "minutes"),
    [
        ([], [240]),
        ([event(17.5, 19), event(19.5, 20.5, 20)], [30, 5, 10]),
        ([event(17, 20), event(18, 19)], [60]),
        ([event(15, 16.75, 30), event(21.25, 22, 25)], [210]),
        ([event(9, 23)], []),
    ],
)
def test_events_and_travel_both_ways_cut_up_the_window(events, minutes):
    assert [each.minutes for each in free_stretches(between(at(17), at(21)), events)] == minutes


def test_a_late_meeting_brings_the_leave_by_then_one_offer_and_a_yes_replans(day):
    said = day.say(LATE)
    assert said.index("Leave by 7:05 pm") < said.index("chicken curry no longer fits") < said.index("Switch to")
    assert said.count("?") == 1
    day.say("something else", "yes")
    dinner = day.call("get_evening").data["dinner"]
    assert dinner["fits"]
    assert dinner["minutes"] <= 30


def test_a_no_is_not_asked_again_until_something_changes(day):
    assert day.say(LATE, "no thanks, keep the curry") == "Okay, it's still chicken curry."
    assert day.restart("15:30") == ""
    assert "Switch to" in day.say("move the budget meeting to 5:20 pm")


def test_with_nothing_to_offer_it_says_so(home):
    home.say("plan chicken curry for dinner tonight")
    assert "nothing quicker" in home.say("add a budget meeting to the calendar today from 5:30 to 8:45 pm")
    assert home.situation.open_question is None


def test_the_past_is_no_free_time_but_the_clock_alone_raises_no_alarm(day):
    assert "curry" not in day.at("18:45")
    assert day.call("get_evening").data["free_minutes"] == 20


def test_only_the_cooks_calendar_squeezes(day, tmp_path):
    (path := tmp_path / "choir.ics").write_text(
        "BEGIN:VCALENDAR\nVERSION:2.0\nX-WR-CALNAME:Choir\nBEGIN:VEVENT\nUID:1\nSUMMARY:Rehearsal\n"
        "DTSTART:20270309T180000\nDTEND:20270309T190000\nEND:VEVENT\nEND:VCALENDAR\n"
    )
    day.bring(path)
    day.call("assign_calendar", calendar="Choir", person="Mia")
    day.say("Grandpa is the cook")
    assert day.call("get_evening").data["dinner"]["fits"]
    assert "no longer fits" in day.say("Mia is cooking tonight")


def test_an_earlier_window_makes_room(day):
    day.say(LATE, "set the cooking window from 4 to 9")
    assert day.call("get_evening").data["free_minutes"] == 90
    assert "must start before it ends" in day.say("we cook between 6 and 5")


def test_the_offer_is_asked_about_and_taken_by_name(day):
    dish = day.say(LATE).partition("Switch to ")[2].partition(":")[0]
    assert day.say("what's in it").startswith("You need ")
    assert day.say("why").startswith("The 45 minute chicken curry no longer fits")
    assert day.say(f"yes, switch to the {dish}").startswith(f"Planned {dish} for dinner tonight")
    assert day.say("is there time for the chicken curry") == (
        "No, chicken curry takes 45 minutes, and the longest gap is 30 minutes."
    )
