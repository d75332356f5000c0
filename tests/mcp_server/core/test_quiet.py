from dataclasses import replace
from datetime import time

import pytest

from mcp_server.core.alert_state import Standing
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.quiet import Circumstances, may_speak, to_say, within
from mcp_server.core.replies import Step, yes_or_no
from tests.kit.household import ASSISTANT

QUESTION = yes_or_no("Shall I?", Step("get_time"))


def raised(urgency, **fields):
    return Standing(Alert("key", "Words.", urgency, **fields), raised_at=0, prompted=False, spoken_at=None)


@pytest.mark.parametrize(
    ("circumstances", "lowest_that_speaks"),
    [
        (Circumstances(0), Urgency.NOTICE),
        (Circumstances(0, question_open=True), Urgency.SOON),
        (Circumstances(0, quiet_hours=True), Urgency.APPOINTED),
        (Circumstances(0, hushed=frozenset({"milk"})), Urgency.APPOINTED),
        (Circumstances(0, held=True), Urgency.ALWAYS),
        (Circumstances(0, focused_until=60), Urgency.ALWAYS),
    ],
)
def test_each_circumstance_holds_the_less_urgent(circumstances, lowest_that_speaks):
    for urgency in Urgency:
        assert may_speak(raised(urgency, topic="the Milk"), circumstances) == (urgency >= lowest_that_speaks)


def test_focus_gives_a_last_call_for_what_it_would_make_someone_miss():
    leave = raised(Urgency.SOON, act_by=3600)
    assert [may_speak(leave, Circumstances(at, focused_until=7200)) for at in (2699, 2700)] == [False, True]
    assert not may_speak(leave, Circumstances(1799, focused_until=1800))
    assert not may_speak(leave, Circumstances(2700, held=True, focused_until=7200))


def test_an_alert_is_said_once():
    assert not may_speak(replace(raised(Urgency.ALWAYS), spoken_at=0), Circumstances(1))


def test_quiet_hours_do_not_hold_what_follows_from_something_just_said():
    prompted = replace(raised(Urgency.NOTICE), prompted=True)
    assert may_speak(prompted, Circumstances(5, quiet_hours=True))
    assert not may_speak(prompted, Circumstances(3600, quiet_hours=True))


def test_one_breath_ends_at_its_first_question():
    alerts = [raised(Urgency.SOON), raised(Urgency.SOON, question=QUESTION), raised(Urgency.NOTICE)]
    assert to_say(alerts, Circumstances(0)) == alerts[:2]


def test_quiet_hours_may_span_midnight_or_be_off():
    assert [within(time(22), time(7), time(hour)) for hour in (21, 22, 3, 7)] == [False, True, True, False]
    assert not within(time(7), time(7), time(7))


def test_an_alert_waits_for_the_end_of_quiet_hours_and_meanwhile_serves_outside_clients(home):
    home.say("add rice")
    home.at("2027-03-10T06:55")
    home.call("change_list", ASSISTANT, action="clear")
    assert home.at("06:59") == ""
    assert [alert["spoken"] for alert in home.call("get_alerts", ASSISTANT).data["alerts"]] == [False]
    assert "Claude asks" in home.at("07:00")


def test_being_away_holds_all_but_timers(home):
    assert "until Sunday" in home.say("add rice", "set a timer for 2 minutes", "we're away until Sunday")
    home.call("change_list", ASSISTANT, action="clear")
    assert home.at("15:03") == "Your 2 minute timer is done."
    assert "Claude asks" in home.say("we're back")


def test_quiet_hours_are_set_by_voice(home):
    assert home.say("set quiet hours from 9:30 to 6") == "Quiet hours are from 9:30 pm to 6 am."
