"""`trivet doctor --speed`: how soon this board answers, and which Whisper suits it."""

import os
import tempfile
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from appliance.audio.replay import open_replay
from appliance.audio.tuning import voice_config
from appliance.errors import CommandError
from appliance.home import open_household
from mcp_server.features.sound import AT_START
from voice import VoiceConfig

COMMANDS = (
    "Set a timer for ten minutes.",
    "Add bananas to the shopping list.",
    "What time is it?",
    "How long is left on the timer?",
    "What is on the shopping list?",
)
WORK = {"tiny": 0.45, "base": 1.0, "small": 4.0}
"""Roughly, from each model's layers and width."""
WAITING_SECONDS = 0.2  # the part of a turn that no board can shorten
PROMPT_SECONDS, BEARABLE_SECONDS = 1.2, 2.5
SMALL_NEEDS_BYTES = 3 * 2**30


@dataclass(frozen=True)
class Speed:
    whisper: str
    seconds: float
    """From the end of speech to the first sound of the answer."""
    memory_bytes: int

    def seconds_with(self, whisper: str) -> float:
        return WAITING_SECONDS + max(self.seconds - WAITING_SECONDS, 0) * WORK[whisper] / WORK[self.whisper]

    @property
    def recommended(self) -> str:
        """Tiny mishears nearly twice as much as base, so base is worth some waiting."""
        if self.seconds_with("small") <= PROMPT_SECONDS and self.memory_bytes >= SMALL_NEEDS_BYTES:
            return "small"
        return "base" if self.seconds_with("base") <= BEARABLE_SECONDS else "tiny"

    @property
    def verdict(self) -> str:
        return f"With Whisper {self.whisper}, the answer begins {self.seconds:.1f} s after the last word."

    @property
    def advice(self) -> str:
        if (better := self.recommended) == self.whisper:
            return f"Keep {better}: it suits this board."
        gain = "mishear less" if WORK[better] > WORK[self.whisper] else "mishear more"
        return (
            f"Use {better}: it should take about {self.seconds_with(better):.1f} s, and {gain}. "
            f"Run `trivet models --whisper {better}`, then `trivet settings set whisper {better}`."
        )


async def report(home: Path) -> int:
    async with open_household(home, scratch=True) as household:  # a copy, so it works beside the daemon
        settings = await household.transact(lambda call: {each.name: each.get(call.db) for each in AT_START})
    print(f"Timing {len(COMMANDS)} commands, in silence. It takes about a minute.", flush=True)
    speed = await measure(voice_config(settings, devices=False))
    print(speed.verdict, speed.advice, sep="\n")
    return 0


async def measure(config: VoiceConfig) -> Speed:
    """Trivet speaks to itself, silently, in a throwaway household."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="trivet-")))
        replay = await open_replay(stack, folder / "home", config)
        seconds = []
        for command in COMMANDS:
            await replay.voice.say(command, keep=folder / "command.wav")
            seconds.append((await replay.play(folder / "command.wav", awake=True)).latency_seconds)
    if not (answered := [each for each in seconds if each is not None]):
        raise CommandError("None of the test commands was heard. Run `trivet models` to mend the models.")
    return Speed(config.whisper, median(answered), os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"))
