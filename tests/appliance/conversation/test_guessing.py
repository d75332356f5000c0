"""Sentences that fit no template. None of them is among the classifier's examples."""

import pytest
from appliance.conversation.guessing import guess

from appliance.conversation import Attention, Conversation, Understanding
from appliance.conversation.templates import slots_of
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.callers import KITCHEN
from tests.appliance.conversation.test_sentences import SCENE
from tests.kit.household import ASSISTANT, understanding

GUESSES = [
    ("I'd like some pears added to my shopping list", "list.add", {"items": ["pears"]}),
    ("I'd like the pears removed from my shopping list", "list.remove", {"items": ["pears"], "action": "remove"}),
    ("I want sweeping the yard put on my to do list", "list.add", {"items": ["sweeping the yard"]}),
    ("I'd like six minutes added onto the timer", "timer.adjust", {"seconds": 360}),
    ("I'd like six minutes taken off the timer", "timer.adjust", {"seconds": -360}),
    ("I've got to be out of bed by 6:30 on Friday", "alarm.set", {"when": "2027-03-12T06:30"}),
    ("walk me through what I've got scheduled on Friday", "calendar.query", {"when": "2027-03-12"}),
    ("would margarine be okay where it says butter", "cooking.substitute", {"what": "butter", "food": "margarine"}),
    ("I could do with ideas for something Greek to cook", "meal.suggest", {"query": "Greek"}),
    ("I reckon that's spot on", "answer.yes", {}),
    ("I reckon that's not quite so", "answer.no", {}),
]
NO_CHANGE = [
    "I don't want the timer cancelled",
    "I'd rather you didn't add pears to my shopping list",
    "why did the pears get added to my shopping list",
    "I never want an alarm at 6 again, honestly",
    "stick this tune on my driving playlist",
    "I want my library card cancelled",
    "he took the bins out ten minutes ago",
    "🙂",
]


@pytest.mark.parametrize(("text", "intent", "slots"), GUESSES)
def test_looser_wording_is_guessed_with_its_slots(text, intent, slots):
    assert not understanding().commands(text, SCENE)
    command = guess(understanding(), text, SCENE).command
    assert command.intent.name == intent
    assert command.slots.items() >= slots.items()


@pytest.mark.parametrize("text", NO_CHANGE)
def test_no_change_is_guessed_from_a_denial_a_question_or_other_talk(text):
    found = guess(understanding(), text, SCENE)
    assert found is None or not understanding().changes(found.command.intent)


def test_whatever_can_be_guessed_can_be_called_and_asked_about():
    for intent in (each for each in understanding().intents if each.paraphrases):
        assert intent.context is None, intent.name
        assert {slot.reader for each in intent.slots for slot in slots_of(each)} <= CATALOGUE.readers.keys()
        if intent.tool:
            CATALOGUE.tools[intent.tool].admit(KITCHEN, intent.arguments)
        if understanding().changes(intent):
            assert not CATALOGUE.tools[intent.tool].gathers, intent.name


def test_a_guessed_change_waits_for_a_plain_yes(home):
    assert home.say("I'd like some pears added to my shopping list") == "Shall I go ahead with adding pears?"
    assert "item" not in home.situation.vocabulary
    assert home.say("I reckon that's spot on").startswith("I need a plain yes or no.")
    assert home.say("yes") == "Added pears to the shopping list."
    home.say("I'd like the pears removed from my shopping list", "no")
    assert home.situation.vocabulary["item"] == ["pears"]


def test_a_guess_that_lacks_a_value_asks_for_it(home):
    assert home.say("there's something I need to time") == "For how long?"
    assert home.say("ten minutes") == "Timer, 10 minutes."


def test_an_aside_before_a_command_is_passed_over_but_a_condition_is_not(home):
    assert home.say("the water's boiling, set a timer for 8 minutes") == "Timer, 8 minutes."
    assert home.say("if it boils, set a timer for 9 minutes") == "Shall I go ahead with setting the 9 minute timer?"
    assert home.say("no", "next Sunday, set a timer for an hour").endswith("?")


def test_nothing_is_guessed_without_the_wake_word(home):
    words = "I'd like some pears added to my shopping list"
    conversation = Conversation(home.chat.link, understanding())
    assert home.portal.call(conversation.hear, words, Attention.IN_EXCHANGE).speech == ""


def test_only_a_person_may_try_a_change_and_only_a_change(home):
    trial = {"tool_name": "start_timer", "arguments": {"seconds": 60}, "gist": "start a timer"}
    assert home.call("ask_first", ASSISTANT, **trial).status == "error"
    assert "not a change" in home.call("ask_first", **trial | {"tool_name": "get_timers"}).speech


def test_with_no_sentence_model_nothing_is_guessed(tmp_path):
    assert guess(Understanding(CATALOGUE, tmp_path), GUESSES[0][0], SCENE) is None
