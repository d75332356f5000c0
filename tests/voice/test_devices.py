import subprocess
import sys

import pytest

from tests.soundcard import soundcard, synthesise, transcribe

RECORD = """
import pathlib, queue, sys, time, numpy
from voice import devices, sound
offered, every = (int(sys.argv[2]), 2), devices.formats
devices.formats = lambda *device: [found for found in every(*device) if found == offered]
inbox, frames = queue.SimpleQueue(), []
microphone = devices.Microphone("", sys.exit, inbox, lambda frame, at: frames.append(frame))
microphone.keep_open(time.monotonic())
print("open", flush=True)
sys.stdin.read()
for _ in range(inbox.qsize()):
    inbox.get()()
microphone.close()
sound.write_wav(pathlib.Path(sys.argv[1]), numpy.concatenate(frames), sound.HEARING_RATE)
"""


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_stereo_microphone_is_heard_at_its_own_rate(rate, tmp_path):
    said = synthesise("What time is it?", tmp_path / "said.wav")
    command = [sys.executable, "-c", RECORD, tmp_path / "heard.wav", str(rate)]
    with (
        soundcard() as card,
        subprocess.Popen(command, env=card.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as recorder,
    ):
        assert recorder.stdout.readline() == b"open\n"
        card.play(said)
        recorder.communicate()
    assert transcribe(tmp_path / "heard.wav").lower() == "what time is it?"


def test_without_portaudio_it_names_the_package():
    script = """
import ctypes.util
ctypes.util.find_library = lambda name: None
from voice import devices, mixer
devices.Speaker("", print, mixer.Mixer(7)).keep_open(0)
"""
    assert "apt install libportaudio2" in subprocess.check_output([sys.executable, "-c", script], text=True)
