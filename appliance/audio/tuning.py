"""The household's settings, as the voice takes them."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from appliance.models import models_folder
from mcp_server.core.situation import Situation
from voice import Voice, VoiceConfig

NAMED = ("person", "drug", "timer", "recipe")
"""The kinds of name that Whisper has in view, the most telling first. Others come in when a reading is doubted."""
MOST_NAMES = 16
VOICE_SETTINGS = [each.name for each in fields(VoiceConfig) if each.name not in ("models", "devices")]


def voice_config(settings: Mapping[str, Any], *, devices: bool) -> VoiceConfig:
    return VoiceConfig(models_folder(), devices=devices, **{name: settings[name] for name in VOICE_SETTINGS})


def tune(voice: Voice, settings: Mapping[str, Any], situation: Situation) -> None:
    voice.set_levels(settings["volume"], settings["speaking_rate"], settings["muted"])
    voice.expect(names_in_view(situation))


def names_in_view(situation: Situation) -> list[str]:
    return list(dict.fromkeys(name for kind in NAMED for name in situation.vocabulary.get(kind, ())))[:MOST_NAMES]
