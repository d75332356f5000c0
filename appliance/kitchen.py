"""The live kitchen: who has the floor, when to listen, and when Trivet may speak first."""

import asyncio
import logging
from collections.abc import Sequence

from appliance.conversation import Attention, Conversation, Turn, Understanding
from appliance.link import Link
from appliance.screen.board import LiveBoard
from appliance.screen.mirror import Mirror
from appliance.sound import tune
from mcp_server.core.replies import Step
from mcp_server.core.results import Result
from mcp_server.core.situation import Situation
from voice import Event, Heard, Listening, NothingHeard, Ready, Transcribing, Trouble, Voice

log = logging.getLogger(__name__)

ANSWER_SECONDS = 8.0


class Kitchen:
    def __init__(self, link: Link, understanding: Understanding, voice: Voice | None) -> None:
        self.link = link
        self.board = LiveBoard()
        self._conversation = Conversation(link, understanding)
        self._mirror = Mirror(link, self.board)
        self._voice = voice
        self._floor = asyncio.Lock()
        self._stirred = asyncio.Event()
        self._speaking: asyncio.Task[None] | None = None
        self._follow_up = Attention.INVITED
        """How to take the next words that come with no wake word."""
        self._misses = 0
        if voice is None:
            self.board.update(ear="idle", audio=False)

    async def run(self) -> None:
        """Until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._follow_household())
            if self._voice:
                tasks.create_task(self._follow_voice(self._voice))

    def stir(self) -> None:
        """Something may have changed, or fallen due."""
        self._stirred.set()

    async def type(self, text: str) -> Turn:
        return await self._take_turn(text, Attention.ADDRESSED, ())

    async def tap(self, step: Step) -> Result:
        """A call from the screen. Its reply is shown, not spoken: whoever tapped is looking."""
        async with self._floor:
            if self._voice and (self.board.now.question or any(alert.rings for alert in self.board.now.alerts)):
                self._voice.hush()
            turn = await self._conversation.call(step, "touch")
            await self._apply(await self._mirror.show_tap(turn))
            return turn.calls[0].result

    def wake(self) -> None:
        """Tap to talk."""
        if self._voice:
            self._voice.wake()

    async def _follow_household(self) -> None:
        while await self._stirred.wait():
            self._stirred.clear()
            try:
                async with self._floor:
                    await self._apply(await self._mirror.refresh())
                    if self.board.now.ear == "idle":  # never over a person, nor over itself
                        await self._deliver(await self._conversation.speak_first(), Attention.INVITED)
            except Exception:  # the next look is a minute away at most
                log.exception("The kitchen could not catch up with the household")

    async def _follow_voice(self, voice: Voice) -> None:
        async for event in voice.events():
            try:
                await self._on(event)
            except Exception:
                log.exception("The kitchen could not act on what it heard")
                self._rest()

    async def _on(self, event: Event) -> None:
        match event:
            case Ready(microphone, speaker):
                self.board.update(microphone=microphone, **({"trouble": ""} if microphone and speaker else {}))
                self._rest()
            case Trouble(message):
                log.warning(message)
                self.board.update(trouble=message)
                if self.board.now.ear == "starting":
                    self._rest()
            case Listening():
                self.board.update(ear="listening")
            case Transcribing():
                self.board.update(ear="thinking")
            case NothingHeard():
                self._rest()
            case Heard(text, cue, _, alternatives):
                attention = {"wake": Attention.ADDRESSED, "follow_up": self._follow_up, "ringing": Attention.OVERHEARD}
                await self._take_turn(text, attention[cue], alternatives)

    async def _take_turn(self, text: str, attention: Attention, alternatives: Sequence[str]) -> Turn:
        async with self._floor:
            turn = await self._conversation.hear(text, attention, alternatives)
            self._misses = 0 if turn.understood or attention == Attention.ADDRESSED else self._misses + 1
            if not turn.speech and not turn.calls:
                self._rest()
                return turn
            if self._voice and self._speaking and not self._speaking.done():
                self._voice.hush()
            # A refused approval must not open an exchange in which the television's next yes would count.
            engaged = attention != Attention.INVITED or bool(turn.calls)
            turn = turn.then(await self._conversation.speak_first())
            await self._deliver(turn, Attention.IN_EXCHANGE if engaged else Attention.INVITED, heard=text)
            return turn

    async def _deliver(self, turn: Turn, follow_up: Attention, heard: str = "") -> None:
        if not turn.speech and not heard:
            return
        self._conversation.said(turn)
        situation = await self._mirror.show(turn, heard)
        await self._apply(situation)  # first, so that "louder" is answered louder and "stop" in silence
        self._follow_up = follow_up
        if self._voice:
            self.board.update(ear="speaking")
            self._speaking = asyncio.create_task(self._speak(self._voice, turn))

    async def _speak(self, voice: Voice, turn: Turn) -> None:
        said = await voice.say(turn.speech, turn.urgent)
        if self._speaking is not asyncio.current_task():
            return  # a later reply has the floor
        context = turn.context
        seconds = max(ANSWER_SECONDS if turn.asked else 0, context.listen_seconds if context else 0)
        if said.finished and seconds and self._misses < 2:  # a television would keep it asking for ever
            voice.listen(seconds, context.pause_seconds if context else None)
        if self.board.now.ear == "speaking":
            self._rest()

    async def _apply(self, situation: Situation) -> None:
        settings = await self.link.settings()
        self.board.update(muted=settings["muted"])
        if self._voice:
            tune(self._voice, settings, situation)
            self._voice.ring(" ".join(situation.ringing) or None)

    def _rest(self) -> None:
        self.board.update(ear="idle")
        self.stir()
