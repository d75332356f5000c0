import pytest

from mcp_server.core.store import rows
from tests.kit.household import ASSISTANT, OWNER
from tests.kit.receiver import Receiver

HEART = {"text": "heart medicine", "when": "every day at 8 pm", "kind": "medicine", "person": "Grandpa"}
UNCONFIRMED = "Grandpa's heart medicine was due at 8 pm, and nobody has confirmed the dose."


@pytest.fixture
def heart(home):
    return home.call("add_reminder", **HEART).data["reminder"]["id"]


def doses(home):
    return [dose for dose in home.call("get_medicines").data["doses"] if dose["outcome"] == "taken"]


def stored(call):
    return rows(call.db, "SELECT * FROM medicines"), rows(call.db, "SELECT state, due_at, speak_at FROM doses")


@pytest.mark.parametrize(
    ("arguments", "schedule"),
    [
        ({"text": "give Theo his Keppra", "when": "at 8"}, "today at 8 pm"),
        ({"text": "give Theo his Keppra", "when": "2027-03-09T20:00"}, "today at 8 pm"),
        ({"text": "give Theo his Keppra at 8"}, "today at 8 pm"),
        ({"text": "give Theo his Keppra", "when": "2027-03-09T20:00", "repeat": "every day"}, "every day at 8 pm"),
        ({"text": "give Theo his Keppra for 3 days", "when": "2027-03-09T20:00"}, "every day at 8 pm, until Thursday"),
        ({"text": "give Theo his Keppra twice a day", "when": "at 7 am and 7 pm"}, "every day at 7 am and 7 pm"),
        ({"text": "give Theo his Keppra", "when": "FREQ=DAILY;START=2027-03-09", "at": "7 am"}, "every day at 7 am"),
        ({"text": "take his Zorblat", "person": "Theo", "when": "every day at 7 am"}, "every day at 7 am"),
    ],
)
def test_an_errand_and_its_time_make_a_medicine_however_they_are_split(home, arguments, schedule):
    assert home.call("add_reminder", **arguments).status == "ok"
    (saved,) = home.call("get_medicines").data["medicines"]
    assert (saved["person"], saved["schedule"], saved["reminders"]) == ("Theo", schedule, True)
    assert saved["drug"] in ("Keppra", "Zorblat")
    assert saved["drug"] in home.say("what reminders do I have")


def test_a_schedule_that_cannot_be_kept_is_refused_and_not_stored_as_text(home):
    assert "can't keep that schedule" in home.say("remind me to take my steroids at 8 am then halve it weekly")
    assert home.say("what reminders do I have") == "You have no reminders."


def test_a_missing_time_is_asked_for(home):
    assert home.say("remind me to take my statin every other day") == "What time?"
    assert "every 2 days at 9 pm" in home.say("9 pm")


def test_cancelling_the_reminder_keeps_the_medicine_and_its_history(home, heart):
    assert "still have it down" in home.say("/at 20:00", "done", "cancel the heart medicine reminder")
    assert home.at("2027-03-10T20:40") == ""
    assert "heart medicine" in home.say("what does Grandpa take")
    assert len(doses(home)) == 1


def test_one_dose_is_moved_or_snoozed_and_is_not_on_record_as_skipped(home, heart):
    home.call("change_reminder", action="move", reminder_id=heart, which="today", to="9 pm")
    assert home.at("20:59") == ""
    assert "time for" in home.at("21:00")
    assert "until 9:10 pm" in home.say("snooze")
    assert "heart medicine" in home.at("21:10")
    home.say("done")
    assert [dose["outcome"] for dose in home.call("get_medicines").data["doses"]] == ["taken"]
    assert "time for" in home.at("2027-03-10T20:00")


def test_an_unconfirmed_dose_repeats_and_then_goes_to_the_phone(home, heart):
    with Receiver() as phone:
        home.call("set_setting", OWNER, name="notify_webhook", value=phone.address("/hook"))
        assert home.at("20:00") == "It's 8 pm: time for Grandpa's heart medicine."
        assert home.at("20:10") == home.at("20:20") == UNCONFIRMED
        assert phone.taken == []
        assert home.at("20:30") == f"{UNCONFIRMED} I've queued a message about it."
        assert home.at("23:00") == home.restart() == ""
        home.say("Grandpa took his medicine")
        assert [each.json["title"] for each in phone.taken] == ["Medicine not confirmed", "Medicine confirmed"]


def test_with_no_outbox_it_claims_no_message(home, heart):
    assert "message" not in home.at("21:00")


def test_a_late_dose_says_when_it_was_due(home, heart):
    assert home.restart("2027-03-20T23:00") == UNCONFIRMED


@pytest.mark.parametrize("words", ["stop", "okay", "done", "got it", "thanks"])
def test_silencing_a_timer_records_no_dose(home, heart, words):
    home.at("19:59")
    home.say("set a timer for 1 minute")
    home.at("20:00")
    home.say(words)
    assert home.situation.ringing == ()
    assert doses(home) == []


@pytest.mark.parametrize(
    "words",
    ["okay", "stop", "Grandpa hasn't taken his medicine", "Mia took her medicine", "Grandpa took his vitamins"],
)
def test_other_words_leave_the_dose_unconfirmed(home, heart, words):
    home.at("20:00")
    home.say(words)
    assert home.at("20:10") == UNCONFIRMED


def test_the_answer_is_what_was_confirmed_and_when(home, heart):
    assert "no record" in home.say("did Grandpa take it")
    home.at("20:05")
    assert "I don't know" in home.say("has Grandpa had his pills")
    home.say("done")
    assert "confirmed as taken today at 8:05 pm" in home.say("did Grandpa take it")
    assert "no record of any medicine for Mia" in home.say("did Mia take her medicine")
    home.restart("2027-03-10T09:00")
    assert "no record" in home.say("did Grandpa take it")
    assert "confirmed as taken yesterday at 8:05 pm" in home.say("did Grandpa take his medicine last night")


def test_an_early_dose_is_not_called_and_a_second_is_warned_of(home, heart):
    home.at("19:30")
    assert home.say("Grandpa took his medicine").startswith("Recorded")
    assert home.at("21:00") == ""
    assert "already recorded Grandpa's heart medicine as taken at 7:30 pm" in home.say("Grandpa took his medicine")


def test_a_morning_report_does_not_silence_tonights_dose_unasked(home, heart):
    home.at("2027-03-10T07:00")
    assert home.say("Grandpa took his medicine").endswith("Was that the dose due yesterday at 8 pm?")
    home.say("yes")
    assert "time for" in home.at("20:00")


def test_of_two_daily_doses_the_missed_one_is_meant(home):
    home.say("remind me to take my pills every day at 8 am and 8 pm")
    home.restart("2027-03-10T15:00")
    assert home.say("I took my pills") == "Recorded as taken: your pills, due at 8 am."
    assert home.say("I took my pills").endswith("Shall I record a second dose?")
    assert "time for" in home.say("no", "/at 20:00")


def test_moving_it_after_the_dose_calls_for_no_second(home, heart):
    home.say("/at 20:00", "done")
    moved = home.call("change_reminder", action="move", reminder_id=heart, to="every day at 9 pm")
    assert moved.speech.endswith("every day at 9 pm. The next is tomorrow at 9 pm.")
    assert home.at("2027-03-10T20:59") == ""


def test_medicine_leads_the_briefing(home, heart):
    home.say("remind me at 4 to mail the parcel")
    assert "Medicine: Grandpa's heart medicine at 8 pm. Today: mail the parcel at 4 pm." in home.say("what's my day")


@pytest.mark.parametrize(
    "change",
    [
        {"action": "cancel"},
        {"action": "move", "to": "in 2 hours"},
        {"action": "move", "to": "9 pm"},
        {"action": "move", "seconds": 600},
        {"action": "snooze"},
        {"action": "snooze", "to": "in an hour"},
        {"action": "skip"},
        {"action": "done"},
    ],
)
def test_an_assistant_changes_it_only_with_approval(home, heart, change):
    home.at("20:01")
    before = home.transact(stored)
    proposed = home.call("change_reminder", ASSISTANT, reminder_id=heart, **change)
    assert proposed.status == "needs_approval"
    home.at("20:03")
    assert home.transact(stored) == before
    assert home.call("resolve_proposal", proposal_id=proposed.data["proposal_id"], approve=True).status == "ok"
    assert home.transact(stored) != before


def test_an_assistant_cannot_undo_its_way_round(home):
    home.call("add_reminder", ASSISTANT, **HEART)
    assert home.call("undo_change", ASSISTANT).status == "needs_approval"
    home.say("remind me to take my pills at 9")
    assert home.say("undo that").startswith("Okay, I undid")


@pytest.mark.parametrize("errand", ["water the fern", "take my pills"])
def test_a_skipped_turn_stays_skipped_at_a_new_time(home, errand):
    reminder = home.call("add_reminder", text=errand, when="every day at 8 pm").data["reminder"]["id"]
    home.call("change_reminder", action="skip", reminder_id=reminder)
    home.call("change_reminder", action="move", reminder_id=reminder, to="9 pm")
    assert home.at("2027-03-10T20:59") == ""
    assert errand.split()[-1] in home.at("21:00")
