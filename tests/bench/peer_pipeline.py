"""Home Assistant's local pipeline, a turn at a time. It runs in the peer's own environment.

For each line in, {"wav", "speech_seconds"}, it plays the recording at real speed and prints one line. The peer is
given a perfect listener for the end of speech, no house to look things up in, and the shortest of replies.
"""

import asyncio
import json
import sys
import time
import wave

from hassil import Intents, TextSlotList, recognize_best
from home_assistant_intents import get_intents
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.tts import Synthesize

SILENCE_SECONDS = 0.7
RATE, CHUNK = 16_000, 320


async def transcribe(port, sound, speech_seconds):
    """The words, and when the speech ended."""
    size = 2 * round((speech_seconds + SILENCE_SECONDS) * RATE)
    sound = sound.ljust(size, b"\0")[:size]
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(Transcribe(language="en").event())
        await client.write_event(AudioStart(RATE, 2, 1).event())
        began = time.monotonic()
        for at in range(0, size, 2 * CHUNK):
            await asyncio.sleep(began + min(at + 2 * CHUNK, size) / 2 / RATE - time.monotonic())
            await client.write_event(AudioChunk(RATE, 2, 1, sound[at : at + 2 * CHUNK]).event())
        await client.write_event(AudioStop().event())
        while not Transcript.is_type((event := await client.read_event()).type):
            pass
        return Transcript.from_event(event).text.strip(), began + speech_seconds


async def speak(port, text):
    """When the first sound came."""
    first_at = None
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(Synthesize(text).event())
        while not AudioStop.is_type((event := await client.read_event()).type):
            if AudioChunk.is_type(event.type):
                first_at = first_at or time.monotonic()
    return first_at


def main(whisper_port, piper_port):
    english = get_intents("en")
    intents = Intents.from_dict(english)
    lists = {name: TextSlotList.from_strings(["kitchen"]) for name in ("name", "area", "floor")}
    for line in sys.stdin:
        turn = json.loads(line)
        with wave.open(turn["wav"]) as wav:
            sound = wav.readframes(wav.getnframes())
        text, ended_at = asyncio.run(transcribe(whisper_port, sound, turn["speech_seconds"]))
        heard_at = time.monotonic()
        reply = (
            "Done" if recognize_best(text, intents, slot_lists=lists) else english["responses"]["errors"]["no_intent"]
        )
        understood_at = time.monotonic()
        answered_at = asyncio.run(speak(piper_port, reply))
        times = {"heard": heard_at, "understood": understood_at, "answered": answered_at}
        print(json.dumps({"text": text} | {name: at - ended_at for name, at in times.items()}), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
