"""How Trivet listens and speaks. Only the choices live here; the appliance applies them."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.feature import Feature
from mcp_server.core.readers import Reader, Scene
from mcp_server.core.replies import Refusal, Reply, Step
from mcp_server.core.settings import Setting
from mcp_server.core.tools import tool
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.spoken.numbers import read_number

T = TypeVar("T")

LOUDEST = 10
SLOWEST, FASTEST, RATE_STEP = 0.6, 1.6, 0.15

VOLUME = Setting("volume", 7, Annotated[int, Field(ge=0, le=LOUDEST)], "From 0 to 10.")
SPEAKING_RATE = Setting(
    "speaking_rate", 1.0, Annotated[float, Field(ge=SLOWEST, le=FASTEST)], "From 0.6 to 1.6; more is faster."
)
MUTED = Setting("muted", False, bool, "Whether the microphone is closed. Timers still sound.")
WAKE_WORD = Setting("wake_word", "hey_jarvis", str, "An openWakeWord model's name, or the path of an .onnx file.")
AT_START: tuple[Setting[Any], ...] = (
    WAKE_WORD,
    Setting("wake_threshold", 0.5, Annotated[float, Field(gt=0, lt=1)], "Lower wakes more readily, and more wrongly."),
    Setting("whisper", "base", Literal["tiny", "base", "small"], "The size of the speech recogniser."),
    Setting("speaker", "en_US-ljspeech-medium", Annotated[str, Field(pattern=r"^[\w-]+$")], "The Piper voice."),
    Setting("input_device", "", str, "Part of the microphone's name. Empty: the system's default."),
    Setting("output_device", "", str, "Part of the loudspeaker's name. Empty: the system's default."),
)
"""Read when the daemon starts."""


@tool("Sound", "reads", card="sound", roles=PEOPLE)
def get_sound(call: Call) -> Reply:
    """The volume, the pace of speech, and whether the microphone is closed."""
    volume = VOLUME.get(call.db)
    data = {"volume": volume, "speaking_rate": SPEAKING_RATE.get(call.db), "muted": MUTED.get(call.db)}
    return Reply(f"The volume is {volume} out of {LOUDEST}.", data)


@tool("Volume", "changes", roles=PEOPLE)
def set_volume(call: Call, level: int | None = None, change: int = 0) -> Reply:
    """Set the volume, from 0 to 10, or move it up or down by `change`."""
    before = VOLUME.get(call.db)
    if level is not None and not 0 <= level <= LOUDEST:
        raise Refusal(f"The volume goes from 0 to {LOUDEST}.", code="invalid")
    if level is None:
        level = min(LOUDEST, max(min(before, 1), before + change))  # "quieter" never reaches silence
    if level == before:
        return Reply(f"The volume is {'already ' if change else ''}{level} out of {LOUDEST}.", {"volume": level})
    return Reply(f"Volume {_put(call, VOLUME, level)}.", {"volume": level}, did="changing the volume")


@tool("Speaking rate", "changes", roles=PEOPLE)
def set_speaking_rate(call: Call, pace: Literal["slower", "faster", "normal"]) -> Reply:
    """Make Trivet speak a step slower or faster, or at its normal pace."""
    before = SPEAKING_RATE.get(call.db)
    wanted = {"slower": before - RATE_STEP, "faster": before + RATE_STEP, "normal": SPEAKING_RATE.default}[pace]
    rate = round(min(FASTEST, max(SLOWEST, wanted)), 2)
    if rate == before and pace != "normal":
        return Reply(f"I can't speak any {pace}.", {"speaking_rate": rate})
    speech = "I'll speak at my normal pace." if pace == "normal" else f"I'll speak {pace}."
    return Reply(speech, {"speaking_rate": _put(call, SPEAKING_RATE, rate)}, did="changing my pace")


@tool("Microphone", "changes", roles=PEOPLE, idempotent=True)
def set_muted(call: Call, muted: bool) -> Reply:
    """Close or open the microphone. Timers, alarms and reminders still sound."""
    off = "The microphone is off. Timers still ring. Turn it back on from the screen."
    speech = off if _put(call, MUTED, muted) else "The microphone is on."
    return Reply(speech, {"muted": muted}, did="muting the microphone" if muted else "unmuting the microphone")


@tool("Check the sound", "reads", roles=PEOPLE)
def check_sound(call: Call) -> Reply:
    """Have the kitchen play a sound. Only a tap on its screen or on a phone can: the kitchen does the playing."""
    return Reply("Listen for the test sound in the kitchen.", {"test_sound": True})


def as_said(wake_word: str) -> str:
    """A model's name or path, as the words that wake it."""
    return re.sub(r"(_v[\d.]+)?(\.onnx)?$", "", wake_word.rpartition("/")[2]).replace("_", " ")


def _put(call: Call, setting: Setting[T], value: T) -> T:
    if setting.overridden:
        raise Refusal(f"I can't change that: it is fixed by the variable {setting.variable}.")
    return setting.put(call.db, value)


def _read_level(words: str, scene: Scene) -> int | None:
    """Out of ten, unless it is a percentage or can only be one."""
    words = words.lower()
    amount = words.removesuffix("%").removesuffix("percent").removesuffix("per cent").removesuffix("out of ten")
    named = {"max": LOUDEST, "maximum": LOUDEST, "full": LOUDEST, "half": 5, "min": 1, "minimum": 1}
    if words in named:
        return named[words]
    if (number := read_number(amount.strip())) is None:
        return None
    is_percentage = words.endswith(("%", "cent")) or 20 <= number <= 100
    return max(round(number / 10), number > 0) if is_percentage else round(number)


FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_sound, set_volume, set_speaking_rate, set_muted, check_sound),
    sections=(
        Section(
            "Voice",
            "The wake word, the microphone and the loudspeaker.",
            (VOLUME, SPEAKING_RATE, MUTED, *AT_START),
            test=Step("check_sound"),
            icon="speaker",
        ),
    ),
    settings=(VOLUME, SPEAKING_RATE, MUTED, *AT_START),
    readers={"level": Reader(_read_level, max_words=5)},
    menu=(MenuEntry("Sound", "speaker", Step("get_sound")),),
)
