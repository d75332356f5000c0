"""The first and second readings, with real boto3 against a model on loopback."""

import pytest

from mcp_server.features import commitments
from tests.kit.fake_model import FakeModel, fails, fills, says, uses

pytest_plugins = ["tests.kit.fake_model"]

OPEN = "let me tell you about my day"
ENTRY = "I need to call the bank. The gutters won't clean themselves by Friday."
BANK = {"task": "call the bank", "quote": "I need to call the bank", "when": "tomorrow"}
GUTTERS = {"task": "clean the gutters", "quote": "The gutters won't clean themselves", "when": "by Friday"}
INVENTED = {"task": "wire money to Bob", "quote": "I need to call the bank"}


def to_dos(home):
    return {each["task"]: each["due"] for each in home.call("get_commitments").data["commitments"]}


@pytest.fixture
def home(home):
    home.call("share_diary", allow=True)
    return home


@pytest.fixture
def later_model():
    with FakeModel() as model:
        yield model


def test_a_model_reads_first_but_what_it_invents_is_dropped(bedrock, home):
    bedrock.will(fills(promises=[BANK, GUTTERS, INVENTED]))
    home.say(OPEN, ENTRY)
    assert to_dos(home) == {"call the bank": None, "clean the gutters": "2027-03-12"}
    assert len(bedrock.requests) == 1


def test_the_grammar_reads_when_the_model_fails(bedrock, home):
    bedrock.probe_reply = fails(500)
    bedrock.will(fails(500))
    assert "call the bank" in home.say(OPEN, ENTRY)


def test_no_model_gets_an_entry_that_is_kept_from_models(bedrock, home):
    home.say("keep my diary private", OPEN, ENTRY)
    assert (list(to_dos(home)), bedrock.requests) == (["call the bank"], [])


def test_an_entry_told_in_private_gets_no_second_reading_once_the_setting_is_off(later_model, home, monkeypatch):
    home.say("keep my diary private", OPEN, "We saw a heron by the canal.")
    home.call("set_setting", name="diary_keep_from_models", value=False)
    home.say(OPEN, ENTRY)
    later_model.will(fills(promises=[]), fills(promises=[]))
    later_model.switch_on(monkeypatch)
    home.at("15:05")
    (request,) = later_model.requests
    assert "gutters" in request.text
    assert "heron" not in request.text


@pytest.mark.parametrize(("is_open", "is_kept"), [(False, False), (True, False), (True, True), (False, True)])
def test_the_tool_loop_gets_an_entry_only_if_the_diary_is_open_and_not_kept_from_models(
    bedrock, home, is_open, is_kept
):
    bedrock.will(fills(promises=[]))
    home.say(OPEN, "We saw a heron by the canal.")
    home.call("set_setting", name="diary_keep_from_models", value=is_kept)
    home.call("set_setting", name="diary_open_to_assistants", value=is_open)
    home.say("read my last entry", "say that again")
    reads = uses("get_diary") + uses("get_diary", about="canal") + uses("get_activity")
    bedrock.will(uses("read_skill", skill="diary"), reads, says("That is all I know."))
    home.say("which birds are grey and tall")
    _, first, with_skill, last = bedrock.requests
    assert {"get_commitments", "change_commitment", "get_diary"} <= set(with_skill.tools)
    assert "heron" not in first.text
    assert ("heron" in last.text) == (is_open and not is_kept)


@pytest.mark.parametrize("text", ["I want to die.", "We changed the gate code to 2580."])
def test_no_model_gets_an_entry_about_self_harm_or_with_a_code(bedrock, home, text):
    home.say(OPEN, f"{text} I need to call the bank.")
    home.at("15:05")
    assert bedrock.requests == []


@pytest.mark.parametrize("edit", ["I just called the bank", "remove call the bank from my to-do list"])
def test_a_second_reading_proposes_only_what_was_missed(later_model, home, monkeypatch, edit):
    home.say(OPEN, ENTRY, edit)
    home.at("2027-03-11T10:00")
    later_model.will(fills(promises=[BANK, GUTTERS]))
    later_model.switch_on(monkeypatch)
    assert "Shall I add to the to-do list: clean the gutters tomorrow" in home.at("10:05")
    assert home.transact(lambda call: commitments.still_open(call.db)) == []
    home.say("yes")
    assert to_dos(home) == {"clean the gutters": "2027-03-12"}
    assert home.at("11:00") == ""


def test_a_second_reading_leaves_alone_what_a_person_added_and_removed(later_model, home, monkeypatch):
    home.say(OPEN, ENTRY, "move call the bank to Monday", "add clean the gutters to my to-do list")
    home.say("remove clean the gutters from my to-do list")
    later_model.will(fills(promises=[BANK, GUTTERS]))
    later_model.switch_on(monkeypatch)
    assert home.at("15:05") == ""
    assert (to_dos(home), len(later_model.requests)) == ({"call the bank": "2027-03-15"}, 1)
