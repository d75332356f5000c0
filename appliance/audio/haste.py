"""Answering before a pause has proved to be the end, and making amends when it was not."""

import asyncio
import threading
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime

from appliance.conversation import Attention, Completeness, Conversation, Turn, Understanding
from appliance.conversation.command import Command
from appliance.conversation.completeness import completeness
from appliance.conversation.deciding import DROP, discourse_of
from appliance.conversation.intents import Strength
from appliance.conversation.turn import ENGINE
from appliance.conversation.understanding import Discourse
from appliance.link import Link
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.callers import Origin
from mcp_server.core.readers import Scene
from mcp_server.core.replies import Step
from mcp_server.core.situation import Situation
from mcp_server.features.food import find_food, foods_like
from voice import Heard, Patience, Voice

HURRIED = Patience(pause_seconds=0.03)
UNDERSTOOD = replace(HURRIED, is_understood=True)
USUAL = Patience()
UNFINISHED = Patience(pause_seconds=1.5)
ANNOUNCED_STORY = Patience(pause_seconds=2.0, longest_seconds=300)
RAMBLE = Patience(pause_seconds=1.2, longest_seconds=120)
TALK = Patience(longest_seconds=16)
"""Long, and neither a command nor a story: very likely the television."""
BRIEF_WORDS, TALK_WORDS = 8, 20
THINGS = "items"
"""The slot for what goes on a list or in the pantry, which is most often food."""

WEIGHTY = frozenset(
    tool.name
    for feature in CATALOGUE.features
    if feature.guards or feature.name == "memory"  # whose tools change what `people` guards
    for tool in feature.tools
    if tool.effect == "changes"
)
"""Tools whose work cannot always be taken back unasked: allergies, medicine, and messages."""
STOCK_PHRASES = ("Okay.", "Timer, 5 minutes.", "For how long?")
"""Made ready at the start, with what Trivet says of the things that it does not do."""


def patience(understanding: Understanding, text: str, situation: Situation) -> Patience:
    """How long to wait for more. Only what could be taken back is hurried, so never the answer to a question."""
    commands = understanding.commands(text, discourse_of(situation))
    if commands and commands[0].is_monologue and commands[0].intent.name.endswith(".add"):
        return ANNOUNCED_STORY if commands[0].intent.strength == Strength.STRONG else RAMBLE
    state, words = completeness(understanding, text, situation), len(text.split())
    if state != Completeness.COMPLETE and words >= TALK_WORDS:
        return replace(TALK, pause_seconds=(UNFINISHED if state == Completeness.UNFINISHED else USUAL).pause_seconds)
    if state == Completeness.UNFINISHED or text.endswith(("...", "…", "-")):
        return UNFINISHED
    may_answer = situation.open_question is not None and not (commands and commands[0].is_clear and commands[0].step)
    if may_answer or any(command.intent.tool in WEIGHTY for command in commands):
        return USUAL
    if state == Completeness.COMPLETE:
        strange = [each for command in commands for each in _strange_names(command, situation.scene)]
        foods = tuple(food for slot, name in strange if slot == THINGS for food in foods_like(name))
        return replace(HURRIED, may_mean=foods) if strange else UNDERSTOOD
    return HURRIED if words <= BRIEF_WORDS else USUAL


def _strange_names(command: Command, scene: Scene) -> Iterator[tuple[str, str]]:
    """With their slots. Even a whole command is then read again: "my chocolate list" may be the shopping list."""
    for slot, value in command.slots.items():
        for name in value if isinstance(value, list) else [value]:
            if isinstance(name, str) and slot not in command.intent.arguments:
                is_usual = slot == THINGS and find_food(name)
                if not (is_usual or any(scene.known(kind, name) for kind in scene.vocabulary)):
                    yield slot, name


class Haste:
    """Stands between the voice and the conversation."""

    def __init__(self, voice: Voice, link: Link, understanding: Understanding, conversation: Conversation) -> None:
        self._voice, self._link, self._understanding, self._conversation = voice, link, understanding, conversation
        self._last: tuple[Heard, Turn] | None = None
        voice.judge = self._judge
        for phrase in (
            *STOCK_PHRASES,
            *(each.say for each in understanding.intents if each.name == "none" and each.say),
        ):
            voice.prepare(phrase)
        threading.Thread(target=self._warm_up, daemon=True).start()

    async def hear(self, heard: Heard, attention: Attention) -> Turn:
        if heard.revises and self._last:
            turn = await self._revise(*self._last, heard, attention)
        else:
            turn = await self._act(heard, attention)
        self._last = heard, turn
        if not turn.for_model:
            self._voice.prepare(turn.speech)
        return turn

    def _warm_up(self) -> None:
        """Tables are loaded at first use, which should not be the first command."""
        self._understanding.commands("add 2 eggs", Discourse(Scene(datetime.now(UTC))))
        foods_like("legs")

    async def _judge(self, text: str) -> Patience:
        return await asyncio.to_thread(patience, self._understanding, text, await self._link.situation())

    async def _act(self, heard: Heard, attention: Attention) -> Turn:
        return await self._conversation.hear(heard.text, attention, heard.alternatives, spoken=True)

    async def _revise(self, before: Heard, early: Turn, whole: Heard, attention: Attention) -> Turn:
        if whole.text == before.text:  # a false alarm, which cut the answer off
            return early
        if not await self._take_back(early):
            rest = " ".join(whole.text.split()[len(before.text.split()) :])
            more = await self._conversation.hear(rest, Attention.INVITED, spoken=True)
            return early.then(more) if more.calls else early
        turn = await self._act(whole, attention)
        if (
            early.calls and turn.intent == "none" and not (turn.calls or turn.for_model)
        ):  # the rest was said to someone else
            return await self._act(before, attention)
        return turn

    async def _take_back(self, turn: Turn) -> bool:
        if not turn.calls:
            return True
        if turn.intent.startswith(("answer.", "conversation.")):  # its question has closed, and stays closed
            return False
        origin = Origin(engine=ENGINE)
        result = await self._link.call(Step("take_back", {"tools": [call.step.tool for call in turn.calls]}), origin)
        if result.status == "ok" and turn.asked:
            await self._link.call(DROP, origin)
        return result.status == "ok"
