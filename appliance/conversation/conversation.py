"""One caller's conversation with the household, spoken or typed."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from appliance.conversation.deciding import Move, ask_again, decide
from appliance.conversation.turn import ENGINE, Attention, ToolCall, Turn
from appliance.conversation.understanding import Understanding
from appliance.link import Link
from mcp_server.core.callers import Origin
from mcp_server.core.replies import Question, Step, sentences

MOST_CHARACTERS = 10_000


class Conversation:
    """Questions and contexts live in the household. Only what may be lost in a restart is kept here."""

    def __init__(self, link: Link, understanding: Understanding) -> None:
        self._link = link
        self._understanding = understanding
        self._last_speech = ""
        self._put_off: list[tuple[Move, str]] = []
        """Commands said in the same breath as one that asked a question, with the words. They wait for it to close."""

    async def hear(
        self, text: str, attention: Attention = Attention.ADDRESSED, alternatives: Sequence[str] = ()
    ) -> Turn:
        """Act on some words. `alternatives` are other readings of the same sound."""
        if len(text) > MOST_CHARACTERS:
            return await self._finish(Turn(f"That's too long for me: the most is {MOST_CHARACTERS:,} characters."))
        situation = await self._link.situation()
        for reading in (text, *alternatives):
            moves = await asyncio.to_thread(
                decide, self._understanding, reading, situation, attention, self._last_speech
            )
            if moves:
                turn = await self._make([(move, reading) for move in moves])
                if not any(move.intent == "conversation.repeat" for move in moves):
                    return await self._finish(turn)
                return await self._finish(replace(turn, asked=situation.open_question is not None))
        return await self._finish(await self._not_understood(text, situation.open_question, attention))

    async def call(self, step: Step, engine: str) -> Turn:
        """Make a call that needed no understanding, such as a tap's."""
        return await self._finish(Turn.of(ToolCall(step, await self._link.call(step, Origin(engine=engine)))))

    async def speak_first(self) -> Turn:
        """What Trivet has to say unasked, if anything. From here on it counts as said."""
        step = Step("take_announcement")
        result = await self._link.call(step, Origin(engine=ENGINE))
        if result.status == "error":  # a full disk, say: that is for the reply to a command to tell
            return await self._finish(Turn())
        return await self._finish(replace(Turn.of(ToolCall(step, result)), calls=()))

    def said(self, turn: Turn) -> None:
        """Note what was said in one breath, for "say that again"."""
        if turn.speech and turn.understood:
            self._last_speech = turn.speech

    async def _make(self, moves: list[tuple[Move, str]]) -> Turn:
        turn = Turn()
        for index, (move, words) in enumerate(moves):
            origin = Origin(words, ENGINE)
            if move.step:
                turn = turn.then(Turn.of(ToolCall(move.step, await self._link.call(move.step, origin)), move.intent))
            else:
                # What is said again may have been private the first time.
                noted = "(said again)" if move.intent == "conversation.repeat" else move.say
                await self._note(noted, origin, closes_question=not move.keeps_question)
                turn = turn.then(Turn(move.say, move.intent, asked=move.say.endswith("?")))
            if turn.asked:
                self._put_off += moves[index + 1 :]
                break
        return turn

    async def _finish(self, turn: Turn) -> Turn:
        listening = (await self._link.situation()).open_question is not None
        if self._put_off and not listening:
            moves, self._put_off = self._put_off, []
            return await self._finish(turn.then(await self._make(moves)))
        return replace(turn, listening=listening, asked=turn.asked and listening)

    async def _not_understood(self, text: str, question: Question | None, attention: Attention) -> Turn:
        expects_reply = attention == Attention.ADDRESSED or (attention == Attention.IN_EXCHANGE and question)
        if not expects_reply or not text.strip():
            return Turn(understood=False)  # nor is it written down: it was probably not meant for Trivet
        if question and question.option("yes"):
            speech = ask_again(question)
        else:
            speech = sentences("Sorry, I didn't get that.", question.prompt if question else "")
        await self._note(speech, Origin(text, ENGINE), closes_question=False)
        return Turn(speech, asked=question is not None, understood=False)

    async def _note(self, speech: str, origin: Origin, *, closes_question: bool) -> None:
        await self._link.call(Step("note_exchange", {"speech": speech, "closes_question": closes_question}), origin)
