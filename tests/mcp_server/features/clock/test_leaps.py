"""Nothing is deleted on the word of a clock that has just leapt ahead."""

import pytest

from mcp_server.core.store import first
from tests.kit.household import COURIER

DAY = 86_400
TABLES = ("list_items", "desk_arrangements", "desk_contacts")


@pytest.fixture
def home(home):
    home.say("add rice", "tick off rice")
    home.call("expect_arrangement", business="Green Basket", phone="(202) 555-0143")
    home.call("handle_inbound_contact", COURIER, **{"from": "+12025550143", "text": "where do I leave it"})
    return home


def counts(home):
    return home.transact(lambda call: [first(call.db, f"SELECT count(*) FROM {table}") for table in TABLES])


def wait(home, seconds):
    home.household.clock.advance_to(home.household.clock.read().instant + seconds)
    home.say("")


@pytest.mark.parametrize("days", [[2, -2], [400, -400], [30, 400, -430], [-30, 60, -30]])
def test_a_clock_that_jumps_ahead_and_back_deletes_nothing(home, days):
    for leap in days:
        home.household.clock.jump(leap * DAY)
        home.say("")
        wait(home, 600)
    assert counts(home) == [1, 1, 1]
    assert len(home.call("get_front_desk").data["expected"]) == 1
    assert home.call("get_list").data["items"][0]["ticked"]


def test_nor_does_a_start_with_the_wrong_time(home):
    for time in ("2028-03-09T15:00", "2028-03-09T15:30", "2027-03-09T16:00", "2028-06-01T09:00", "2027-03-09T17:00"):
        home.restart(time)
    assert counts(home) == [1, 1, 1]


def test_a_leap_that_stands_for_a_week_is_believed(home):
    home.restart("2028-03-09T15:00")
    assert home.call("get_list").data["items"] == home.call("get_front_desk").data["expected"] == []
    wait(home, 7 * DAY + 60)
    assert counts(home) == [0, 0, 0]


def test_a_jump_does_not_end_the_ringing(home):
    home.say("set an egg timer for 1 minute")
    wait(home, 61)
    home.household.clock.jump(DAY)
    home.say("")
    assert home.situation.ringing == ("Your egg timer is done.",)
