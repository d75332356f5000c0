"""The language model's tool loop, for what the local engines do not understand."""

from appliance.assistant.connection import LocalConnection, RelayedConnection
from appliance.assistant.loop import Assistant
from appliance.assistant.narrator import Say

__all__ = ["Assistant", "LocalConnection", "RelayedConnection", "Say"]
