"""A boot with the wrong time, and a clock that jumps."""

import time
from dataclasses import replace

import pytest

from mcp_server.backup import archive
from mcp_server.core import clock
from mcp_server.core.clock import ManualClock, SystemClock


@pytest.fixture
def source(monkeypatch):
    """What the system says of its clock."""
    says, read = {"vouched": True}, ManualClock.read
    monkeypatch.setattr(ManualClock, "read", lambda self: replace(read(self), **says))
    return says


@pytest.fixture
def timedatectl(tmp_path, monkeypatch):
    (tmp_path / "timedatectl").write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/asked\n')
    (tmp_path / "timedatectl").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "asked"


def test_an_unconfirmed_boot_is_owned_up_to_and_trusts_nothing_from_before(home, source):
    home.say("add rice and beans", "set a pasta timer for 9 minutes")
    proposal = home.call("change_list", action="clear").data["proposal_id"]
    source["vouched"] = False
    assert home.restart("15:01") == "Your pasta timer was interrupted, and I can't tell how long I was off."
    assert home.call("resolve_proposal", proposal_id=proposal, approve=True).data["error"] == "expired"
    assert "may be wrong" in home.say("what time is it")
    assert "Is it 3:02 pm on Tuesday, March 9, 2027?" in home.at("15:03")
    home.say("yes")
    assert home.say("what time is it") == "It's 3:03 pm."
    assert "6 minutes" in home.say("how long is left on the pasta timer")


def test_a_time_source_that_arrives_soon_bothers_nobody(home, source):
    source["vouched"] = False
    assert home.restart() == ""
    source["vouched"] = True
    assert home.at("15:05") == ""


def test_with_no_source_only_a_clock_that_has_gone_back_is_doubted(home, source):
    source["vouched"] = None
    home.say("add rice")
    home.restart("16:00")
    assert home.say("what time is it") == "It's 4 pm."
    for _ in range(2):
        home.restart("2027-01-01T09:00")
        assert "may be wrong" in home.say("what time is it")


def test_a_person_sets_the_clock_through_the_system(home, source, timedatectl):
    assert "system keeps my clock" in home.say("set the clock to 4:30 pm")
    source["vouched"] = False
    home.restart()
    assert "can't be 2207" in home.call("set_clock", day="2207-03-09", at="16:30").speech
    assert "am or pm" in home.say("your clock is wrong")
    assert "is it March 9" in home.say("4:30 pm")
    home.say("March 10")
    assert timedatectl.read_text().splitlines() == ["set-ntp false", "set-time @1804714200", "set-ntp true"]
    assert "may be wrong" not in home.say("what time is it")


def test_no_backup_is_pruned_in_doubt(home, source, monkeypatch):
    monkeypatch.setattr(archive, "OTHERS_KEPT", 0)
    source["vouched"] = False
    home.restart()
    home.say("add rice", "make a backup")
    home.at("15:06")
    assert len(archive.backups_in(home.folder / "backups")) == 2


@pytest.mark.parametrize("days", [-2, 9])
def test_a_jump_bends_no_timer_fires_no_heap_and_ends_proposals(home, days):
    home.say("add rice and beans", "set a pasta timer for 9 minutes")
    home.say(*(f"remind me to water plant {number} tomorrow at {number} pm" for number in range(1, 6)))
    proposal = home.call("change_list", action="clear").data["proposal_id"]
    home.household.clock.jump(days * 86_400)
    assert home.say("").count("plant") <= 2
    assert "9 minutes" in home.say("how long is left on the pasta timer")
    assert home.call("resolve_proposal", proposal_id=proposal, approve=True).data["error"] == "expired"


@pytest.mark.parametrize("hours", [7, 24, 24 * 400])
def test_what_a_clock_that_ran_ahead_went_past_still_comes_at_its_time(home, hours):
    home.say("remind me to take my pills every day at 4 pm and 9 pm", "remind me to call the vet at 5 pm")
    for seconds in (hours * 3600, -hours * 3600):
        home.household.clock.jump(seconds)
        home.say("", "")
    start = home.household.clock.read().instant
    for hour, said in ((4, "It's 4 pm: time for"), (5, "Reminder: call the vet"), (9, "It's 9 pm: time for")):
        home.household.clock.advance_to(start + (hour - 3) * 3600)
        assert said in home.say("")


def test_the_system_clock_asks_timesyncd_and_the_battery(tmp_path, monkeypatch):
    monkeypatch.setattr(clock, "TIME_SYNC", tmp_path / "timesync")
    monkeypatch.setattr(clock, "BATTERY_CLOCK", tmp_path)
    (tmp_path / "since_epoch").write_text("12")
    system = SystemClock()
    assert system.read().vouched is None
    (tmp_path / "timesync").mkdir()
    assert system.read().vouched is False
    (tmp_path / "since_epoch").write_text(str(int(time.time())))
    assert SystemClock().read().vouched is True
    (tmp_path / "timesync/synchronized").touch()
    assert system.read().vouched is True
