import apsw
import pytest

from mcp_server.core import ledger
from tests.kit.household import ASSISTANT, OWNER


def test_each_undo_goes_one_change_further_back(home):
    home.say("add rice", "set a tea timer for 3 minutes", "what time is it")
    assert home.say("undo that") == "Okay, I undid setting the tea timer."
    assert home.say("undo that") == "Okay, I undid adding rice."
    assert "nothing" in home.say("undo that")
    assert home.say("what's on the list") == "The shopping list is empty."


def test_undo_lasts_ten_minutes_and_a_restart(home):
    home.say("add rice", "add jam")
    home.restart("15:09")
    assert home.say("undo that") == "Okay, I undid adding jam."
    home.at("15:11")
    assert "nothing" in home.say("undo that")


def test_a_caller_undoes_only_its_own_changes(home):
    home.say("add rice")
    assert home.call("undo_change", ASSISTANT).status == "error"
    assert home.call("undo_change", ASSISTANT, line=1).status == "error"
    assert "rice" in home.say("what's on the list")


def test_undo_does_not_overwrite_a_later_change(home):
    home.say("add rope to the camping list")
    home.call("add_to_list", OWNER, items=["matches"], list_name="camping")
    assert home.say("undo that") == "That has changed again since, so I can't undo it."
    assert "rope and matches" in home.say("what's on the camping list")


def test_what_cannot_be_undone_is_said_to_be_and_is_not_skipped(home):
    home.call("add_to_list", OWNER, items=["rice"])
    home.call("create_token", OWNER, name="laptop", role="member")
    assert home.call("undo_change", OWNER).speech == "That change can't be undone."


def test_the_ledger_says_who_asked_what_was_said_and_done_and_which_engine_decided(home):
    home.say("Add rice.", "purple monkey dishwasher")
    home.call("start_timer", ASSISTANT, seconds=60)
    lines = home.call("get_activity").data["lines"]
    assert [(line["caller"], line["engine"], line["said"], line["tool"], line["changed"]) for line in lines] == [
        ("claude", "client", "", "start_timer", True),
        ("kitchen", "rules", "purple monkey dishwasher", "note_exchange", False),
        ("kitchen", "rules", "Add rice.", "add_to_list", True),
    ]
    assert lines[-1]["speech"] == "Added rice to the shopping list."


@pytest.mark.parametrize("sql", ["DELETE FROM ledger", "UPDATE ledger SET caller = 'nobody'"])
def test_lines_are_append_only(home, sql):
    home.say("add rice")
    with pytest.raises(apsw.ConstraintError):
        home.transact(lambda call: call.db.execute(sql))


def test_wording_can_be_erased_and_the_lines_stay(home):
    home.say("add rice", "add Brazil nuts")
    home.transact(lambda call: ledger.erase_mentions(call, ["brazil nut"]))
    assert home.say("undo that") == "That change can't be undone."
    assert [line["said"] for line in home.call("get_activity").data["lines"]] == ["undo that", None, "add rice"]


def test_an_idle_day_writes_nothing(home):
    home.say("add rice")
    home.at("16:30")
    before = home.transact(lambda call: call.db.total_changes())
    home.at("2027-03-10T16:30")
    assert home.transact(lambda call: call.db.total_changes()) == before
