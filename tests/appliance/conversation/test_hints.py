"""Remarks that only hint at a change, and other wording that was once taken for something else."""

import pytest


@pytest.mark.parametrize(
    ("remark", "event"),
    [
        ("the electrician's coming round tomorrow at 9", "Electrician at 9 am"),
        ("Ana's birthday party is tomorrow from 2 to 4", "Ana's birthday party at 2 pm"),
        ("Priya has ballet tomorrow at 5", "Priya's ballet at 5 pm"),
        ("I'm seeing Jo tomorrow at 1", "Jo at 1 pm"),
    ],
)
def test_plain_news_of_an_event_is_added_at_once_and_can_be_undone(home, remark, event):
    assert home.say(remark).startswith("Added ")
    assert event in home.say("what's on tomorrow")
    assert "nothing" in home.say("undo that", "what's on tomorrow")


@pytest.mark.parametrize("remark", ["it's coming down tomorrow", "the soup is for Friday", "the vet was on Monday"])
def test_other_remarks_with_a_day_in_them_are_not_events(home, remark):
    assert not home.turn(remark).intent.startswith("calendar.")


def test_news_of_an_event_with_no_time_adds_nothing_unasked(home):
    assert home.turn("she has judo on Friday").listening
    assert "nothing" in home.say("what's on Friday")


def test_a_persons_day_is_their_own_calendar_and_the_events_that_name_them(home):
    home.say("Leo hates peas", "add Leo's checkup to the calendar on Friday at 2", "schedule yoga for Friday at 6")
    assert home.say("what's Leo doing on Friday") == "Friday: Leo's checkup at 2 pm."
    assert home.say("is Leo free on Saturday") == "Leo is free Saturday."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what time is it in Paris", "It's 9 pm in Paris."),
        ("what's the time in India", "It's 1:30 am on Wednesday in India."),
        ("what's 5 foot 6 in centimetres", "168 centimeters"),
        ("what's 11 stone 4 in kilos", "71.7 kilograms"),
        ("how much water do I need for quinoa", "twice its volume"),
        ("how many calories in an apple", "no figures on nutrition"),
    ],
)
def test_a_question_gets_the_answer_to_all_of_it(home, question, answer):
    assert answer in home.say(question)


def test_a_country_with_several_time_zones_is_not_guessed(home):
    assert home.call("get_time", place="Australia").status == "error"
