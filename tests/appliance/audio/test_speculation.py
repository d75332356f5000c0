"""Early answers and their taking back, in a real household. The voice is never started: its events are given."""

from contextlib import AsyncExitStack
from datetime import datetime

import pytest

from appliance.console.chat import open_chat
from appliance.models import models_folder
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Step
from voice import Heard, Voice, VoiceConfig

pytestmark = pytest.mark.anyio


class Talk:
    def __init__(self, chat):
        self.chat, self.voice = chat, Voice(VoiceConfig(models_folder()))
        self.step = chat.aloud(self.voice)

    async def say(self, *takes):
        """Each take after the first revises the one before it. Returns the last answer."""
        for count, text in enumerate(takes):
            turn = await self.step(Heard(text, "wake", 0.0, revises=count > 0))
        return turn.speech


@pytest.fixture
async def talk(tmp_path):
    async with AsyncExitStack() as stack:
        yield Talk(await open_chat(stack, tmp_path, datetime(2027, 3, 9, 15)))


async def test_more_words_replace_what_was_done_and_leave_earlier_commands_alone(talk):
    await talk.say("Set a rice timer for 5 minutes.")
    await talk.say("Set a timer for ten minutes.", "Set a timer for ten minutes. And 30 seconds.")
    timers = (await talk.chat.link.glance(Step("get_timers"))).data["timers"]
    assert sorted(timer["seconds"] for timer in timers) == [300, 630]
    assert await talk.say("Add milk.", "Add milk and eggs.") == "Added milk and eggs to the shopping list."
    await talk.say("What time is it?", "What time is it? And what's the date?")
    assert "milk and eggs" in await talk.say("Undo that.")


async def test_a_false_alarm_or_talk_to_someone_else_leaves_the_command_done_once(talk):
    await talk.say("Set a timer for ten minutes.")
    await talk.say("Add 2 minutes to the timer.", "Add 2 minutes to the timer.")
    assert "12 minutes" in await talk.say("How long is left?")
    assert (
        await talk.say("Volume 3.", "Volume 3. Darling, was that the postman at the gate or your aunt?") == "Volume 3."
    )
    assert (await talk.chat.link.settings())["volume"] == 3


async def test_the_question_that_half_a_command_raised_is_dropped(talk):
    assert await talk.say("Set a timer.", "Set a timer for 3 minutes.") == "Timer, 3 minutes."
    assert (await talk.chat.link.situation()).open_question is None


async def test_what_cannot_be_taken_back_stands_and_the_rest_is_heard_by_itself(talk):
    await talk.say("Set a timer.")
    assert "bread" in await talk.say("Ten minutes.", "Ten minutes. Add bread to the list.")
    assert "10 minutes" in await talk.say("How long is left?")


async def test_taking_back_lifts_no_allergy_and_reaches_no_other_call(talk):
    (call,) = (await talk.chat.hear("Sam is allergic to peanuts")).calls
    for tools, error in (([call.step.tool], "irreversible"), (["start_timer"], "not_found")):
        result = await talk.chat.link.call(Step("take_back", {"tools": tools}), Origin())
        assert result.data["error"] == error
    assert "peanut" in await talk.say("What is Sam allergic to?")


async def test_an_allergy_that_was_saved_too_soon_ends_as_if_trivet_had_waited(talk):
    await talk.chat.hear("Sam is allergic to eggs")
    await talk.say("Sam is allergic to peanuts.", "Sam is allergic to peanuts, no sorry, sesame.")
    allergies = await talk.say("What is Sam allergic to?")
    assert ("sesame" in allergies, "egg" in allergies, "peanut" in allergies) == (True, True, False)


async def test_a_spelling_that_goes_on_after_a_pause_corrects_the_same_name(talk):
    await talk.say("Priya is allergic to fish.")
    await talk.say("No, it's spelt P R E.", "No, it's spelt P R E E Y A.")
    assert await talk.say("Who is allergic to fish?") == "Preeya is allergic to fish."
    assert await talk.say("Spell it.") == "Preeya is spelt P-R-E-E-Y-A."


async def test_a_change_that_was_poorly_heard_is_asked_about_but_a_question_or_a_cry_for_help_is_not(talk):
    async def poorly(text):
        return await talk.step(Heard(text, "wake", 0.0, is_unsure=True))

    asked = await poorly("Add some rice to the list.")
    assert asked.listening
    assert "rice" in asked.speech
    assert "empty" in (await poorly("What's on the shopping list?")).speech
    assert (await poorly("Help, he isn't breathing.")).urgent
