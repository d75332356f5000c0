"""A real audio path with no sound card: a private PulseAudio whose two null sinks are a microphone and a speaker.

with soundcard() as card, card.recording(tmp_path / "answer.wav"):
    daemon = subprocess.Popen([...], env=os.environ | card.env)
    card.play(synthesise("Hey Jarvis, what time is it?", tmp_path / "question.wav"))
    ...
assert "o'clock" in transcribe(tmp_path / "answer.wav")
"""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import soxr
from piper import PiperVoice, SynthesisConfig

from appliance.models import models_folder
from voice import VoiceConfig
from voice.asr.transcriber import Transcriber
from voice.sound import HEARING_RATE, read_recording, silence, write_wav

SERVER = """
load-module module-native-protocol-unix socket={folder}/socket auth-anonymous=1 auth-cookie-enabled=0
load-module module-null-sink sink_name=microphone rate=48000 channels=2 norewinds=1
load-module module-null-sink sink_name=speaker rate=48000 channels=2 norewinds=1
set-default-sink speaker
set-default-source microphone.monitor
"""
# The whole of ALSA's configuration, so that the machine's own cards stay out of it.
ALSA = "pcm.default { type pulse }\nctl.default { type pulse }\n"


class Soundcard:
    def __init__(self, folder):
        self.env = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_COOKIE": f"{folder}/cookie",
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
        }
        """Add these to a process's environment, and this card is its only one."""

    def play(self, wav):
        """Say the WAV file into the microphone, and return when it is over."""
        self._run("paplay", "--device=microphone", "--latency-msec=200", str(wav))

    @contextmanager
    def recording(self, wav):
        """Record the speaker. The WAV file is written when the block ends."""
        command = ["parec", "--device=speaker.monitor", "--format=float32le", "--channels=1", "--latency-msec=50"]
        with tempfile.TemporaryFile() as raw:

            def recorded_seconds():
                return os.fstat(raw.fileno()).st_size / 4 / HEARING_RATE

            with _running([*command, f"--rate={HEARING_RATE}"], os.environ | self.env, stdout=raw):
                wait_until(recorded_seconds, "the recording to start")
                yield wav
                enough = recorded_seconds() + 0.5  # for what is still in the buffers
                wait_until(lambda: recorded_seconds() >= enough, "the recording to catch up")
            raw.seek(0)
            sound = raw.read()
        write_wav(Path(wav), np.frombuffer(sound, "<f4", len(sound) // 4), HEARING_RATE)

    def microphone_is_open(self):
        return "protocol-native" in self._run("pactl", "list", "short", "source-outputs")

    def loop_back(self):
        """From now on the microphone hears the speaker, as it does in a room."""
        self._run(
            "pactl", "load-module", "module-loopback", "source=speaker.monitor", "sink=microphone", "latency_msec=60"
        )

    def _run(self, *command):
        return subprocess.run(
            command, env=os.environ | self.env, check=True, capture_output=True, text=True, timeout=120
        ).stdout


@contextmanager
def soundcard():
    with tempfile.TemporaryDirectory(prefix="pulse") as name:  # pytest's folders are too long for a socket
        folder = Path(name)
        (folder / "server.pa").write_text(SERVER.format(folder=folder))
        (folder / "alsa.conf").write_text(ALSA)
        command = ["pulseaudio", "-n", f"--file={folder}/server.pa", "--daemonize=no", "--exit-idle-time=-1"]
        command += [
            "--use-pid-file=no",
            "--disable-shm=yes",
            "--realtime=no",
            "--high-priority=no",
            "--log-level=error",
        ]
        private = {"PATH": os.environ["PATH"], "HOME": name, "XDG_RUNTIME_DIR": name}
        private |= dict.fromkeys(["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"], f"unix:path={name}/no-bus")
        with _running(command, private):
            wait_until((folder / "socket").exists, "PulseAudio to start")
            yield Soundcard(folder)


@cache
def speech(text):
    """The text in Piper's voice at 16 kHz. With its noise at zero Piper says it the same way every time."""
    model = VoiceConfig(models_folder()).piper_model()
    model.check()
    piper = _piper(model.folder / model.files[0])
    chunks = piper.synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1.1, volume=0.5))
    sound = soxr.resample(
        np.concatenate([chunk.audio_float_array for chunk in chunks]), piper.config.sample_rate, HEARING_RATE
    )
    audible = np.flatnonzero(np.abs(sound) > 0.005)
    return sound[audible[0] : audible[-1]]


def utterance(text):
    """As `speech`, but an opening "Hey Jarvis," is always the one take, which is known to wake the model."""
    if not text.lower().startswith("hey jarvis"):
        return speech(text)
    command = text[len("hey jarvis") :].strip(" ,.")
    return np.concatenate([speech("Hey Jarvis."), speech(command) if command else silence(0)])


def synthesise(text, wav):
    """Write the text as a WAV file of someone saying it, and return the path."""
    margin = silence(HEARING_RATE // 2)
    write_wav(Path(wav), np.concatenate([margin, utterance(text), margin]), HEARING_RATE)
    return wav


def transcribe(recording):
    """The words in a recording. Its long silences are closed up first, so it may run for minutes."""
    sound = read_recording(Path(recording))
    tenths = sound[: len(sound) // 1600 * 1600].reshape(-1, 1600)
    near_sound = np.convolve(np.abs(tenths).max(axis=1) > 0.003, np.ones(5), "same") > 0
    readings = whisper().transcribe(tenths[near_sound].ravel()) if near_sound.any() else ()
    return readings[0] if readings else ""


@cache
def whisper():
    return Transcriber(VoiceConfig(models_folder()).whisper_model(), "Hey Jarvis")


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)


@cache
def _piper(path):
    return PiperVoice.load(path)


@contextmanager
def _running(command, env, **streams):
    with subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, **streams) as process:
        try:
            yield process
        finally:
            process.kill()
