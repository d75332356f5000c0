"""A file that holds part of a series, or part of a calendar, takes nothing away."""

import pytest

from tests.kit.calendars import agenda, bring, event, ics

SERIES = event("Choir", "20270310T1800", "20270310T1900", "RRULE:FREQ=WEEKLY;COUNT=3")
FIRST, SECOND, THIRD = (f"Choir 03-{day} 18:00-19:00" for day in (10, 17, 24))
MOVED = "Choir 03-18 19:00-20:00"
TURN = "RECURRENCE-ID;TZID=America/New_York:20270317T180000"


def move(turn=TURN, day=18):
    return event("Choir", f"202703{day}T1900", f"202703{day}T2000", turn, "SEQUENCE:1")


@pytest.mark.parametrize("files", [(SERIES, move()), (move(), SERIES), (SERIES, move(), SERIES)])
def test_one_moved_occurrence_leaves_the_rest(home, files):
    for text in files:
        bring(home, ics(text))
    assert agenda(home) == [FIRST, MOVED, THIRD]
    assert "Nothing" in bring(home, ics(move()))


def test_an_occurrence_is_the_same_one_in_any_zone(home):
    for text in (SERIES, move(), move("RECURRENCE-ID:20270317T220000Z", day=19)):
        bring(home, ics(text))
    assert agenda(home) == [FIRST, "Choir 03-19 19:00-20:00", THIRD]


def test_one_cancelled_occurrence_leaves_the_rest(home):
    bring(home, ics(SERIES))
    bring(home, ics("METHOD:CANCEL", event("Choir", None, None, TURN, "SEQUENCE:1")))
    assert agenda(home) == [FIRST, THIRD]


def test_a_file_cut_anywhere_replaces_nothing(home):
    whole = ics(SERIES, move())
    bring(home, whole)
    for length in range(whole.index("END:VEVENT"), whole.index("END:VCALENDAR"), 23):
        assert "cut off" in bring(home, whole[:length])
        assert agenda(home) == [FIRST, MOVED, THIRD]


def test_the_same_file_again_keeps_a_spoken_change(home):
    bring(home, ics(SERIES))
    home.say("move choir to 5 pm")
    assert "Nothing" in bring(home, ics(SERIES))
    assert agenda(home) == ["Choir 03-10 17:00-18:00", SECOND, THIRD]
