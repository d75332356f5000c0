"""The language model's tool loop, for what the local engines do not understand."""

from appliance.assistant.lines import LocalLine, ModelLine, RelayedLine
from appliance.assistant.loop import Assistant, Consulted
from appliance.assistant.telling import Say

__all__ = ["Assistant", "Consulted", "LocalLine", "ModelLine", "RelayedLine", "Say"]
