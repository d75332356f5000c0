from datetime import date

import pytest

from mcp_server.features.calendar import FEATURE, engagements
from tests.kit.calendars import bring, event, ics


@pytest.fixture
def demo(home):
    home.transact(FEATURE.demo)
    return home


def today(home):
    return home.transact(lambda call: engagements(call, date(2027, 3, 9)))


def at_place(place, title="Talk", day="09"):
    return event(title, f"202703{day}T1930", f"202703{day}T2030", f"LOCATION:{place}")


def test_a_tight_evening_is_told_once_and_again_within_the_hour(demo):
    assert demo.at("15:10") == ""
    assert "Leave" not in demo.say("the budget meeting now runs until 6:34")
    assert "Leave by 7:05 pm for Study group at 7:30 pm, 20 minutes away." in demo.say("it runs until 6:35")
    assert demo.restart("15:30") == ""
    assert demo.at("18:04") == ""
    assert "7:05 pm" in demo.at("18:05")
    assert demo.at("23:00") == ""


def test_an_overlap_says_what_would_be_missed(demo):
    assert "miss the end of Budget meeting" in demo.say("the budget meeting is running 75 minutes late")


def test_the_buffer_and_the_journey_move_the_leave_by(demo):
    demo.say("set the buffer to 15 minutes", "it takes half an hour to get to the library")
    assert "6:45 pm" in demo.say("when do we have to leave")


def test_another_persons_event_does_not_squeeze(home):
    home.say("the library is 20 minutes away", "add chess at the library to Mia's calendar today at 7:30 pm")
    assert "Leave" not in home.say("add a review to Sam's calendar today from 6 to 7 pm").title()
    assert [each.person for each in today(home)] == ["Sam", "Mia"]
    assert "Mia should leave by 7:05 pm" in home.at("18:10")


def test_there_is_no_leaving_for_a_place_one_is_already_at(demo):
    assert "6:05 pm" not in demo.say("add story time at the library to the calendar today from 8:30 to 9 pm")
    assert "Story time" not in demo.at("21:00")


def test_only_events_that_block_time_are_engagements(home):
    free = event("Stream", "20270309T1700", "20270309T2100", "TRANSP:TRANSPARENT")
    off = event("Off", "20270309T1700", "20270309T1800", "STATUS:CANCELLED")
    bring(home, ics(free, off, event("Fair", None, None, "DTSTART;VALUE=DATE:20270309"), at_place("Annex")))
    assert [(each.title, each.travel_minutes, each.leave_by) for each in today(home)] == [("Talk", None, None)]


def test_an_unknown_place_is_asked_about_once(home):
    assert "How many minutes away is Annex?" in bring(home, ics(at_place("Annex"), at_place("Annex", "Again", "10")))
    home.say("never mind")
    assert home.at("2027-03-10T19:00") == ""


@pytest.mark.parametrize(
    "link", ["https://zoom.us/j/1", "Microsoft Teams Meeting", "meet.google.com/abc", "Zoom", "Home"]
)
def test_a_video_link_is_no_place(home, link):
    assert "?" not in bring(home, ics(at_place(link)))
    assert today(home)[0].travel_minutes == 0


@pytest.mark.parametrize(
    ("place", "minutes"),
    [
        ("The Library", 20),
        (r"Central Library\, 5 Main St", 20),
        ("Library; https://zoom.us/j/1", 20),
        ("Law Library", None),
        (r"Cafe\, 5 Library Road", None),
    ],
)
def test_a_longer_name_finds_a_known_place_only_when_that_is_safe(home, place, minutes):
    home.say("the library is 20 minutes away")
    bring(home, ics(at_place(place)))
    assert today(home)[0].travel_minutes == minutes


def test_with_two_libraries_it_asks_which_is_the_known_one(home):
    home.say("the library is 20 minutes away")
    said = bring(home, ics(at_place("Central Library"), at_place("Eastside Library", "Other", "12")))
    assert "Is Central Library the same as the library, 20 minutes away?" in said
    assert "7:05 pm" in home.say("yes")


def test_the_briefing_names_the_days_events(demo):
    assert "Budget meeting at 5:30 pm and Study group at 7:30 pm" in demo.say("good morning")
