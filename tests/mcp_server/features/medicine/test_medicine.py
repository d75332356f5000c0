import csv

import pytest

from mcp_server.core import folders
from mcp_server.core.transfers import Transfers
from tests.kit.household import ASSISTANT


def add(home, drug="warfarin", person="Nana", schedule="at 6 pm", **more):
    added = home.call("add_medicine", drug=drug, person=person, schedule=schedule, reminders=True, **more)
    assert added.status == "ok", added.speech
    return added


def record(home):
    return [(dose["outcome"], dose["at"][5:16]) for dose in home.call("get_medicines").data["doses"]]


def exported(home):
    path = Transfers(home.folder / folders.TRANSFERS).find("out", home.call("export_doses").data["download"])
    return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))[1:]


def test_each_drug_in_a_sentence_keeps_its_own_times(home):
    home.say("Nana takes digoxin at 5 pm and two senna at bedtime", "yes")
    assert home.at("17:00") == "It's 5 pm: time for Nana's digoxin."
    home.say("done")
    assert home.at("21:00") == "It's 9 pm: time for Nana's senna, 2."


@pytest.mark.parametrize(("answer", "kept", "called"), [("yes", 1, 1), ("just list it", 1, 0), ("no", 0, 0)])
def test_the_offer_of_reminders_has_three_answers(home, answer, kept, called):
    home.say("Nana takes digoxin at 5 pm", answer)
    assert home.at("17:00").count("digoxin") == called
    assert home.say("Nana has collapsed").count("digoxin") == kept


def test_the_emergency_reply_reads_only_current_medicines(home):
    add(home)
    add(home, "digoxin")
    add(home, "cefalexin", schedule="at 4 pm for 2 days")
    home.say("I gave Nana Gaviscon", "Nana no longer takes digoxin", "yes")
    home.restart("2027-03-11T12:00")
    assert home.say("Nana has collapsed").endswith("for you. Nana takes warfarin every day at 6 pm.")


def test_what_an_allergy_does_is_no_emergency_until_it_happens(home):
    assert "911" not in home.say("Ravi's tongue swells when he eats prawns")
    assert "911" in home.say("Ravi's throat swells when he eats prawns and he just ate one")


def test_a_dose_in_the_past_is_never_a_later_one(home):
    add(home, schedule="at 9 am and 9 pm")
    assert "today at 9 am" in home.say("Nana took her warfarin at 9")
    assert home.at("21:00") == "It's 9 pm: time for Nana's warfarin."


@pytest.mark.parametrize(("answer", "call"), [("yes", ""), ("no", "as taken at 3 pm")])
def test_a_dose_hours_early_silences_the_call_only_after_a_yes(home, answer, call):
    add(home)
    assert home.say("Nana took her warfarin").endswith("Was that the dose due at 6 pm?")
    said = home.say(answer, "/at 18:00")
    assert call in said
    assert bool(said) == bool(call)
    assert [each for each in record(home) if each[0] == "taken"] == [("taken", "03-09T15:00")]


def test_a_dose_told_of_later_keeps_its_own_time_and_ends_the_calls(home):
    add(home)
    home.at("18:15")
    assert "today at 6:05 pm, due at 6 pm" in home.say("she took it ten minutes ago")
    assert home.at("19:05") == ""
    assert "6:05 pm, 1 hour ago" in home.say("when did she last take it")


def test_a_second_dose_under_another_name_is_recorded_and_brings_the_first(home):
    home.say("I gave Ravi 5 ml of Calpol", "/at 16:30")
    assert "(5 ml) as taken at 3 pm" in home.say("I gave Ravi Crocin")
    home.at("17:00")
    assert "Both have paracetamol" in home.say("I gave Ravi co-codamol")
    assert "Careful" not in home.say("I gave Mia Crocin")
    more = home.say("can Ravi take more paracetamol")
    assert "last taken today at 4:30 pm" in more
    assert "2 doses on record" in more
    assert "co-codamol" in more
    assert "can't say whether" in more
    assert home.say("what does Ravi take") == "I have no medicines saved for Ravi."


def test_the_same_dose_told_twice_is_recorded_once(home):
    home.say("I gave Ravi Calpol")
    assert home.say("Ravi has had Calpol").endswith("Shall I record a second dose?")
    home.say("no")
    assert len(record(home)) == 1


def test_skipped_and_missed_doses_are_on_record_and_not_called(home):
    add(home)
    assert "skipped" in home.say("/at 18:00", "I'm skipping that dose")
    assert home.at("2027-03-10T17:59") == ""
    home.restart("2027-03-11T09:00")
    assert "missed" in home.say("Nana missed her warfarin last night")
    assert "today at 6 pm" not in home.say("skip Nana's warfarin tonight").partition("The next")[2]
    assert home.at("18:30") == ""
    assert record(home) == [("skipped", "03-11T18:00"), ("missed", "03-10T18:00"), ("skipped", "03-09T18:00")]


def test_a_taken_dose_is_not_overwritten_unasked(home):
    add(home)
    home.say("/at 18:00", "done")
    assert home.say("Nana missed her warfarin").endswith("Shall I change it to missed?")
    assert record(home) == [("taken", "03-09T18:00")]


def test_a_dose_still_to_come_cannot_have_been_taken(home):
    assert home.call("record_dose", drug="aspirin", person="me", when="tomorrow at 9 am").status == "error"
    assert record(home) == []


def test_of_two_that_are_due_it_asks_which(home):
    add(home)
    add(home, "digoxin")
    assert home.say("/at 18:00", "Nana took her pills").startswith("Which one")
    home.say("both")
    assert [outcome for outcome, _ in record(home)] == ["taken", "taken"]


def test_doses_that_passed_while_it_was_off_are_on_record_as_not_confirmed(home):
    add(home)
    assert home.restart("2027-03-11T19:00").count("warfarin") == 1
    assert record(home) == [("not confirmed", f"03-{day:02}T18:00") for day in (11, 10, 9)]


def test_a_clock_that_ran_ahead_and_came_back_loses_no_dose_and_no_history(home):
    add(home)
    home.say("/at 18:00", "done")
    home.restart("2031-01-01T12:00")
    home.restart("2027-03-10T12:00")
    home.say("the time is right")
    assert "time for" in home.at("18:00")
    assert record(home) == [("not confirmed", "03-10T18:00"), ("taken", "03-09T18:00")]


def test_new_times_do_not_call_again_for_a_dose_taken_today(home):
    add(home, schedule="at 4 pm and 10 pm")
    home.say("/at 16:00", "done")
    assert home.say("move Nana's warfarin to 5 pm and 11 pm").endswith("The next is due today at 11 pm.")
    assert "3 mg" in home.say("reduce Nana's warfarin to 3 mg")
    assert home.at("22:59") == ""


def test_an_allergy_warns_whichever_was_told_first(home):
    home.say("Nana is allergic to penicillin")
    assert "allergic to penicillin, and Augmentin is in the penicillin family" in add(home, "Augmentin").speech
    assert "allergic" in home.at("18:00")
    assert "allergic" in home.say("I gave Nana flucloxacillin")
    assert "allergic" not in add(home, "Mox", "Ravi").speech
    assert "Ravi takes Mox, which is in the penicillin family" in home.say("Ravi is allergic to penicillin")


def test_stopping_needs_a_yes_and_keeps_the_history_for_two_years(home):
    add(home, dose="3 mg")
    home.say("/at 18:00", "done")
    assert home.say("Nana no longer takes warfarin") == "Shall I stop Nana's warfarin?"
    assert "warfarin" in home.say("no", "what reminders do I have")
    home.say("Nana no longer takes warfarin", "yes")
    assert home.at("2027-03-10T19:00") == ""
    home.restart("2029-03-01T12:00")
    home.say("the time is right", "I took two aspirin")
    assert exported(home)[0] == [
        "Nana",
        "warfarin",
        "taken",
        "2027-03-09T18:00",
        "2027-03-09T18:00",
        "3 mg",
        "",
        "minute",
    ]
    home.at("2029-03-12T12:00")
    home.say("I took two aspirin")
    assert [row[1] for row in exported(home)] == ["aspirin", "aspirin"]


def test_words_stay_text_in_the_export(home):
    home.call("record_dose", drug="=SUM(A1)", person="me")
    assert exported(home)[0][1] == "'=SUM(A1)"


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("record_dose", {"when": "an hour ago"}),
        ("record_dose", {"outcome": "skipped"}),
        ("change_medicine", {"dose": "9 mg"}),
        ("add_medicine", {"schedule": "at 7 am"}),
        ("stop_medicine", {}),
    ],
)
def test_an_assistant_needs_approval(home, tool, arguments):
    add(home)
    before = home.call("get_medicines").data
    proposed = home.call(tool, ASSISTANT, drug="warfarin", person="Nana", **arguments)
    assert proposed.status == "needs_approval"
    home.at("15:03")
    assert home.call("get_medicines").data == before
    assert home.call("resolve_proposal", proposal_id=proposed.data["proposal_id"], approve=True).status == "ok"
    assert home.call("get_medicines").data != before


def test_a_renamed_person_keeps_their_medicines_calendar_and_reminders(home):
    add(home)
    home.say("put judo on Nana's calendar tomorrow at 5 pm", "remind Nana to ring Bob tomorrow at 4 pm")
    home.call("edit_person", name="Nana", new_name="Edith")
    assert "Edith's warfarin" in home.at("18:00")
    assert "Edith takes warfarin" in home.say("Edith has collapsed")
    assert "judo" in home.say("what's on Edith's calendar tomorrow").lower()
    assert "ring Bob" in home.call("get_reminders", person="Edith").speech


def test_forgetting_a_person_erases_their_medicines(home):
    add(home)
    home.say("/at 18:00", "done", "forget Nana", "yes")
    assert exported(home) == []
    assert home.at("2027-03-10T18:00") == ""
