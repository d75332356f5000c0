"""The public face, with its real child process."""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import numpy as np
import pytest

from appliance.models import models_folder
from tests.kit.soundcard import soundcard, synthesise, transcribe, wait_until
from voice import (
    Heard,
    Listening,
    NothingHeard,
    Played,
    Ready,
    Said,
    Transcribing,
    Trouble,
    Voice,
    VoiceConfig,
    VoiceError,
)
from voice.sound import read_recording, silence, write_wav


@asynccontextmanager
async def running(**settings):
    async with asyncio.timeout(120), Voice(VoiceConfig(**{"models": models_folder()} | settings)) as voice:
        yield voice


async def until(voice, kind):
    """The events up to and including the next of this kind."""
    events = []
    async for event in voice.events():
        events.append(event)
        if isinstance(event, kind):
            break
    return events


def troubles(events):
    return " ".join(event.message for event in events if isinstance(event, Trouble))


@pytest.fixture
def card(monkeypatch):
    with soundcard() as card:
        for name, value in card.env.items():
            monkeypatch.setenv(name, value)
        yield card


def test_importing_the_voice_loads_nothing_heavy():
    check = "import sys, voice; print({'numpy', 'sounddevice', 'onnxruntime', 'av', 'appliance'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"


def test_a_conversation_through_a_sound_card_that_hears_itself(card, tmp_path):
    command = synthesise("Hey Jarvis, set a timer.", tmp_path / "command.wav")
    reply = synthesise("Nine minutes.", tmp_path / "reply.wav")
    card.loop_back()

    async def talk():
        async with running() as voice:
            assert await until(voice, Ready) == [Ready(microphone=True, speaker=True)]
            await asyncio.to_thread(card.play, command)
            *opening, heard = await until(voice, Heard | NothingHeard)
            assert opening == [Listening("wake"), Transcribing()]
            assert heard.text.lower().startswith("set a timer")

            with card.recording(tmp_path / "question.wav"):
                voice.listen(seconds=30)
                said = await voice.say("How long would you like the timer to be?")
            assert said.finished
            assert said.first_sample_at > heard.speech_ended_at
            assert await until(voice, Listening) == [Listening("follow_up")]
            await asyncio.to_thread(card.play, reply)
            *_, heard = await until(voice, Heard | NothingHeard)
            assert heard.text.lower().strip(".") in ("nine minutes", "9 minutes")

            assert card.microphone_is_open()
            voice.set_levels(muted=True)
            voice.wake()
            assert await until(voice, NothingHeard) == [Listening("wake"), NothingHeard("wake")]
            wait_until(lambda: not card.microphone_is_open(), "the microphone to close")
            voice.set_levels(muted=False)
            wait_until(card.microphone_is_open, "the microphone to open")

    asyncio.run(talk())
    assert "would you like" in transcribe(tmp_path / "question.wav").lower()


def test_a_killed_child_comes_back_muted_and_ringing_and_owes_nothing(card, tmp_path):
    async def crash():
        async with running() as voice:
            await until(voice, Ready)
            voice.set_levels(volume=0, muted=True)
            voice.ring("The pasta timer is done.")
            saying = asyncio.create_task(voice.say("This is never finished."))
            await asyncio.sleep(0)
            os.kill(voice.pid, signal.SIGKILL)
            assert await saying == Said(finished=False, first_sample_at=None)
            with card.recording(tmp_path / "ring.wav"):
                events = await until(voice, Ready)
                await asyncio.sleep(1)
            assert "stopped unexpectedly" in troubles(events)
            assert events[-1] == Ready(microphone=True, speaker=True)
            assert not card.microphone_is_open()

    asyncio.run(crash())
    assert np.abs(read_recording(tmp_path / "ring.wav")).max() > 0.05


def test_a_hung_child_is_replaced_and_its_turn_is_ended(monkeypatch):
    monkeypatch.setattr("voice.process.supervisor.HUNG_SECONDS", 4)

    async def hang():
        async with running(devices=False) as voice:
            voice.listen(seconds=60)
            await until(voice, Listening)
            os.kill(voice.pid, signal.SIGSTOP)
            assert not (await voice.say("Hello?")).finished
            ended, trouble = await until(voice, Trouble)
            assert ended == NothingHeard("follow_up")
            assert "stopped responding" in trouble.message

    asyncio.run(hang())


def test_the_child_goes_when_its_parent_is_killed(tmp_path):
    script = f"""
import asyncio, os, pathlib, voice
async def main():
    async with voice.Voice(voice.VoiceConfig(pathlib.Path({str(tmp_path)!r}), devices=False)) as running:
        await anext(running.events())
        print(running.pid, flush=True)
        os._exit(0)
asyncio.run(main())
"""
    # The child shares the parent's standard error, so this returns only when both are gone.
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=90, check=True)
    assert ended.stdout.strip().isdecimal()
    assert ended.stderr == ""


def test_recordings_stand_in_for_the_microphone(tmp_path):
    woken = synthesise("Hey Jarvis, what time is it?", tmp_path / "woken.wav")
    bare = synthesise("Cancel the timer.", tmp_path / "bare.wav")
    write_wav(tmp_path / "quiet.wav", silence(1600), 16_000)
    (tmp_path / "notes.wav").write_text("not sound at all")
    (tmp_path / "empty.wav").touch()

    async def play():
        async with running(devices=False) as voice:
            played = await voice.play_recording(woken, awake=False)
            assert (played.woke, played.heard.text.lower()) == (True, "what time is it?")
            assert await voice.play_recording(bare, awake=False) == Played(woke=False, heard=None)
            assert (await voice.play_recording(bare, awake=True)).heard.text.lower() == "cancel the timer."
            assert await voice.play_recording(tmp_path / "quiet.wav", awake=True) == Played(woke=True, heard=None)
            for name, cause in {"absent": "No such file", "notes": "not readable as sound", "empty": "empty"}.items():
                with pytest.raises(VoiceError, match=rf"{name}\.wav: .*{cause}"):
                    await voice.play_recording(tmp_path / f"{name}.wav", awake=True)

    asyncio.run(play())


def test_with_no_devices_it_says_so_and_speech_still_takes_its_turn(card, tmp_path):
    async def speak():
        async with running(input_device="absent", output_device="absent", wake_word="open sesame") as voice:
            events = await until(voice, Ready)
            assert events[-1] == Ready(microphone=False, speaker=False)
            assert "no microphone matching 'absent'" in troubles(events)
            assert "no speaker" in troubles(events)
            assert "no wake word 'open sesame'" in troubles(events)

            first, second = await asyncio.gather(
                voice.say("Add 1/2 cup of milk.", keep=tmp_path / "a.wav"), voice.say("Done.")
            )
            assert (first.finished, second.finished) == (True, True)
            assert first.first_sample_at < second.first_sample_at

            long = asyncio.create_task(voice.say("This goes on and on. " * 50))
            await asyncio.sleep(0)
            voice.hush()
            assert not (await long).finished

    asyncio.run(speak())
    assert "cup of milk" in transcribe(tmp_path / "a.wav")


def test_missing_and_cut_models_name_the_fix(tmp_path):
    voice_folder = tmp_path / VoiceConfig.speaker
    shutil.copytree(models_folder() / VoiceConfig.speaker, voice_folder)
    os.truncate(next(voice_folder.glob("*.onnx")), 1000)

    async def start():
        async with running(models=tmp_path, devices=False) as voice:
            message = troubles(await until(voice, Ready))
            assert "is damaged" in message
            assert "is missing. Run `trivet models --whisper base`" in message
            assert not (await voice.say("Hello.")).finished
            with pytest.raises(VoiceError, match="whisper-base"):
                await voice.play_recording(Path("any.wav"), awake=True)

    asyncio.run(start())


def test_impossible_levels_are_refused():
    with pytest.raises(VoiceError, match="0 to 10"):
        Voice(VoiceConfig(models_folder())).set_levels(volume=11)
