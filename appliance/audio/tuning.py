"""The household's settings, as the voice takes them."""

from collections.abc import Mapping
from typing import Any

from appliance.models import models_folder
from mcp_server.core.situation import Situation
from mcp_server.features.sound import AT_START
from voice import Voice, VoiceConfig

MOST_HINTS = 40


def voice_config(settings: Mapping[str, Any], *, devices: bool) -> VoiceConfig:
    return VoiceConfig(models_folder(), devices=devices, **{each.name: settings[each.name] for each in AT_START})


def tune(voice: Voice, settings: Mapping[str, Any], situation: Situation) -> None:
    voice.set_levels(settings["volume"], settings["speaking_rate"], settings["muted"])
    kinds = sorted(situation.vocabulary.values(), key=len)  # a long list must not crowd out the timers' names
    voice.expect([name for names in kinds for name in names][:MOST_HINTS])
