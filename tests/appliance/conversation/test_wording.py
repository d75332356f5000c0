"""The template notation, and wordings that reach across a feature's tools."""

import pytest

from appliance.conversation.matcher import Match
from appliance.conversation.templates import Grammar
from tests.appliance.conversation.test_sentences import SCENE
from tests.kit.household import understanding

GRAMMAR = Grammar({"thing": "(timer|count down)"})


@pytest.mark.parametrize(
    ("template", "fits", "misfits"),
    [
        ("stop [the] <thing>[s]", ["stop timers", "Stop the count downs!"], ["stop the", "stop the timer s"]),
        ("(now;please) go", ["now please go", "please now go"], ["now go"]),
        ("what's {name}'s age", ["what is Mia's age", "What's Mia's age?"], ["what's the's age"]),
    ],
)
def test_a_template_fits_whole_words(template, fits, misfits):
    def fitting(text):
        matcher = understanding().templates.matcher(text, SCENE)
        return matcher.advance(GRAMMAR.compile(template), {0: Match()}, [len(matcher.utterance.words)])

    assert list(filter(fitting, [*fits, *misfits])) == fits


@pytest.mark.parametrize(("template", "cause"), [("(a|b", "brackets"), ("a] b", "brackets"), ("<none>", "no rule")])
def test_a_faulty_template_is_named(template, cause):
    with pytest.raises(ValueError, match=cause) as refused:
        GRAMMAR.compile(template)
    assert template in str(refused.value)


def test_a_timer_can_be_renamed(home):
    assert home.say("set a timer for 5 minutes", "call it eggs") == "The 5 minute timer is now the eggs timer."
    assert home.say("rename the timer") == "What shall I call it?"
    assert home.say("noodles", "how long on the noodles") == "The noodles timer has 5 minutes left."


def test_all_timers_but_one_can_be_cancelled(home):
    home.say("ten minutes for the rice", "five minutes for the eggs", "an hour for the bread")
    assert home.say("cancel all timers except the soup").startswith("There's no soup timer.")
    home.say("cancel all except the rice")
    assert home.situation.vocabulary["timer"] == ["rice"]


def test_all_alarms_but_one_can_be_cancelled(home):
    home.say("wake me at 7", "wake me at 8", "wake me at 9")
    assert "changed nothing" in home.say("cancel all alarms except the 6 am")
    home.say("cancel all my alarms except the 7 am", "yes")
    assert home.say("what alarms do I have") == "You have 1 alarm: tomorrow at 7 am."


def test_a_list_can_be_cleared_of_all_but_some_things(home):
    assert "changed nothing" in home.say("add milk, eggs and jam", "clear the list except the ham")
    assert home.say("clear the list except the eggs") == "Shall I clear 2 items from the shopping list, keeping eggs?"
    assert home.say("yes", "remind me of the things on my shopping list").endswith("1 item: eggs.")


def test_several_steps_can_be_skipped_but_not_past_either_end(home):
    assert home.say("let's cook shakshuka", "skip ahead 20 steps").startswith("Step 4")
    assert home.say("go back two steps").startswith("Step 2")
    assert home.say("go back five steps").startswith("Step 1")


def test_what_comes_after_an_event_is_told(home):
    home.say("add a budget meeting to the calendar today at 5 pm", "add judo to the calendar today at 7 pm")
    assert home.say("what's after the meeting") == "After Budget meeting: Judo at 7 pm."
    assert home.say("and after that") == "There's nothing after Judo today."
