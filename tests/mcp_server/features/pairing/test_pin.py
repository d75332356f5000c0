import pytest

from mcp_server.core import pin
from mcp_server.core.callers import KITCHEN, Caller, Role
from tests.kit.household import ASSISTANT, OWNER

PIN = "739204"


@pytest.fixture
def home(home):
    assert home.call("set_pin", OWNER, pin=PIN).speech == "The PIN is set."
    return home


def enter(home, digits=PIN):
    blank = home.situation.open_question.blank
    return home.call(blank.call.tool, **blank.call.arguments, **{blank.argument: digits})


def allergies(home):
    return home.transact(lambda call: call.db.execute("SELECT count(*) FROM restrictions").get)


def test_the_diary_is_read_only_after_the_pin_and_only_for_a_minute(home):
    home.say("dear diary, today was lovely and we walked by the river")
    assert home.say("read my diary") == "To read the diary, enter the PIN on the screen."
    assert "river" not in home.call("get_diary").speech
    assert enter(home, "0000").speech.startswith("That's not the PIN.")
    read = enter(home)
    assert "river" in read.speech
    assert read.card == "ui://trivet/diary"
    home.at("15:02")
    assert "enter the PIN" in home.say("read my diary")
    assert "river" in home.call("get_diary", OWNER).speech


def test_the_diary_is_not_opened_to_models_without_it(home):
    assert home.call("set_setting", name="diary_keep_from_models", value=False).status == "needs_input"


def test_the_kitchens_own_model_is_no_way_round_it(home):
    home.call("share_diary", OWNER, allow=True)
    assert home.call("set_setting", name="diary_open_to_assistants", value=True).status == "needs_input"
    assert enter(home).status == "ok"
    assert "enter the PIN" in home.call("get_diary", KITCHEN.assistant).speech
    assert home.call("get_diary", ASSISTANT).status == "ok"


@pytest.mark.parametrize(
    "words", ["Mia isn't allergic to peanuts any more", "forget Mia's peanut allergy", "forget Mia", "undo that"]
)
def test_every_way_of_lifting_an_allergy_needs_it(home, words):
    home.say("Mia is allergic to peanuts")
    assert home.say(words, "yes").endswith("enter the PIN on the screen.")
    assert allergies(home) == 1
    assert enter(home).status == "ok"
    assert allergies(home) == 0


def test_an_assistants_proposal_needs_it_from_a_member_and_not_from_the_owner(home):
    home.say("Mia is allergic to peanuts")
    proposal_id = home.call("forget", ASSISTANT, what="Mia").data["proposal_id"]
    assert home.call("resolve_proposal", proposal_id=proposal_id, approve=True).status == "needs_input"
    assert home.call("resolve_proposal", OWNER, proposal_id=proposal_id, approve=True).status == "ok"
    assert allergies(home) == 0


def test_five_wrong_tries_lock_it_and_a_restart_does_not_help(home):
    tries = [home.call("enter_pin", purpose="test", pin="1111").speech for _ in range(5)]
    assert tries[-1] == "Too many wrong tries. Try again in 1 minute."
    home.restart()
    assert home.call("enter_pin", purpose="test", pin=PIN).data["error"] == "pin_locked"
    home.at("15:01")
    assert home.call("enter_pin", purpose="test", pin="1111").speech.endswith("2 minutes.")
    home.at("15:03")
    assert home.call("enter_pin", purpose="test", pin=PIN).status == "ok"


def test_setting_the_clock_forward_does_not_shorten_the_wait(home):
    for _ in range(5):
        home.call("enter_pin", purpose="test", pin="1111")
    home.household.clock.jump(3600)
    home.say("")
    assert home.call("enter_pin", purpose="test", pin=PIN).data["error"] == "pin_locked"
    home.at("16:01")
    assert home.call("enter_pin", purpose="test", pin=PIN).status == "ok"


def test_changing_it_needs_the_old_one_and_neither_is_ever_written_down(home):
    assert "enter the PIN" in home.say("change the pin to 550123")
    assert "enter the PIN" in home.call("set_pin", pin="550123").speech
    for aloud in (PIN, "my pin is seven three nine two oh four", "7 3 9 2 0 4"):
        assert home.say(aloud).startswith("I never take the PIN by voice")
    assert enter(home).question.blank.reader == "new_pin"
    assert enter(home, "12").speech.startswith("A PIN is 4 to 12 digits.")
    assert enter(home, "550123").speech == "The PIN is set."
    assert home.say("undo that") == "There's nothing of yours from the last 10 minutes to undo."
    assert home.call("enter_pin", purpose="test", pin="550123").status == "ok"
    kept = b"".join(path.read_bytes() for path in home.folder.glob("trivet.db*"))
    assert not [each for each in (PIN, "550123", "seven three", "7 3 9") if each.encode() in kept]


def test_a_command_is_not_swallowed_as_a_pin(home):
    assert "timer" in home.say("read my diary", "set a timer for 120 seconds").lower()


def test_a_members_token_cannot_set_it_even_when_there_is_none(home):
    home.transact(lambda call: pin.clear(call.db))
    assert home.call("get_diary").status == "ok"
    assert home.call("set_pin", Caller("tablet", Role.MEMBER), pin="1234").data["error"] == "forbidden"


def test_with_no_pin_no_digits_are_called_right(home):
    home.call("remove_pin", OWNER)
    assert home.call("enter_pin", purpose="look", pin="1234").speech == "There is no PIN."


def test_undo_does_not_reopen_what_the_pin_guards(home):
    home.call("set_setting", OWNER, name="diary_open_to_assistants", value=True)
    assert home.call("set_setting", name="diary_open_to_assistants", value=False).status == "ok"
    assert home.say("undo that") == "That change can't be undone."
