"""Whether a new release can speak and hear. It needs no microphone or speaker, which may well be unplugged."""

import asyncio
import tempfile
from dataclasses import replace
from pathlib import Path

from appliance.errors import CommandError
from voice import Ready, Trouble, Voice, VoiceConfig, VoiceError

SENTENCE = "Set a timer for ten minutes."
PATIENCE_SECONDS = 600


async def check_voice(config: VoiceConfig) -> None:
    """Have a second, silent voice say a sentence and transcribe it."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS), Voice(replace(config, devices=False)) as voice:
            await _hear_itself(voice)
    except (VoiceError, TimeoutError) as error:
        raise CommandError(f"The new release's voice does not work: {str(error) or 'It took too long.'}") from None


async def _hear_itself(voice: Voice) -> None:
    async for event in voice.events():
        if isinstance(event, Trouble):
            raise VoiceError(event.message)
        if isinstance(event, Ready):
            break
    with tempfile.TemporaryDirectory() as folder:
        recording = Path(folder) / "sentence.wav"
        await voice.say(SENTENCE, keep=recording)
        if (await voice.play_recording(recording, awake=True)).heard is None:
            raise VoiceError("It did not hear its own speech.")
