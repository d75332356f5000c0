"""Recordings played into the live pipeline in place of the microphone, and what came of each."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from appliance.audio.tuning import tune, voice_config
from appliance.console.chat import Chat, open_chat
from appliance.conversation import Turn
from appliance.daemon.warmup import preload
from appliance.errors import CommandError
from voice import Heard, Listening, Played, Ready, Said, Trouble, Voice, VoiceConfig


@dataclass(frozen=True)
class Outcome:
    turn: Turn
    woke: bool
    began_at: float
    transcript: str = ""
    speech_ended_at: float | None = None
    answered_at: float | None = None
    """When the first sample of the answer's words was played. An answer that was taken back does not count."""

    @property
    def latency_seconds(self) -> float | None:
        return self.answered_at - self.speech_ended_at if self.answered_at and self.speech_ended_at else None


class Replay:
    def __init__(self, chat: Chat, voice: Voice) -> None:
        self.chat, self.voice = chat, voice
        self._step = chat.aloud(voice)

    async def play(self, path: Path, awake: bool, keep: Path | None = None) -> Outcome:
        """Trivet answers while the recording runs on, just as it would in a kitchen."""
        tune(
            self.voice,
            await self.chat.link.settings(),
            await self.chat.link.situation(),
            self.chat.understanding.catalogue,
        )
        playing = asyncio.create_task(self.voice.play_recording(path, awake))
        answer: tuple[Heard, Turn, asyncio.Task[Said]] | None = None
        async for event in self.voice.events():
            if isinstance(event, Played):
                break
            if isinstance(event, Listening) and event.resumed:
                self.voice.hush()
            elif isinstance(event, Heard):
                turn = await self._step(event)
                answer = event, turn, asyncio.create_task(self.voice.say(turn.speech, turn.urgent, keep))
                await asyncio.sleep(0)  # so that it is on its way before anything can hush it
        played = await playing
        if answer is None:
            turn = await self.chat.step("")
            await self.voice.say(turn.speech, turn.urgent, keep)
            return Outcome(turn, played.woke, played.began_at)
        heard, turn, saying = answer
        return Outcome(
            turn, played.woke, played.began_at, heard.text, heard.speech_ended_at, (await saying).first_sample_at
        )


async def open_replay(stack: AsyncExitStack, home: Path, like: VoiceConfig | None = None) -> Replay:
    """With the home's own voice settings, or else those given."""
    chat = await open_chat(stack, home)
    config = replace(like, devices=False) if like else voice_config(await chat.link.settings(), devices=False)
    replay = Replay(chat, await stack.enter_async_context(Voice(config)))
    await preload(chat.link, chat.understanding)
    async for event in replay.voice.events():
        if isinstance(event, Trouble):
            raise CommandError(event.message)
        if isinstance(event, Ready):
            break
    return replay
